// The chip's memory map, for any access at all. The processor takes a short cut past this file for
// aligned accesses to flash and SRAM (transfers.ts).

import { ramAddress, romAddress } from "../cartridge/window";
import { Config } from "../config";
import { isPeripheral, readPeripheral, writePeripheral } from "./peripherals";
import { abortInstruction } from "./registers";
import { ArmFault } from "./state";

export const SRAM_START: u32 = 0x40000000;

/** The LPC2103's flash. A larger image needs one of its relatives, which have twice as much, and so on. */
const SMALLEST_FLASH: u32 = 0x8000;
const ERASED: u32 = 0xffffffff;

function isFlash(address: u32): bool {
  return address < max(SMALLEST_FLASH, u32(1) << (32 - clz(Config.romSize - 1)));
}

function isSram(address: u32): bool {
  return address - SRAM_START < u32(Config.ramSize);
}

/** The whole word around an address, which is what the bus carries. */
function readBus(address: u32): u32 {
  const word = address & ~3;
  if (isSram(word)) return load<u32>(ramAddress() + (word - SRAM_START));
  if (word < u32(Config.romSize)) return load<u32>(romAddress() + word);
  if (isFlash(word)) return ERASED;
  if (isPeripheral(word)) return readPeripheral(word);
  abortInstruction(ArmFault.Read, address);
  return 0;
}

/**
 * An unaligned load does not fault. It rotates the word or halfword around the address, to bring the
 * addressed byte to the bottom, and a signed load then takes that byte alone.
 */
export function readAnywhere(address: u32, size: u32, signed: bool): u32 {
  const word = readBus(address);
  const rotated = rotr(word, address << 3);
  if (size == 4) return rotated;
  if (size == 1) return signed ? u32(i8(rotated)) : rotated & 0xff;
  if (signed) return address & 1 ? u32(i8(rotated)) : u32(i16(rotated));
  return rotr((word >> ((address & 2) << 3)) & 0xffff, (address & 1) << 3);
}

/** Anywhere but SRAM. A narrow store repeats its value across the bus, and a peripheral takes it all. */
export function writeElsewhere(address: u32, size: u32, value: u32): void {
  const word =
    size == 4 ? value : size == 2 ? (value & 0xffff) * 0x10001 : (value & 0xff) * 0x1010101;
  if (isPeripheral(address)) writePeripheral(address & ~3, word);
  else abortInstruction(isFlash(address) ? ArmFault.FlashWrite : ArmFault.Write, address);
}
