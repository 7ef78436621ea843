/**
 * Lines that the layers have drawn before. Most frames move only sprites, and copying a line is
 * several times quicker than decoding it.
 *
 * A line depends on the layer's registers, on its number and on the VRAM that it was fetched from,
 * so it is good until one of those changes. It is kept only once it has come out the same twice,
 * which spares a scrolling layer the copying. None of this is state.
 */

import { composer, Layer, layer0, SCREEN_WIDTH, VRAM_MASK } from "./state";

/** VRAM is watched in 64 pages, so that a set of them is one `u64`. */
const PAGE_SHIFT = 11;
const LINES_PER_LAYER = 512;
/** A scrolled layer starts up to this far left of its line. */
const OVERHANG = 16;
const HEADER_SIZE = 32;
const ENTRY_SIZE = HEADER_SIZE + OVERHANG + SCREEN_WIDTH;
/** No layer has these registers. */
const NO_REGISTERS: u64 = u64.MAX_VALUE;

const ENTRIES = memory.data(2 * LINES_PER_LAYER * ENTRY_SIZE, 16);
/** For each page, the `now` of the last write to it. */
const WRITTEN_AT = memory.data(64 * 8, 8);

/** Counts the lines looked up. */
let now: i64 = 0;

export class Pages {
  @inline static of(address: i32): u64 {
    return (<u64>1) << ((address & VRAM_MASK) >> PAGE_SHIFT);
  }

  @inline static noteWrite(address: i32): void {
    store<i64>((address >> PAGE_SHIFT) << 3, now, WRITTEN_AT);
  }
}

@unmanaged
export class CachedLine {
  private registers: u64;
  private pages: u64;
  private seenAt: i64;
  /** Nothing that the line depends on has changed since it was last wanted. */
  steady: bool;
  hasPixels: bool;

  /** The entry for the line that a layer is about to draw, checked against what has changed. */
  static lookUp(layer: Layer): CachedLine {
    const index = (layer == layer0 ? 0 : LINES_PER_LAYER) + composer.sourceLine;
    const entry = changetype<CachedLine>(ENTRIES + index * ENTRY_SIZE);
    const registers = registersOf(layer);
    entry.steady = entry.registers == registers && !entry.wasOverwritten();
    entry.hasPixels = entry.hasPixels && entry.steady;
    entry.registers = registers;
    entry.seenAt = ++now;
    return entry;
  }

  static forgetAll(): void {
    for (let index = 0; index < 2 * LINES_PER_LAYER; index++) {
      changetype<CachedLine>(ENTRIES + index * ENTRY_SIZE).registers = NO_REGISTERS;
    }
  }

  /** `overhang` is how far left of `line` the drawing began. */
  keep(line: usize, overhang: i32, pages: u64): void {
    copyLine(this.pixels, line, overhang);
    this.pages = pages;
    this.hasPixels = true;
  }

  copyTo(line: usize, overhang: i32): void {
    copyLine(line, this.pixels, overhang);
  }

  private get pixels(): usize {
    return changetype<usize>(this) + HEADER_SIZE + OVERHANG;
  }

  private wasOverwritten(): bool {
    for (let pages = this.pages; pages; pages &= pages - 1) {
      if (load<i64>((<usize>ctz(pages)) << 3, WRITTEN_AT) >= this.seenAt) return true;
    }
    return false;
  }
}

function registersOf(layer: Layer): u64 {
  const format = layer.config | ((<u32>layer.mapBase) << 8) | ((<u32>layer.tileBase) << 16);
  return ((<u64>format) << 32) | ((<u32>layer.hscroll) << 16) | layer.vscroll;
}

/** Engines make `memory.copy` a slow call on shared memory. */
function copyLine(target: usize, source: usize, overhang: i32): void {
  v128.store(target - overhang, v128.load(source - overhang));
  for (const end = source + SCREEN_WIDTH; source < end; source += 64, target += 64) {
    v128.store(target, v128.load(source));
    v128.store(target, v128.load(source, 16), 16);
    v128.store(target, v128.load(source, 32), 32);
    v128.store(target, v128.load(source, 48), 48);
  }
}
