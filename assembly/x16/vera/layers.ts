/**
 * The two layer renderers. Each turns one line of text, tiles or bitmap into 640 palette indices.
 *
 * The chip takes most of a line over this, reading its registers as it goes. Here the line is drawn
 * as it starts, and a write to a scroll or base register redraws the part not yet fetched.
 */

import { Output } from "../../output/unseen";
import { LayerLine } from "./layer-lines";
import { CachedLine, KEPT_WIDTH, Pages, SCROLL_ROOM } from "./line-cache";
import { DEPTH_1BPP, DEPTH_2BPP, DEPTH_4BPP, Pixels } from "./pixels";
import {
  composer,
  Layer,
  layer0,
  LAYER0_ENABLE,
  layer1,
  LAYER1_ENABLE,
  SCREEN_WIDTH,
  VRAM,
  VRAM_MASK,
} from "./state";
import { drawTiles, pagesOfTiles } from "./tiles";

export function renderLayers(): void {
  stopLayers();
  if (composer.video & LAYER0_ENABLE) renderLayer(layer0);
  if (composer.video & LAYER1_ENABLE) renderLayer(layer1);
}

export function stopLayers(): void {
  layer0.rendering = false;
  layer1.rendering = false;
}

function renderLayer(layer: Layer): void {
  latch(layer, SCREEN_WIDTH);
  if (Output.unseen) return;
  const cached = CachedLine.of(layer);
  if (!cached.isGoodFor(layer)) {
    cached.claim(layer);
    if (!layer.isBitmap) {
      Pages.read = u64.MAX_VALUE;
      return drawLayer(layer, 0, SCREEN_WIDTH);
    }
  }
  if (!cached.hasPixels) fillCache(cached, layer);
  Pages.read |= cached.pages;
  const overhang = layer.isBitmap ? 0 : layer.fineScroll;
  LayerLine.rendered(layer).borrow(cached, cached.offsetFor(layer), overhang);
}

/** No buffer can be borrowing from the entry, since nothing spoils a line within one catch-up. */
function fillCache(cached: CachedLine, layer: Layer): void {
  const pixels = cached.pixels;
  if (layer.isBitmap) {
    drawBitmap(layer, pixels, pixels + SCREEN_WIDTH, 0);
    cached.keep(layer, pagesOfBitmap(layer));
  } else {
    const first = -SCROLL_ROOM >> layer.widthShift;
    drawTiles(layer, pixels, pixels + KEPT_WIDTH, first);
    cached.keep(layer, pagesOfTiles(layer, first, KEPT_WIDTH));
  }
}

/** Starts a layer in mid-line, when there is time for only the first `width` pixels. */
export function startLayer(layer: Layer, width: i32): void {
  latch(layer, width);
  drawLayer(layer, 0, width);
}

/** Takes what the renderer reads only as it starts. */
function latch(layer: Layer, width: i32): void {
  layer.rendering = width == SCREEN_WIDTH;
  layer.fineScroll = <u8>((<i32>layer.hscroll) & ((1 << layer.widthShift) - 1));
  const bitmapLineBytes = 5 << (layer.widthShift + layer.depth);
  layer.bitmapAddress = layer.tileAddress + composer.sourceLine * bitmapLineBytes;
}

/** A line of bitmap is shorter than a page. */
function pagesOfBitmap(layer: Layer): u64 {
  const length = (SCREEN_WIDTH / 8) << layer.depth;
  return Pages.of(layer.bitmapAddress) | Pages.of(layer.bitmapAddress + length - 1);
}

/** Applies a changed register from a tile onwards, or from a run of 16 pixels of bitmap. */
export function redrawLayer(layer: Layer, firstStep: i32): void {
  drawLayer(layer, firstStep, SCREEN_WIDTH);
}

function drawLayer(layer: Layer, firstStep: i32, width: i32): void {
  if (Output.unseen) return;
  const rendered = LayerLine.rendered(layer);
  rendered.renew();
  const line = rendered.buffer;
  const end = line + width;
  const target =
    line + (layer.isBitmap ? firstStep * 16 : (firstStep << layer.widthShift) - layer.fineScroll);
  if (target >= end) return;
  const beyond = v128.load(end);
  if (layer.isBitmap) drawBitmap(layer, target, end, firstStep);
  else drawTiles(layer, target, end, firstStep);
  v128.store(end, beyond);
}

function drawBitmap(layer: Layer, target: usize, end: usize, firstRun: i32): void {
  switch (layer.depth) {
    case DEPTH_1BPP:
      return paintBitmap<u8>(layer, target, end, firstRun);
    case DEPTH_2BPP:
      return paintBitmap<u16>(layer, target, end, firstRun);
    case DEPTH_4BPP:
      return paintBitmap<u32>(layer, target, end, firstRun);
    default:
      return paintBitmap<u64>(layer, target, end, firstRun);
  }
}

/**
 * `Eight` is the integer that holds eight pixels. A line is always 640 pixels, so a bitmap of 320
 * runs on into its next line.
 */
function paintBitmap<Eight>(layer: Layer, target: usize, end: usize, firstRun: i32): void {
  const depth = <i32>alignof<Eight>();
  const runBytes = 2 << depth;
  const offset = (((<i32>layer.hscroll) >> 4) & 0xf0) | (layer.has256Colors ? 0x80 : 0);
  const offsets = i8x16.splat(<i8>offset);
  let address = layer.bitmapAddress + firstRun * runBytes;
  do {
    const values = Pixels.unpack(v128.load(address & VRAM_MASK, VRAM), depth);
    // The palette offset skips every 1 bpp mode, bitmaps included.
    if (depth == DEPTH_1BPP) v128.store(target, i8x16.neg(values));
    else v128.store(target, Pixels.offset(values, offsets, depth));
    address += runBytes;
  } while ((target += 16) < end);
}
