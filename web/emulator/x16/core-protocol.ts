/** The numbers by which the host and the X16 core talk: assembly/x16/controls.ts and board.ts. */

export const Option = {
  RamBanks: 0,
  Megahertz: 1,
  SdSectors: 2,
  MouseX: 3,
  MouseY: 4,
  Trap: 5,
  StopAddress: 6,
} as const;

export const Control = {
  Key: 0,
  PointerX: 1,
  PointerY: 2,
  MotionX: 3,
  MotionY: 4,
  Wheel: 5,
  Reset: 6,
  Nmi: 7,
  Timer: 8,
  MouseButton: 9,
  PadButton: 10,
} as const;

export const Service = {
  Trap: 0,
  Timer: 1,
  ReadSector: 2,
  WriteSector: 3,
  Print: 4,
  Reset: 5,
} as const;

export const BankType = { Empty: 0, Rom: 1, Ram: 2 } as const;

export const ROM_BANK_SIZE = 0x4000;
export const ROM_BANKS = 256;
export const FIRST_CARTRIDGE_BANK = 32;
