/**
 * The 128 KB of video memory. The PSG, the palette and the sprite attributes have memories of their
 * own that listen in on writes to its top; reads always come from VRAM itself.
 */

import { Duty } from "../../debug/duty";
import { noteSpriteWrite } from "../checks/sprite-overload";
import { writePsg } from "../sound";
import { catchUp, composeUntil } from "./beam";
import { Pages } from "./line-cache";
import { writePalette } from "./palette";
import { writeSpriteAttribute } from "./sprite-attributes";
import { VRAM, VRAM_MASK } from "./state";

export const PSG_ADDRESS = 0x1f9c0;
export const PALETTE_ADDRESS = 0x1fa00;
export const SPRITES_ADDRESS = 0x1fc00;

export const FILL_BLOCK = 64;
/** A block of each. */
const ONES_THEN_ZEROS = memory.data<i64>([-1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0]);

export function peekVram(address: i32): i32 {
  return load<u8>(address & VRAM_MASK, VRAM);
}

/** Writes a byte as a data port would without FX, but leaves the ports alone. */
export function pokeVram(address: i32, value: i32, tick: i64): void {
  catchUp(tick);
  writeVram(address & VRAM_MASK, value & 0xff, tick);
}

/** The beam must have caught up with `tick`. */
export function writeVram(address: i32, value: i32, tick: i64): void {
  storeVram(address, value);
  if (address >= PSG_ADDRESS) writeListener(address, value, tick);
}

/** The same, for an address at which nothing listens. */
export function storeVram(address: i32, value: i32): void {
  store<u8>(address, value, VRAM);
  Pages.noteWrite(address);
}

/** Sets the masked bits of a byte or an aligned word below the PSG. */
export function blendVram<T>(address: i32, bits: u32, mask: u32): void {
  store<T>(address, ((<u32>load<T>(address, VRAM)) & ~mask) | (bits & mask), VRAM);
  Pages.noteWrite(address);
}

/** The same for `length` bytes, up to `FILL_BLOCK`. A loop's end would be hard to predict. */
export function fillVram(address: i32, length: i32, bits: u32, mask: u32): void {
  const allBits = i32x4.splat(bits);
  const masks = i32x4.splat(mask);
  const within = ONES_THEN_ZEROS + FILL_BLOCK - length;
  blendVector(address, allBits, v128.and(masks, v128.load(within)));
  blendVector(address + 16, allBits, v128.and(masks, v128.load(within, 16)));
  blendVector(address + 32, allBits, v128.and(masks, v128.load(within, 32)));
  blendVector(address + 48, allBits, v128.and(masks, v128.load(within, 48)));
  Pages.noteWrite(address);
  Pages.noteWrite(address + length - 1);
}

function blendVector(address: i32, bits: v128, mask: v128): void {
  v128.store(address, v128.bitselect(bits, v128.load(address, VRAM), mask), VRAM);
}

function writeListener(address: i32, value: i32, tick: i64): void {
  if (address >= SPRITES_ADDRESS) {
    if (Duty.checking) noteSpriteWrite(address - SPRITES_ADDRESS, value);
    writeSpriteAttribute(address - SPRITES_ADDRESS, value);
  } else if (address >= PALETTE_ADDRESS) {
    composeUntil(tick);
    writePalette(address - PALETTE_ADDRESS, value);
  } else {
    writePsg(address - PSG_ADDRESS, value, tick);
  }
}
