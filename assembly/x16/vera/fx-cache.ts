/**
 * The data side of FX: the 32-bit cache, the multiplier that sits behind it, and the ways in which
 * a write can reach VRAM (a nibble, four bytes at once, or skipping transparent pixels).
 */

import {
  FX_4BIT,
  FX_CACHE_CYCLING,
  FX_CACHE_WRITE,
  FX_TRANSPARENT_WRITES,
  fx,
  Port,
} from "./state";
import { blendVram, fillVram } from "./vram";

const EACH_BYTE: u32 = 0x01010101;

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

/** Writes at a port's address, which must be below the PSG, as FX_CTRL directs. */
export function writeThroughFx(port: Port, value: i32): void {
  const word = inline.always(writtenWord(value));
  const mask = inline.always(writtenMask(port, word, value));
  if (fx.control & FX_CACHE_WRITE) blendVram<u32>(port.address & ~3, word, mask);
  else blendVram<u8>(port.address, word, mask);
}

/** The same for `count` writes side by side. It also serves with FX off. */
export function fillThroughFx(port: Port, value: i32, count: i32): void {
  const word = inline.always(writtenWord(value));
  const mask = inline.always(writtenMask(port, word, value));
  const start = port.address & -writeSize();
  const length = count * writeSize();
  inline.always(fillVram(start, length, word, mask));
}

/** How many bytes each write covers. */
export function writeSize(): i32 {
  return fx.control & FX_CACHE_WRITE ? 4 : 1;
}

/** A single byte goes out on all four lanes. */
function writtenWord(value: i32): u32 {
  if (fx.control & FX_CACHE_CYCLING) return <u32>cacheByte() * EACH_BYTE;
  return fx.control & FX_CACHE_WRITE ? cacheOutput() : <u32>value * EACH_BYTE;
}

/** In a cache write, the byte that the CPU wrote is a mask: each set bit protects one nibble. */
function writtenMask(port: Port, word: u32, value: i32): u32 {
  const transparent = fx.control & FX_TRANSPARENT_WRITES;
  if (fx.control & FX_CACHE_WRITE) return transparent ? opaqueMask(word) : ~nibbleMask(value);
  const mask: u32 = (fx.control & FX_4BIT ? (port.nibble ? 0x0f : 0xf0) : 0xff) * EACH_BYTE;
  return transparent ? mask & opaqueMask(word) : mask;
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
  return ((word | (word >> 4)) & EACH_BYTE) * 0xff;
}
