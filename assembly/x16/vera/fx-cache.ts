/**
 * The data side of FX: the 32-bit cache, the multiplier that sits behind it, and the ways in which
 * a write can reach VRAM (a nibble, four bytes at once, or skipping transparent pixels).
 */

import { Pages } from "./line-cache";
import {
  FX_4BIT,
  FX_CACHE_CYCLING,
  FX_CACHE_WRITE,
  FX_TRANSPARENT_WRITES,
  fx,
  Port,
  VRAM,
} from "./state";
import { PSG_ADDRESS, writeVram } from "./vram";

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
  const address = port.address;
  Pages.noteWrite(address);
  if (address >= PSG_ADDRESS) writeVram(address, value, tick);
  else if (fx.control & FX_CACHE_WRITE) writeWord(address & ~3, value);
  else writeByte(port, fx.control & FX_CACHE_CYCLING ? cacheByte() : value);
}

function writeByte(port: Port, value: i32): void {
  let mask = 0xff;
  if (fx.control & FX_4BIT) mask = port.nibble ? 0x0f : 0xf0;
  if (fx.control & FX_TRANSPARENT_WRITES && !(value & mask)) return;
  store<u8>(port.address, (load<u8>(port.address, VRAM) & ~mask) | (value & mask), VRAM);
}

/** The byte that the CPU wrote is a mask here: each set bit protects one nibble. */
function writeWord(address: i32, protectedNibbles: i32): void {
  const word = fx.control & FX_CACHE_CYCLING ? <u32>cacheByte() * 0x01010101 : cacheOutput();
  let mask: u32;
  if (fx.control & FX_TRANSPARENT_WRITES) mask = opaqueMask(word);
  else if (protectedNibbles) mask = ~nibbleMask(protectedNibbles);
  else return store<u32>(address, word, VRAM);
  store<u32>(address, (load<u32>(address, VRAM) & ~mask) | (word & mask), VRAM);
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
