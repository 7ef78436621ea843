/**
 * The X16's I/O page, $9F00-$9FFF, which passes each access to the chip at its address.
 *
 *     $9F00 VIA 1    $9F20 VERA: video, then PCM at $9F3B and SPI at $9F3E    $9FB0 emulator
 *     $9F10 VIA 2    $9F40 YM2151, two registers repeated to $9F5F
 *
 * Sources: chapter 8 of the X16 Programmer's Reference (X16Community/x16-docs) for the addresses
 * and which of them are slow, and memory.c in x16emu (X16Community/x16-emulator) for the wait
 * states, the YM2151's repeats and the open bus.
 */

import { tickOf } from "./clock";
import {
  peekEmulatorRegister,
  readEmulatorRegister,
  writeEmulatorRegister,
} from "./emulator-registers";
import { Fitted } from "./glue";
import { IO_PAGE } from "./memory";
import { peekPcm, peekYm, readPcm, readYm, writePcm, writeYm } from "./sound";
import { peekSpi, readSpi, writeSpi } from "./spi";
import { driveSystemPins, systemPins } from "./system-ports";
import { peekVera, readVera, writeVera } from "./vera";
import { via1, via2 } from "./via";

const VIA2: i32 = 0x9f10;
export const VERA: i32 = 0x9f20;
/** The first of its two data ports. */
export const VERA_DATA: i32 = VERA + 3;
export const PCM: i32 = 0x9f3b;
export const SPI: i32 = 0x9f3e;
const YM2151: i32 = 0x9f40;
export const EXPANSION: i32 = 0x9f60;
const SLOW_EXPANSION: i32 = 0x9fa0;
const EMULATOR: i32 = 0x9fb0;

/** Nothing is plugged into the user port. */
const USER_PINS: i32 = 0xff;

export function isYm(address: i32): bool {
  return address >= YM2151 && address < EXPANSION;
}

/** The cycles added to an access, where the X16 slows the clock to 2 MHz for it. */
export function waitStates(address: i32): i32 {
  const slow = address >= SLOW_EXPANSION || isYm(address);
  return slow ? max(Fitted.megahertz / 2 - 1, 0) : 0;
}

export function readIo(address: i32, cycle: i64): i32 {
  const low = address & 0x0f;
  if (address < VIA2) return via1.read(low, systemPins(low), cycle);
  if (address < VERA) return via2.read(low, USER_PINS, cycle);
  if (address < PCM) return readVera(address - VERA, tickOf(cycle));
  if (address < SPI) return readPcm(address - PCM, tickOf(cycle));
  if (address < YM2151) return readSpi(address - SPI, tickOf(cycle));
  if (address < EXPANSION && address & 1) return readYm(tickOf(cycle));
  return address - low == EMULATOR ? readEmulatorRegister(low) : IO_PAGE;
}

export function peekIo(address: i32, cycle: i64): i32 {
  const low = address & 0x0f;
  if (address < VIA2) return via1.peek(low, systemPins(low), cycle);
  if (address < VERA) return via2.peek(low, USER_PINS, cycle);
  if (address < PCM) return peekVera(address - VERA);
  if (address < SPI) return peekPcm(address - PCM);
  if (address < YM2151) return peekSpi(address - SPI, tickOf(cycle));
  if (address < EXPANSION && address & 1) return peekYm();
  return address - low == EMULATOR ? peekEmulatorRegister(low) : IO_PAGE;
}

export function writeIo(address: i32, value: i32, cycle: i64): void {
  const low = address & 0x0f;
  if (address < VIA2) {
    via1.write(low, value, cycle);
    driveSystemPins();
  } else if (address < VERA) via2.write(low, value, cycle);
  else if (address < PCM) writeVera(address - VERA, value, tickOf(cycle));
  else if (address < SPI) writePcm(address - PCM, value, tickOf(cycle));
  else if (address < YM2151) writeSpi(address - SPI, value, tickOf(cycle));
  else if (address < EXPANSION) writeYm(address & 1, value, tickOf(cycle));
  else if (address - low == EMULATOR) writeEmulatorRegister(low, value);
}
