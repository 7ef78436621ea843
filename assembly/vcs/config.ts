// How this console is put together. The host sets it once, before power-on, so it is not state.

import { CLOCKS_PER_CYCLE } from "./tia/beam";

export const enum Option {
  Mapper,
  RomSize,
  RamSize,
  StartBank,
  Standard,
  LeftController,
  RightController,
  /** 1 if the TV expects 60 frames a second, and 0 for 50. */
  Is60Hz,
  /** What is in the second socket of a QuadTari in the left port, and in the right. */
  ThirdController,
  FourthController,
}

export const enum Mapper {
  Plain,
  CommaVid,
  Atari,
  CbsRamPlus,
  Megaboy,
  Jane,
  Coleco,
  Amiga,
  ParkerBros,
  MNetwork,
  Dpc,
  Fa2,
  DpcPlus,
  Cdf,
  Cdfj,
  CdfjPlus,
  /** This mapper and all after it react to accesses outside the cartridge's window. */
  Activision,
  ParkerBrosBrazil,
  Wickstead,
  Tigervision,
  TigervisionRam,
  TigervisionPlus,
  UaLimited,
  Econobanking,
  Fotomania,
  Superbanking,
  Megacart,
  X07,
  Supercharger,
}

export const enum Standard {
  Ntsc,
  Pal,
  Secam,
}

export const enum Controller {
  Joystick,
  Paddles,
  Keypad,
  Driving,
  /** Also the AtariVox, which has the same memory on the same pins. */
  SaveKey,
  Genesis,
  Joy2BPlus,
  BoosterGrip,
  Trackball,
  AmigaMouse,
  AtariMouse,
  /** For the second socket of a port that has no QuadTari. */
  None,
}

export class Config {
  static mapper: i32 = Mapper.Plain;
  static romSize: i32 = 0x1000;
  static ramSize: i32 = 0;
  static startBank: i32 = 0;
  static standard: i32 = Standard.Ntsc;
  static is60Hz: bool = true;
  static leftController: i32 = Controller.Joystick;
  static rightController: i32 = Controller.Joystick;
  static thirdController: i32 = Controller.None;
  static fourthController: i32 = Controller.None;
}

export function hasSaveKey(): bool {
  return (
    Config.leftController == Controller.SaveKey ||
    Config.rightController == Controller.SaveKey ||
    Config.thirdController == Controller.SaveKey ||
    Config.fourthController == Controller.SaveKey
  );
}

export function configure(option: i32, value: i32): void {
  if (option == Option.Mapper) Config.mapper = value;
  else if (option == Option.RomSize) Config.romSize = value;
  else if (option == Option.RamSize) Config.ramSize = value;
  else if (option == Option.StartBank) Config.startBank = value;
  else if (option == Option.Standard) Config.standard = value;
  else if (option == Option.LeftController) Config.leftController = value;
  else if (option == Option.RightController) Config.rightController = value;
  else if (option == Option.ThirdController) Config.thirdController = value;
  else if (option == Option.FourthController) Config.fourthController = value;
  else if (option == Option.Is60Hz) Config.is60Hz = value != 0;
}

/** Colour clocks a second: the console's crystal, which a PAL console divides from its subcarrier. */
export const enum ColourClock {
  Ntsc = 3579545,
  Pal = 3546895,
  Secam = 3562500,
}

export function colourClockRate(): i32 {
  if (Config.standard == Standard.Ntsc) return ColourClock.Ntsc;
  return Config.standard == Standard.Pal ? ColourClock.Pal : ColourClock.Secam;
}

/** The CPU's whole cycles in a span of real time. */
export function cyclesIn(microseconds: i64): i64 {
  return (microseconds * colourClockRate()) / (CLOCKS_PER_CYCLE * 1_000_000);
}
