// Mappers that cut the window into segments and switch each by its own hotspots.

import { watchEveryCycle } from "../bus-state";
import { Config } from "../config";
import { bank, latches, SEGMENTS, selectBank } from "./latches";
import { mapRamPorts, mapRom, watchPage } from "./window";

const K1 = 0x400;
const K2 = 0x800;
const TOP_PAGE = 0x1fc0;

export function powerOnParkerBros(): void {
  for (let segment = 0; segment < SEGMENTS; segment++) selectBank(4 + segment, segment);
}

/** Four segments of 1K. The last always shows the last slice. */
export function mapParkerBros(): void {
  for (let segment = 0; segment < SEGMENTS; segment++) mapRom(segment * K1, K1, bank(segment));
  watchPage(TOP_PAGE);
}

/** E0: eight hotspots for each segment, from $1FE0. */
export function isParkerBrosHotspot(address: i32): bool {
  return address >= 0x1fe0 && address < 0x1ff8;
}

export function observeParkerBros(address: i32): void {
  if (isParkerBrosHotspot(address)) selectBank(address & 7, (address >> 3) & 3);
}

/** 03E0: in $0380-$03FF, each of A4-A6 selects a segment when it is low. */
export function observeParkerBrosBrazil(address: i32): void {
  if ((address & 0x1f80) != 0x0380) return;
  for (let segment = 0; segment < SEGMENTS - 1; segment++) {
    if (!(address & (0x10 << segment))) selectBank(address & 7, segment);
  }
}

/**
 * E7: a 2K segment that shows a ROM bank or, in place of the last, 1K of RAM; then one of four
 * 256-byte pages of RAM; then the rest of the last bank.
 */
export function mapMNetwork(): void {
  const last = Config.romSize / K2 - 1;
  if (bank(0) == last) mapRamPorts(K1, 0, K1, 0);
  else mapRom(0, K2, bank(0));
  mapRom(K2, K2, last);
  mapRamPorts(0x900, 0x800, 0x100, K1 + (bank(1) & 3) * 0x100);
  watchPage(TOP_PAGE);
}

export function isMNetworkHotspot(address: i32): bool {
  return address >= (Config.romSize == 4 * K2 ? 0x1fe4 : 0x1fe0) && address < 0x1fec;
}

/**
 * The banks' hotspots end at $1FE7, however many there are. The RAM pages' follow. A 12K board has
 * a 4K chip where the 16K one has 8K, so its first two banks also answer at $1FE0 and $1FE1.
 */
export function observeMNetwork(address: i32): void {
  const banks = Config.romSize / K2;
  const number = address - (0x1fe8 - banks);
  if (u32(number) < u32(banks)) selectBank(number, 0);
  else if (banks == 6 && (address & ~1) == 0x1fe0) selectBank(address & 1, 0);
  else if ((address & ~3) == 0x1fe8) selectBank(address & 3, 1);
}

/** WD: the slices that each arrangement puts in the four segments, a nibble each. */
const ARRANGEMENTS: StaticArray<u16> = [
  0x0013, 0x0123, 0x4567, 0x7423, 0x0067, 0x0176, 0x2345, 0x6051,
];
const WICKSTEAD_DELAY: u8 = 3;

export function mapWickstead(): void {
  const slices: i32 = ARRANGEMENTS[bank() & 7];
  for (let segment = 0; segment < SEGMENTS; segment++) {
    mapRom(segment * K1, K1, (slices >> (12 - segment * 4)) & 7);
  }
  mapRamPorts(0x00, 0x40, 0x40, 0);
}

/** Reading $30-$3F picks an arrangement, which takes a few cycles: time enough for a jump. */
export function observeWickstead(address: i32, writing: bool): void {
  if (latches.delay != 0 && --latches.delay == 0) selectBank(latches.pending);
  if (!writing && (address & ~0x0f) == 0x30) {
    latches.pending = u8(address & 7);
    latches.delay = WICKSTEAD_DELAY;
  }
  watchEveryCycle(latches.delay != 0);
}
