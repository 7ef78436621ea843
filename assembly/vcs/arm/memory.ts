// The chip's memory map, and the aborts that an access outside it brings. A Harmony's driver answers
// every abort with an endless loop.

import { ramAddress, romAddress } from "../cartridge/window";
import { Config } from "../config";
import { isPeripheral, readPeripheral, writePeripheral } from "./peripherals";
import { arm, ArmFault } from "./state";
import { Cell, Width } from "./width";

export const SRAM_START: u32 = 0x40000000;

/** The LPC2103's flash. Its larger relatives have twice as much, and so on. */
const SMALLEST_FLASH: u32 = 0x8000;
const ERASED: u32 = 0xffffffff;

function isFlash(address: u32): bool {
  return address < max(SMALLEST_FLASH, u32(1) << (32 - clz(Config.romSize - 1)));
}

function isImage(address: u32): bool {
  return address < u32(Config.romSize);
}

export function isSram(address: u32): bool {
  return address - SRAM_START < u32(Config.ramSize);
}

/** Erased flash would run as a chain of wild calls, so it does not count. */
export function isCode(address: u32): bool {
  return isImage(address) || isSram(address);
}

/** Our address for one of the ARM's that is in the image or in SRAM. */
function cellAt(address: u32): usize {
  return address < SRAM_START ? romAddress() + address : ramAddress() + (address - SRAM_START);
}

export function fetchMemory(address: u32): u32 {
  return load<u16>(cellAt(address));
}

/** The whole word around an address, which is what the bus carries. */
function readWord(address: u32): u32 {
  const word = address & ~3;
  if (isCode(word)) return load<u32>(cellAt(word));
  if (isFlash(word)) return ERASED;
  if (isPeripheral(word)) return readPeripheral(word);
  abortInstruction(ArmFault.Read, address);
  return 0;
}

/**
 * An unaligned load does not fault. It rotates the word or halfword around the address, to bring the
 * addressed byte to the bottom, and a signed load then takes that byte alone.
 */
export function readMemory(width: Width, address: u32): u32 {
  const word = readWord(address);
  const rotated = rotr(word, address << 3);
  if (width == Width.Word) return rotated;
  if (width == Width.Byte) return rotated & 0xff;
  if (width == Width.Half) return rotr((word >> ((address & 2) << 3)) & 0xffff, (address & 1) << 3);
  return width == Width.SignedByte || address & 1 ? u32(i8(rotated)) : u32(i16(rotated));
}

/** A narrow store repeats its value across the bus. */
function repeated(width: Width, value: u32): u32 {
  if (width == Width.Byte) return (value & 0xff) * 0x01010101;
  return width == Width.Half ? (value & 0xffff) * 0x00010001 : value;
}

/** SRAM takes the bytes that are meant, aligned to their size. A peripheral takes the whole word. */
export function writeMemory(width: Width, address: u32, value: u32): void {
  if (isSram(address)) Cell.store(width, cellAt(address & -Cell.size(width)), value);
  else if (isPeripheral(address)) writePeripheral(address & ~3, repeated(width, value));
  else abortInstruction(isFlash(address) ? ArmFault.FlashWrite : ArmFault.Write, address);
}

/** Faults the instruction at `arm.pc`. As on the chip, it still goes on to its end. */
export function abortInstruction(fault: ArmFault, address: u32): void {
  if (arm.fault == ArmFault.None) arm.raise(fault, address, arm.pc);
}
