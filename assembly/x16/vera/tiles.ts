/**
 * A line of text or tiles, in two passes. The first turns the map's entries, four at a time, into
 * the address of each tile's row and a byte that says how to colour it. The second draws sixteen
 * pixels at a time: one wide tile or two narrow ones.
 */

import { KEPT_WIDTH, Pages } from "./line-cache";
import { DEPTH_1BPP, DEPTH_2BPP, DEPTH_4BPP, DEPTH_8BPP, Pixels } from "./pixels";
import { composer, Layer, VRAM, VRAM_MASK } from "./state";

// A map entry. Text has a glyph in the low byte and its colours in the high one.
const GLYPH_INDEX = 0xff;
const TILE_INDEX = 0x3ff;
const HFLIP_BIT = 10;
const VFLIP_BIT = 11;

/** Narrow tiles for the longest line, with room for rounding out to groups of four. */
const MOST_TILES = KEPT_WIDTH / 8 + 8;
/** For each tile, the VRAM address of its row, as an `i32`. */
const ROWS = memory.data(MOST_TILES * 4, 16);
/** For each tile, an `i32`: the colours of text, or a palette offset over a mask for `mirror`. */
const STYLES = memory.data(MOST_TILES * 4, 16);

/** Draws from the line's tile number `first`, which goes at `target`, until `end` is covered. */
export function drawTiles(layer: Layer, target: usize, end: usize, first: i32): void {
  const column = ((<i32>layer.hscroll) >> layer.widthShift) + first;
  const count = ((<i32>(end - target + 15)) >> 4) << (4 - layer.widthShift);
  readMap(layer, column & ~3, column + count);

  const tile = <usize>(column & 3) * 4;
  switch (layer.depth) {
    case DEPTH_1BPP:
      return paint<u8>(layer, target, end, tile);
    case DEPTH_2BPP:
      return paint<u16>(layer, target, end, tile);
    case DEPTH_4BPP:
      return paint<u32>(layer, target, end, tile);
    default:
      return paint<u64>(layer, target, end, tile);
  }
}

/** The pages of VRAM from which `drawTiles` has just drawn `width` pixels. No row straddles two. */
export function pagesOfTiles(layer: Layer, first: i32, width: i32): u64 {
  let tile = (((<i32>layer.hscroll) >> layer.widthShift) + first) & 3;
  const end = tile + (width >> layer.widthShift);
  let pages = Pages.of(mapRowAddress(layer));
  for (; tile < end; tile++) pages |= Pages.of(load<i32>(tile << 2, ROWS));
  return pages;
}

function mapRowAddress(layer: Layer): i32 {
  const row = ((composer.sourceLine + layer.vscroll) >> layer.heightShift) & (layer.mapHeight - 1);
  return (layer.mapAddress + row * layer.mapWidth * 2) & VRAM_MASK;
}

/** Fills `ROWS` and `STYLES` for a range of columns. No row of a map wraps around VRAM. */
function readMap(layer: Layer, column: i32, endColumn: i32): void {
  const y = composer.sourceLine + layer.vscroll;
  const map = mapRowAddress(layer);
  const columnMask = layer.mapWidth - 1;

  const rowShift = layer.widthShift + layer.depth - 3;
  const tileShift = rowShift + layer.heightShift;
  const lastRow = ((1 << layer.heightShift) - 1) << rowShift;
  const row = i32x4.splat(layer.tileAddress + ((y << rowShift) & lastRow));
  const text = layer.depth == DEPTH_1BPP;
  const indexMask = i32x4.splat(text ? GLYPH_INDEX : TILE_INDEX);
  const vflipMask = i32x4.splat(text ? 0 : lastRow);
  const hflipMask = i32x4.splat(text ? 0 : (1 << layer.widthShift) - 1);
  const colorMask = i32x4.splat(text ? 0xff : 0xf0);
  const highColors = i32x4.splat(!text && layer.has256Colors ? 0x80 : 0);
  const wrap = i32x4.splat(VRAM_MASK);

  let tile: usize = 0;
  do {
    const entries = v128.load16x4_u(map + (column & columnMask) * 2, VRAM);
    const vflip = v128.and(whereSet(entries, VFLIP_BIT), vflipMask);
    const hflip = v128.and(whereSet(entries, HFLIP_BIT), hflipMask);
    const start = i32x4.shl(v128.and(entries, indexMask), tileShift);
    v128.store(tile, v128.and(i32x4.add(start, v128.xor(row, vflip)), wrap), ROWS);
    const colors = v128.or(v128.and(i32x4.shr_u(entries, 8), colorMask), highColors);
    v128.store(tile, v128.or(colors, hflip), STYLES);
    tile += 16;
    column += 4;
  } while (column < endColumn);
}

function whereSet(entries: v128, bit: i32): v128 {
  return i32x4.shr_s(i32x4.shl(entries, 31 - bit), 31);
}

/** `Eight` is the integer that holds eight pixels, so each depth is compiled to loops of its own. */
function paint<Eight>(layer: Layer, target: usize, end: usize, tile: usize): void {
  const has256Colors = layer.has256Colors;
  if (layer.widthShift == 4) {
    do {
      const styles = v128.load8_splat(tile, STYLES);
      v128.store(target, Tile.color<Eight>(Tile.wideRow<Eight>(tile), styles, has256Colors));
      tile += 4;
    } while ((target += 16) < end);
  } else {
    do {
      const styles = i64x2.shuffle(
        v128.load8_splat(tile, STYLES),
        v128.load8_splat(tile, STYLES + 4),
        0,
        2,
      );
      v128.store(target, Tile.color<Eight>(Tile.narrowRows<Eight>(tile), styles, has256Colors));
      tile += 8;
    } while ((target += 16) < end);
  }
}

class Tile {
  @inline static wideRow<Eight>(tile: usize): v128 {
    const row = load<usize>(tile, ROWS);
    return alignof<Eight>() == DEPTH_8BPP ? v128.load(row, VRAM) : v128.load64_zero(row, VRAM);
  }

  /** The rows of two narrow tiles, end to end. */
  @inline static narrowRows<Eight>(tile: usize): v128 {
    const left = v128.load64_zero(load<usize>(tile, ROWS), VRAM);
    return v128.load_lane<Eight>(load<usize>(tile, ROWS + 4), left, 1, VRAM);
  }

  /** Text has a foreground and a background of 16 colours, or a foreground of 256 over nothing. */
  @inline static color<Eight>(packed: v128, styles: v128, has256Colors: bool): v128 {
    const depth = <i32>alignof<Eight>();
    const values = Pixels.unpack(packed, depth);
    const nibble = i8x16.splat(15);
    if (depth == DEPTH_1BPP) {
      if (has256Colors) return v128.and(styles, values);
      return v128.and(v128.bitselect(styles, i16x8.shr_u(styles, 4), values), nibble);
    }
    const flips = v128.and(styles, nibble);
    return Pixels.offset(Pixels.mirror(values, flips), v128.xor(styles, flips), depth);
  }
}
