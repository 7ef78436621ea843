/**
 * The data side of FX: the 32-bit cache, the multiplier that sits behind it, and the ways in which
 * a write can reach VRAM (a nibble, four bytes at once, or skipping transparent pixels).
 */

import { movePort } from "./ports";
import {
  FX_4BIT,
  FX_CACHE_CYCLING,
  FX_CACHE_WRITE,
  FX_TRANSPARENT_WRITES,
  fx,
  Port,
} from "./state";
import { blendVram, PSG_ADDRESS, writeVram } from "./vram";

/** The cache, or with the multiplier on, the accumulator plus or minus the product of its halves. */
function cacheOutput(): u32 {
  if (!fx.multiplierEnabled) return fx.cache;
  const product = <i32>(<i16>fx.cache) * ((<i32>fx.cache) >> 16);
  return fx.subtractEnabled ? fx.accumulator - product : fx.accumulator + product;
}

export function accumulate(): void {
  fx.accumulator = cacheOutput();
}

/** The byte that the cache index selects. */
export function cacheByte(): i32 {
  return (fx.cache >> (((<u32>fx.cacheIndex) >> 1) * 8)) & 0xff;
}

export function setCacheByte(index: i32, value: i32): void {
  setCacheBits(index * 8, 0xff, value);
}

function setCacheBits(shift: i32, mask: u32, value: i32): void {
  fx.cache = (fx.cache & ~(mask << shift)) | ((value & mask) << shift);
}

/** Steps through all four bytes, or to and fro within a pair. */
export function stepCacheByte(): void {
  fx.cacheIndex = fx.twoByteCacheIncrement ? fx.cacheIndex ^ 2 : (fx.cacheIndex + 2) & 7;
}

/** Puts the byte or nibble that is being read from a port into the cache. */
export function fillCache(port: Port): void {
  const index = <i32>fx.cacheIndex;
  if (fx.control & FX_4BIT) {
    setCacheBits((index ^ 1) * 4, 0x0f, port.nibble ? port.data : port.data >> 4);
    fx.cacheIndex = <u8>((index + 1) & 7);
  } else {
    setCacheByte(index >> 1, port.data);
    stepCacheByte();
  }
}

/** Writes at a port's address as FX_CTRL directs. The PSG, palette and sprites get plain bytes. */
export function writeThroughFx(port: Port, value: i32, tick: i64): void {
  if (port.address >= PSG_ADDRESS) writeVram(port.address, value, tick);
  else inline.always(writeRun(port, value, 1));
}

/** Makes several such writes below those three, and steps the port evenly. FX may be off. */
export function fillThroughFx(port: Port, value: i32, count: i32): void {
  inline.always(writeRun(port, value, count));
  movePort(port, port.address + count * port.step);
}

function writeRun(port: Port, value: i32, count: i32): void {
  const cycling = fx.control & FX_CACHE_CYCLING;
  if (fx.control & FX_CACHE_WRITE) {
    const word = cycling ? <u32>cacheByte() * 0x01010101 : cacheOutput();
    // The byte that the CPU wrote is a mask here: each set bit protects one nibble.
    const mask = fx.control & FX_TRANSPARENT_WRITES ? opaqueMask(word) : ~nibbleMask(value);
    inline.always(blendVram<u32>(port, count, word, mask));
  } else {
    const byte = cycling ? cacheByte() : value;
    const mask = fx.control & FX_4BIT ? (port.nibble ? 0x0f : 0xf0) : 0xff;
    if (fx.control & FX_TRANSPARENT_WRITES && !(byte & mask)) return;
    inline.always(blendVram<u8>(port, count, byte, mask));
  }
}

/** Widens each of eight bits to a nibble. */
function nibbleMask(bits: u32): u32 {
  bits = (bits | (bits << 12)) & 0x000f000f;
  bits = (bits | (bits << 6)) & 0x03030303;
  return ((bits | (bits << 3)) & 0x11111111) * 0xf;
}

/** Covers each pixel of a word that is not zero. */
function opaqueMask(word: u32): u32 {
  word |= word >> 2;
  word |= word >> 1;
  if (fx.control & FX_4BIT) return (word & 0x11111111) * 0xf;
  return ((word | (word >> 4)) & 0x01010101) * 0xff;
}
