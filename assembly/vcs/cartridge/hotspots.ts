// Mappers that switch the whole window when the CPU touches a "hotspot" near the top of it.

import { Config } from "../config";
import { bank, latches, selectBank } from "./latches";
import { mapRamPorts, mapRom, watchPage, WINDOW_SIZE } from "./window";

/** Any RAM, such as the Superchip's 128 bytes, hides the bottom of every bank. */
export function mapWholeBank(): void {
  mapRom(0, WINDOW_SIZE, bank());
  mapRamPorts(Config.ramSize, 0, Config.ramSize, 0);
}

export function mapHotspotMapper(): void {
  mapWholeBank();
  watchPage(0x1fc0);
  if (Config.romSize == 64 * WINDOW_SIZE) watchPage(0x1f80);
}

function firstHotspot(banks: i32): i32 {
  if (banks <= 3) return 0x1ff8;
  if (banks == 4) return 0x1ff6;
  if (banks == 8) return 0x1ff4;
  if (banks == 16) return 0x1fe0;
  return banks == 32 ? 0x1fc0 : 0x1f80;
}

/** F8, F6 and F4, and the larger EF, DF and BF: a hotspot for each bank. */
export function isAtariHotspot(address: i32): bool {
  const banks = Config.romSize / WINDOW_SIZE;
  return u32(address - firstHotspot(banks)) < u32(banks);
}

export function observeAtari(address: i32): void {
  if (isAtariHotspot(address)) selectBank(address - firstHotspot(Config.romSize / WINDOW_SIZE));
}

/** FA: the same, but only while data line 0 is high (US patent 4,485,457). */
export function observeCbsRamPlus(address: i32, data: i32): void {
  if (data & 1) observeAtari(address);
}

/** F0: one hotspot steps through the banks. */
export const MEGABOY_HOTSPOT = 0x1ff0;

export function observeMegaboy(address: i32): void {
  if (address == MEGABOY_HOTSPOT) selectBank((bank() + 1) & 15);
}

/** JANE: $1FF0, $1FF1, $1FF8 and $1FF9. */
export function isJaneHotspot(address: i32): bool {
  return (address & ~9) == 0x1ff0;
}

export function observeJane(address: i32): void {
  if (isJaneHotspot(address)) selectBank(((address >> 2) & 2) | (address & 1));
}

/** WF8: the bank is bit 2 of what is written to its one hotspot. */
export const COLECO_HOTSPOT = 0x1ff8;

export function observeColeco(address: i32, data: i32, writing: bool): void {
  if (writing && address == COLECO_HOTSPOT) selectBank((data >> 2) & 1);
}

/** FC: two writes give a bank's low and high bits, and a read of $1FFC switches to it. */
export function isAmigaHotspot(address: i32): bool {
  return (address & ~1) == 0x1ff8 || address == 0x1ffc;
}

export function observeAmiga(address: i32, data: i32, writing: bool): void {
  if (!writing) {
    if (address == 0x1ffc) selectBank(latches.pending);
  } else if (address == 0x1ff8) {
    latches.pending = u8(data & 3);
  } else if (address == 0x1ff9) {
    // Some programs write the whole bank number to both registers.
    const fits = data << 2 < Config.romSize / WINDOW_SIZE;
    latches.pending = u8(fits ? (data << 2) | (i32(latches.pending) & 3) : data);
  }
}
