// Tigervision's 3F and its homebrew heirs, which take the bank number from the data bus.

import { watchEveryCycle } from "../bus-state";
import { Config } from "../config";
import { bank, latches, SEGMENTS, selectBank } from "./latches";
import { CARTRIDGE_SELECT, mapRamPorts, mapRom, WINDOW_SIZE } from "./window";

const HALF = WINDOW_SIZE / 2;
const QUARTER = WINDOW_SIZE / SEGMENTS;

const SELECT_RAM = 0x3e;
const SELECT_ROM = 0x3f;

/** A segment that shows RAM reads in its lower half and writes in its upper. */
function mapSegment(segment: i32, size: i32): void {
  const offset = segment * size;
  const half = size / 2;
  if (Config.ramSize != 0 && (i32(latches.ramSegments) >> segment) & 1) {
    mapRamPorts(offset, offset + half, half, (bank(segment) * half) % Config.ramSize);
  } else {
    mapRom(offset, size, bank(segment));
  }
}

function select(segment: i32, number: i32, ram: bool): void {
  const segments = u8((i32(latches.ramSegments) & ~(1 << segment)) | (i32(ram) << segment));
  if (segments != latches.ramSegments) latches.switched = true;
  latches.ramSegments = segments;
  selectBank(number, segment);
}

/** The lower 2K switches. The upper is always the end of the ROM. */
export function mapTigervision(): void {
  mapSegment(0, HALF);
  mapRom(HALF, HALF, Config.romSize / HALF - 1);
}

/**
 * 3F: any access with A6 and A7 low arms a latch, which takes the data if A12 rises on the next
 * cycle. So these games reach the TIA through its mirror at $40.
 */
export function observeTigervision(address: i32, data: i32): void {
  if (latches.delay != 0 && address & CARTRIDGE_SELECT) selectBank(latches.pending);
  const arms = (address & 0x10c0) == 0;
  latches.delay = u8(arms);
  if (arms) latches.pending = u8(data);
  watchEveryCycle(arms);
}

/** 3E: only $3F selects ROM, and $3E selects RAM. */
export function observeTigervisionRam(address: i32, data: i32, writing: bool): void {
  if (writing && (address | 1) == SELECT_ROM) select(0, data, address == SELECT_RAM);
}

export function mapTigervisionPlus(): void {
  for (let segment = 0; segment < SEGMENTS; segment++) mapSegment(segment, QUARTER);
}

/** 3E+: the same for four segments of 1K, named by the top two bits of the data. */
export function observeTigervisionPlus(address: i32, data: i32, writing: bool): void {
  if (writing && (address | 1) == SELECT_ROM) select(data >> 6, data & 0x3f, address == SELECT_RAM);
}
