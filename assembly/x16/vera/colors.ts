/**
 * The colour look-up: from a line of palette indices to RGBA, at any horizontal scale.
 *
 * SIMD has no 256-way look-up, so this is the dearest step of all. A table of every pair of colours
 * halves it. That table takes too long to rebuild between palette writes, so a frame in which the
 * palette changes goes on with single look-ups. Sixteen pixels of one colour need only one.
 */

import { SCALE_SHIFT, UNSCALED } from "./state";
import { Versions } from "./versions";

export const COLOR_COUNT = 256;

/** One `u32` for each colour. */
const RGBA = memory.data(COLOR_COUNT * 4, 64);
/** Two RGBA pixels for each two indices, read as a little-endian `u16`. */
const PAIRS = memory.data(COLOR_COUNT * COLOR_COUNT * 8, 64);

let version: i64 = 0;
/** The version of the palette that `PAIRS` was made from. */
let pairsVersion: i64 = 0;

export function paletteVersion(): i64 {
  return version;
}

export function setColor(index: usize, rgba: u32): void {
  if (rgba == colorOf(index)) return;
  store<u32>(index << 2, rgba, RGBA);
  version = Versions.next();
}

export function refreshPairs(): void {
  if (pairsVersion == version) return;
  pairsVersion = version;
  let target = PAIRS;
  for (let second = 0; second < COLOR_COUNT; second++) {
    const seconds = v128.load32_splat(second * 4, RGBA);
    for (let first = 0; first < COLOR_COUNT; first += 4, target += 32) {
      const firsts = v128.load(first * 4, RGBA);
      v128.store(target, i32x4.shuffle(firsts, seconds, 0, 4, 1, 5));
      v128.store(target, i32x4.shuffle(firsts, seconds, 2, 6, 3, 7), 16);
    }
  }
}

export function colorOf(index: usize): u32 {
  return load<u32>(index << 2, RGBA);
}

/** Draws `count` pixels from `indices`, starting at `position` and moving by `step`, in 128ths. */
export function lookUpColors(
  target: usize,
  indices: usize,
  position: i32,
  step: i32,
  count: i32,
): void {
  const source = indices + (position >> SCALE_SHIFT);
  const doubled = step == UNSCALED / 2 && !(position & step);
  const quick = pairsVersion == version && (step == UNSCALED || doubled) ? count & ~15 : 0;
  if (doubled) lookUpDoubled(target, source, quick);
  else lookUpUnscaled(target, source, quick);

  position += quick * step;
  for (let x = quick; x < count; x++, position += step) {
    store<u32>(target + x * 4, colorOf(load<u8>(indices + (position >> SCALE_SHIFT))));
  }
}

class Colors {
  /** The RGBA of two pairs of indices. */
  @inline static four(first: usize, second: usize): v128 {
    return v128.load64_lane(second << 3, v128.load64_zero(first << 3, PAIRS), 1, PAIRS);
  }

  /** A bit for each of 16 indices that is the same as the first. */
  @inline static likeFirst(source: usize): i32 {
    return i8x16.bitmask(i8x16.eq(v128.load(source), v128.load8_splat(source)));
  }

  @inline static fillSixteen(target: usize, index: usize): void {
    const four = v128.load32_splat(index << 2, RGBA);
    v128.store(target, four);
    v128.store(target, four, 16);
    v128.store(target, four, 32);
    v128.store(target, four, 48);
  }
}

function lookUpUnscaled(target: usize, source: usize, count: i32): void {
  for (const end = source + count; source < end; source += 16, target += 64) {
    if (Colors.likeFirst(source) == 0xffff) {
      Colors.fillSixteen(target, load<u8>(source));
      continue;
    }
    v128.store(target, Colors.four(load<u16>(source), load<u16>(source, 2)));
    v128.store(target, Colors.four(load<u16>(source, 4), load<u16>(source, 6)), 16);
    v128.store(target, Colors.four(load<u16>(source, 8), load<u16>(source, 10)), 32);
    v128.store(target, Colors.four(load<u16>(source, 12), load<u16>(source, 14)), 48);
  }
}

function lookUpDoubled(target: usize, source: usize, count: i32): void {
  for (const end = source + (count >> 1); source < end; source += 8, target += 64) {
    if ((Colors.likeFirst(source) & 0xff) == 0xff) {
      Colors.fillSixteen(target, load<u8>(source));
      continue;
    }
    const left = Colors.four(load<u16>(source), load<u16>(source, 2));
    const right = Colors.four(load<u16>(source, 4), load<u16>(source, 6));
    v128.store(target, i32x4.shuffle(left, left, 0, 0, 1, 1));
    v128.store(target, i32x4.shuffle(left, left, 2, 2, 3, 3), 16);
    v128.store(target, i32x4.shuffle(right, right, 0, 0, 1, 1), 32);
    v128.store(target, i32x4.shuffle(right, right, 2, 2, 3, 3), 48);
  }
}
