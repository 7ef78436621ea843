/**
 * Lines of the layers that have been decoded before. Most frames only scroll a layer or move
 * sprites over it, so a line of tiles is kept with some room to scroll at each end.
 *
 * A line depends on the layer's format, on its place in the map and on the VRAM that it was fetched
 * from, so it is good until one of those changes. A line of tiles is kept only once it has been
 * wanted twice, which spares a layer that keeps changing the extra work. None of this is state.
 */

import { composer, Layer, SCREEN_WIDTH, VRAM_MASK } from "./state";
import { Versions } from "./versions";

/** VRAM is watched in 64 pages, so that a set of them is one `u64`. */
const PAGE_SHIFT = 11;
const LINES_PER_LAYER = 512;
/** How far a line of tiles can scroll either way before it has to be decoded again. */
export const SCROLL_ROOM = 96;
/** The screen's first column can lie anywhere in a tile of 16 pixels. */
export const KEPT_WIDTH = SCROLL_ROOM + 16 + SCREEN_WIDTH + SCROLL_ROOM;
const ENTRY_SIZE = 32;
/** No line has this key. */
const NO_KEY: u64 = u64.MAX_VALUE;

const ENTRIES = memory.data(2 * LINES_PER_LAYER * ENTRY_SIZE, 64);
const PIXELS = memory.data(2 * LINES_PER_LAYER * KEPT_WIDTH, 64);
/** For each page, `Versions.last` at the last write to it. */
const WRITTEN_AT = memory.data(64 * 8, 8);

export class Pages {
  /** Those that the layers may have read since this was last cleared. */
  static read: u64 = 0;

  @inline static of(address: i32): u64 {
    return (<u64>1) << ((address & VRAM_MASK) >> PAGE_SHIFT);
  }

  @inline static noteWrite(address: i32): void {
    store<i64>((address >> PAGE_SHIFT) << 3, Versions.last, WRITTEN_AT);
  }

  /** `Versions.last` at the last write to any of `pages`. What has a higher version came after it. */
  static lastWrite(pages: u64): i64 {
    let last: i64 = 0;
    for (; pages; pages &= pages - 1)
      last = max(last, load<i64>((<usize>ctz(pages)) << 3, WRITTEN_AT));
    return last;
  }
}

/** Neighbouring lines mostly come from the same pages, so each layer keeps the last answer. */
@unmanaged
class LastWrite {
  pages: u64;
  at: i64;

  @inline static to(pages: u64, layer: Layer): i64 {
    const known = changetype<LastWrite>(LAST_WRITES + layer.number * offsetof<LastWrite>());
    if (pages != known.pages) {
      known.pages = pages;
      known.at = Pages.lastWrite(pages);
    }
    return known.at;
  }
}

const LAST_WRITES = memory.data(2 * offsetof<LastWrite>(), 16);

/** Call as a catch-up ends, since VRAM may then be written. */
export function expectWrites(): void {
  v128.store(LAST_WRITES, i64x2.splat(0));
  v128.store(LAST_WRITES, i64x2.splat(0), offsetof<LastWrite>());
}

@unmanaged
export class CachedLine {
  /** The layer's format, and which of its lines this is. */
  private key: u64;
  /** Those that it was fetched from when it was last kept. */
  pages: u64;
  version: i64;
  /** The column of the map at which the pixels start. */
  private left: i32;
  hasPixels: bool;

  /** The entry in which the line that a layer is about to draw belongs. */
  @inline static of(layer: Layer): CachedLine {
    const index = layer.number * LINES_PER_LAYER + (lineOf(layer) & (LINES_PER_LAYER - 1));
    return changetype<CachedLine>(ENTRIES + index * ENTRY_SIZE);
  }

  static forgetAll(): void {
    for (let index = 0; index < 2 * LINES_PER_LAYER; index++) {
      changetype<CachedLine>(ENTRIES + index * ENTRY_SIZE).key = NO_KEY;
    }
  }

  @inline get pixels(): usize {
    return PIXELS + ((changetype<usize>(this) - ENTRIES) / ENTRY_SIZE) * KEPT_WIDTH;
  }

  /** Where among the pixels the screen's first column is. */
  @inline offsetFor(layer: Layer): i32 {
    if (layer.isBitmap) return 0;
    return (<i32>layer.hscroll - this.left) & ((layer.mapWidth << layer.widthShift) - 1);
  }

  /** Whether this stands for the layer's line, and nothing that it depends on has changed. */
  @inline isGoodFor(layer: Layer): bool {
    if (this.key != keyOf(layer) || this.offsetFor(layer) > KEPT_WIDTH - SCREEN_WIDTH) return false;
    return LastWrite.to(this.pages, layer) < this.version;
  }

  /** Makes it stand for the layer's line, as yet without pixels. */
  claim(layer: Layer): void {
    this.key = keyOf(layer);
    this.version = Versions.next();
    this.left = <i32>layer.hscroll - layer.fineScroll - SCROLL_ROOM;
    this.hasPixels = false;
  }

  /** Its pixels have just been decoded from `pages`, starting `SCROLL_ROOM` before the first tile. */
  keep(layer: Layer, pages: u64): void {
    this.claim(layer);
    this.pages = pages;
    this.hasPixels = true;
  }
}

/** The line of the bitmap or of the whole map. */
function lineOf(layer: Layer): i32 {
  if (layer.isBitmap) return composer.sourceLine;
  return (composer.sourceLine + layer.vscroll) & ((layer.mapHeight << layer.heightShift) - 1);
}

/** A bitmap does not scroll, and takes its palette offset from the top of HSCROLL. */
function keyOf(layer: Layer): u64 {
  const format = layer.config | ((<u32>layer.mapBase) << 8) | ((<u32>layer.tileBase) << 16);
  const paletteOffset = layer.isBitmap ? (<u32>layer.hscroll) >> 8 : 0;
  return ((<u64>format) << 32) | (paletteOffset << 16) | (<u32>lineOf(layer));
}
