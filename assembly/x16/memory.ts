/**
 * The X16's memory map.
 *
 *     $0000-$9EFF  low RAM; writes to $00 and $01 also choose the RAM and ROM banks
 *     $9F00-$9FFF  I/O
 *     $A000-$BFFF  one of up to 256 RAM banks
 *     $C000-$FFFF  one of 32 ROM banks, or of a cartridge's 224 banks of ROM or RAM
 *
 * Where nothing answers, the bus still holds the high byte of the address.
 *
 * Sources: chapter 8 of the X16 Programmer's Reference (X16Community/x16-docs), and memory.c in
 * x16emu (X16Community/x16-emulator) for the open bus.
 */

import { Footprint, Mark } from "../debug/footprint";
import { describeRam, fillWithNoise } from "../state";
import { Fitted, glue } from "./glue";
import { BANKED_RAM, IO_SIZE, LOW_RAM, LOW_RAM_SIZE, RAM_BANK_SIZE, ROM_BANK_SIZE } from "./layout";

export const IO_PAGE: i32 = 0x9f;
export const RAM_WINDOW: i32 = 0xa000;
export const ROM_WINDOW: i32 = 0xc000;
export const ROM_BANKS: i32 = 256;
export const FIRST_CARTRIDGE_BANK: i32 = 32;

export const enum BankType {
  Empty,
  Rom,
  /** Starts with the image's content. */
  Ram,
}

export const RAM_BANK_REGISTER: i32 = 0;
export const ROM_BANK_REGISTER: i32 = 1;
const WINDOW_BITS: i32 = 13;
const LOW_RAM_SALT: u32 = 0x28500;
const BANKED_RAM_SALT: u32 = 0x32500;

export const BANK_TYPES_OFFSET: i32 = ROM_BANKS * ROM_BANK_SIZE;
/** The system ROM and the cartridge, bank after bank, and then each bank's `BankType`. */
export const IMAGE = memory.data(BANK_TYPES_OFFSET + ROM_BANKS, 16);
const BANK_TYPES: usize = IMAGE + BANK_TYPES_OFFSET;

/** Where each ROM bank's bytes lie. */
const ROM_BANK_HOMES = memory.data(ROM_BANKS * 4, 4);
/** For each 8 KB of the address space, what to add to an address to find its byte. */
const WINDOWS = memory.data(8 * 4, 32);
/** What $A000-$FFFF reads as with nothing there. */
const OPEN_BUS = memory.data(0x10000 - RAM_WINDOW, 16);
/** A copy of an instruction that starts in one window and may end in the next. */
const SPANNING_INSTRUCTION = memory.data(3);

let cartridgeRamSize: i32 = 0;

export class Memory {
  /** The I/O page reads as open bus. */
  @inline static read(address: i32): i32 {
    return load<u8>(Memory.locate(address));
  }

  @inline static locate(address: i32): usize {
    return load<usize>((address >>> WINDOW_BITS) << 2, WINDOWS) + address;
  }

  /** Where the three bytes from `pc` lie in a row, until the next call. */
  @inline static locateInstruction(pc: i32): usize {
    if ((pc & (RAM_BANK_SIZE - 1)) < RAM_BANK_SIZE - 2) return Memory.locate(pc);
    store<u8>(SPANNING_INSTRUCTION, Memory.read(pc));
    store<u8>(SPANNING_INSTRUCTION, Memory.read((pc + 1) & 0xffff), 1);
    store<u8>(SPANNING_INSTRUCTION, Memory.read((pc + 2) & 0xffff), 2);
    return SPANNING_INSTRUCTION;
  }
}

/** Any address outside the I/O page. */
export function writeMemory(address: i32, value: i32): void {
  const home = Memory.locate(address);
  // ROM and the open bus lie above the state.
  if (home < cartridgeRam() + cartridgeRamSize) store<u8>(home, value);
  if (address == RAM_BANK_REGISTER) selectRamBank(value);
  else if (address == ROM_BANK_REGISTER) selectRomBank(value);
}

function selectRamBank(bank: i32): void {
  glue.ramBank = <u8>bank;
  Footprint.mark(Mark.RamBank, glue.ramBank);
  mapWindow(RAM_WINDOW, bank < Fitted.ramBanks ? BANKED_RAM + bank * RAM_BANK_SIZE : OPEN_BUS);
}

export function selectRomBank(bank: i32): void {
  glue.romBank = <u8>bank;
  Footprint.mark(Mark.RomBank, glue.romBank);
  const home = romBankHome(bank);
  mapWindow(ROM_WINDOW, home);
  mapWindow(ROM_WINDOW + RAM_BANK_SIZE, home + RAM_BANK_SIZE);
}

export function romBankHome(bank: i32): usize {
  return load<usize>(bank << 2, ROM_BANK_HOMES);
}

export function bankType(bank: i32): BankType {
  return load<u8>(bank, BANK_TYPES);
}

export function bankAt(address: i32): i32 {
  if (address < RAM_WINDOW) return -1;
  return address < ROM_WINDOW ? glue.ramBank : glue.romBank;
}

export function powerOnMemory(seed: i32): void {
  fillWithNoise(LOW_RAM, LOW_RAM_SIZE, seed, LOW_RAM_SALT);
  fillWithNoise(BANKED_RAM, Fitted.ramBanks * RAM_BANK_SIZE, seed, BANKED_RAM_SALT);
  memory.fill(LOW_RAM + LOW_RAM_SIZE, <u8>IO_PAGE, IO_SIZE);
  for (let address = RAM_WINDOW; address < 0x10000; address++) {
    store<u8>(OPEN_BUS + address - RAM_WINDOW, address >> 8);
  }
  for (let address = 0; address < RAM_WINDOW; address += RAM_BANK_SIZE) {
    mapWindow(address, LOW_RAM + address);
  }
  cartridgeRamSize = 0;
  for (let bank = 0; bank < ROM_BANKS; bank++)
    store<usize>(bank << 2, fitBank(bank), ROM_BANK_HOMES);
}

export function resetMemory(): void {
  writeMemory(RAM_BANK_REGISTER, 0);
  writeMemory(ROM_BANK_REGISTER, 0);
}

export function refreshMemory(): void {
  selectRamBank(glue.ramBank);
  selectRomBank(glue.romBank);
}

export function describeMemory(): void {
  describeRam("lowRam", LOW_RAM, LOW_RAM_SIZE);
  describeRam("bankedRam", BANKED_RAM, Fitted.ramBanks * RAM_BANK_SIZE);
  describeRam("cartridgeRam", cartridgeRam(), cartridgeRamSize);
}

function cartridgeRam(): usize {
  return BANKED_RAM + Fitted.ramBanks * RAM_BANK_SIZE;
}

/** Returns the bank's home, moving it into the state if it is RAM. */
function fitBank(bank: i32): usize {
  const image = IMAGE + bank * ROM_BANK_SIZE;
  if (bankType(bank) == BankType.Empty) return OPEN_BUS + ROM_WINDOW - RAM_WINDOW;
  if (bankType(bank) == BankType.Rom) return image;
  const home = cartridgeRam() + cartridgeRamSize;
  memory.copy(home, image, ROM_BANK_SIZE);
  cartridgeRamSize += ROM_BANK_SIZE;
  return home;
}

function mapWindow(address: i32, home: usize): void {
  store<usize>((address >> WINDOW_BITS) << 2, home - address, WINDOWS);
}
