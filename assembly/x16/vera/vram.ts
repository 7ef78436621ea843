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
import { Port, VRAM, VRAM_MASK } from "./state";

export const PSG_ADDRESS = 0x1f9c0;
export const PALETTE_ADDRESS = 0x1fa00;
export const SPRITES_ADDRESS = 0x1fc00;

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
  store<u8>(address, value, VRAM);
  Pages.noteWrite(address);
  if (address >= PSG_ADDRESS) writeListener(address, value, tick);
}

/** Sets the masked bits of `count` aligned bytes or words, along a port's way, below the PSG. */
export function blendVram<T>(port: Port, count: i32, bits: u32, mask: u32): void {
  const step = <i32>port.step;
  let address = port.address;
  do {
    const aligned = address & -(<i32>sizeof<T>());
    store<T>(aligned, ((<u32>load<T>(aligned, VRAM)) & ~mask) | (bits & mask), VRAM);
    Pages.noteWrite(aligned);
    address += step;
  } while (--count);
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
