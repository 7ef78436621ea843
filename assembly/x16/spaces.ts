/** The memory spaces that a debugger can look into. web/emulator/x16/description.ts names them. */

import { Footprint, Mark } from "../debug/footprint";
import { didPoke } from "./checks/shadow";
import { lastCycle, tickOf } from "./clock";
import { markBankedWrite, markPoke } from "./footprint";
import { Fitted } from "./glue";
import { peekIo, writeIo } from "./io";
import { BANKED_RAM, RAM_BANK_SIZE, ROM_BANK_SIZE } from "./layout";
import {
  BankType,
  bankType,
  IO_PAGE,
  Memory,
  ROM_BANKS,
  ROM_WINDOW,
  romBankHome,
  writeMemory,
} from "./memory";
import { NVRAM, NVRAM_SIZE } from "./rtc";
import { peekVram, pokeVram } from "./vera";
import { VRAM_MASK } from "./vera/state";

export const enum Space {
  Cpu,
  BankedRam,
  Rom,
  Vram,
  Nvram,
}

export function peek(space: Space, address: u32): i32 {
  if (space == Space.Vram) return peekVram(address);
  if (space != Space.Cpu) return load<u8>(locate(space, address));
  address &= 0xffff;
  return address >> 8 == IO_PAGE ? peekIo(address, lastCycle()) : Memory.read(address);
}

/** In the CPU's space this is a real write, which chips act on. ROM stays as it is. */
export function poke(space: Space, address: u32, value: i32): void {
  inline.always(markWrite(space, address));
  if (space == Space.Vram) {
    pokeVram(address, value, tickOf(lastCycle()));
  } else if (space == Space.Cpu) {
    address &= 0xffff;
    if (address >> 8 == IO_PAGE) writeIo(address, value, lastCycle());
    else writeMemory(address, value);
    didPoke(Memory.locate(address));
  } else if (space != Space.Rom || bankType(romBankOf(address)) == BankType.Ram) {
    store<u8>(locate(space, address), value);
    didPoke(locate(space, address));
  }
}

function markWrite(space: Space, address: u32): void {
  if (space == Space.Cpu) markPoke(address & 0xffff);
  else if (space == Space.Vram) Footprint.mark(Mark.HiddenWrite, address & VRAM_MASK);
  else if (space == Space.Rom) markRomWrite(romBankOf(address), address);
  else if (space == Space.BankedRam)
    markBankedWrite((address / RAM_BANK_SIZE) % Fitted.ramBanks, address);
}

function markRomWrite(bank: i32, address: u32): void {
  Footprint.markWrite(ROM_WINDOW + (address % ROM_BANK_SIZE));
  Footprint.mark(Mark.RomBank, bank);
}

function locate(space: Space, address: u32): usize {
  if (space == Space.BankedRam) return BANKED_RAM + (address % (Fitted.ramBanks * RAM_BANK_SIZE));
  if (space == Space.Rom) return romBankHome(romBankOf(address)) + (address % ROM_BANK_SIZE);
  return NVRAM + (address % NVRAM_SIZE);
}

function romBankOf(address: u32): i32 {
  return (address / ROM_BANK_SIZE) % ROM_BANKS;
}
