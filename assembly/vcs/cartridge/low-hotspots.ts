// Mappers that switch the whole window on accesses below it, which also reach the TIA or the RIOT.
// Each compares only a few address lines, so every hotspot has many aliases.

import { Config } from "../config";
import { bank, latches, selectBank } from "./latches";

/** UA: $0220 selects the bank that it starts in, and $0240 the other. In UASW that is bank 1. */
export function observeUaLimited(address: i32): void {
  if ((address & 0x1260) == 0x0220) selectBank(Config.startBank);
  if ((address & 0x1260) == 0x0240) selectBank(Config.startBank ^ 1);
}

/** 0FA0: $06A0 and $06C0. */
export function observeFotomania(address: i32): void {
  if ((address & 0x16e0) == 0x06a0) selectBank(0);
  if ((address & 0x16e0) == 0x06c0) selectBank(1);
}

/** 0840: $0800 and $0840. */
export function observeEconobanking(address: i32): void {
  if ((address & 0x1800) == 0x0800) selectBank((address >> 6) & 1);
}

/** SB: $0800 plus the bank. */
export function observeSuperbanking(address: i32): void {
  if ((address & 0x1800) == 0x0800) selectBank(address & 0x7f);
}

/** MDM: the same up to $0BFF, and bit 7 locks the menu's choice until power-off. */
export function observeMegacart(address: i32): void {
  if ((address & 0x1c00) != 0x0800 || latches.locked) return;
  selectBank(address & 0x7f);
  latches.locked = (address & 0x80) != 0;
}

/** X07: $080D plus 16 times the bank. In banks 14 and 15, A6 of any TIA access picks between them. */
export function observeX07(address: i32): void {
  if ((address & 0x180f) == 0x080d) selectBank((address >> 4) & 15);
  else if ((address & 0x1880) == 0 && bank() >= 14) selectBank(14 | ((address >> 6) & 1));
}
