/**
 * The composer stacks the line buffers by priority, scales them into the active area, surrounds
 * that with the border and looks the colours up. It works in spans between register writes, which
 * is nearly always one span a line, and passes over those that the frame buffer already holds.
 */

import { Output } from "../../output/unseen";
import { colorOf, lookUpColors } from "./colors";
import { LayerLine } from "./layer-lines";
import { fillPixels, rowAddress } from "./picture";
import { claimSpan, spoilRow } from "./rows";
import { blockOf } from "./sprites";
import {
  beam,
  composer,
  displayBuffers,
  layer0,
  LAYER0_ENABLE,
  layer1,
  LAYER1_ENABLE,
  LINE_STRIDE,
  SCALE_SHIFT,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  SPRITE_COLORS,
  SPRITE_FLAGS,
  SPRITES_ENABLE,
  spriteUnit,
} from "./state";
import { isInterlaced, VGA_LINE_TICKS } from "./timing";

/** The column counter runs on through horizontal blanking, up to here. */
export const LINE_END = VGA_LINE_TICKS - 1;

/** The scaled column counter stops once it has reached this. */
const SCALED_END = SCREEN_WIDTH << SCALE_SHIFT;

/** Stands in for a disabled plane. */
const TRANSPARENT = memory.data(LINE_STRIDE, 16);
/** The palette indices of the stacked planes, before scaling. */
const STACKED = memory.data(LINE_STRIDE, 64);

/** Composes the current line up to, but not including, pixel `end`. */
export function composeTo(end: i32): void {
  const start = beam.x;
  if (end <= start) return;
  beam.x = end;

  const left = min(max(<i32>composer.hstart * 4, start), end);
  const right = min(max(<i32>composer.hstop * 4, left), end);
  if (beam.line < SCREEN_HEIGHT && start < SCREEN_WIDTH && !Output.unseen) {
    const active = beam.line >= <i32>composer.vstart * 2 && beam.line < <i32>composer.vstop * 2;
    const planes = active ? composer.video : 0;
    if (claimSpan(start, end, planes)) drawSpan(start, left, active ? right : left, end);
  }
  composer.scaledX += movingPixels(right - left) * scaleStep();
}

/** Interlaced modes add half of HSCALE twice a pixel, which loses its lowest bit. */
function scaleStep(): i32 {
  return composer.hscale & ~i32(isInterlaced());
}

/** How many of the next `count` active pixels move the scaled column counter. */
function movingPixels(count: i32): i32 {
  const step = scaleStep();
  const room = SCALED_END - composer.scaledX;
  if (room <= 0) return 0;
  return count * step <= room ? count : (room + step - 1) / step;
}

function drawSpan(start: i32, left: i32, right: i32, end: i32): void {
  const row = rowAddress(beam.line);
  drawBorder(row, start, left);
  const count = min(right, SCREEN_WIDTH) - left;
  if (count > 0) drawActive(row + left * 4, count);
  drawBorder(row, right, end);
}

function drawBorder(row: usize, start: i32, end: i32): void {
  const count = min(end, SCREEN_WIDTH) - start;
  if (count > 0) fillPixels(row + start * 4, count, colorOf(composer.border));
}

function drawActive(target: usize, count: i32): void {
  const step = scaleStep();
  const position = composer.scaledX;
  const moving = movingPixels(count);
  const first = position >> SCALE_SHIFT;
  const last = (position + min(moving, count - 1) * step) >> SCALE_SHIFT;
  if (last >= SCREEN_WIDTH) overshoot();
  stackPlanes(first, last);

  lookUpColors(target, STACKED, position, step, moving);
  if (moving < count) {
    fillPixels(target + moving * 4, count - moving, colorOf(load<u8>(STACKED + last)));
  }
}

/** Past the end of the line, the composer reads the buffers' own margins, which have no version. */
function overshoot(): void {
  LayerLine.displayed(layer0).settle();
  LayerLine.displayed(layer1).settle();
  spoilRow();
}

/** Stacks the two layers, and then once more with the sprites, in the blocks that have any. */
function stackPlanes(first: i32, last: i32): void {
  const buffers = displayBuffers();
  const back = composer.video & LAYER0_ENABLE ? LayerLine.displayed(layer0).pixels : TRANSPARENT;
  const front = composer.video & LAYER1_ENABLE ? LayerLine.displayed(layer1).pixels : TRANSPARENT;
  for (let x = (<usize>first) & ~31; x <= <usize>last; x += 32) {
    const behind = back + x;
    const inFront = front + x;
    v128.store(x, over(v128.load(inFront), v128.load(behind)), STACKED);
    v128.store(x, over(v128.load(inFront, 16), v128.load(behind, 16)), STACKED + 16);
  }
  if (!(composer.video & SPRITES_ENABLE)) return;

  const unerased: u64 = last >= SCREEN_WIDTH ? blockOf(SCREEN_WIDTH) : 0;
  for (let blocks = spriteUnit.displayedBlocks | unerased; blocks; blocks &= blocks - 1) {
    const x = (<usize>ctz(blocks)) << 4;
    v128.store(x, stackSprites(buffers + x, v128.load(back + x), v128.load(front + x)), STACKED);
  }
}

function isClear(indices: v128): v128 {
  return i8x16.eq(indices, i8x16.splat(0));
}

function over(front: v128, back: v128): v128 {
  return v128.or(front, v128.and(back, isClear(front)));
}

/** From back to front: sprites of Z depth 1, layer 0, depth 2, layer 1, depth 3. */
function stackSprites(block: usize, back: v128, front: v128): v128 {
  const flags = v128.load(block, SPRITE_FLAGS);
  const overLayer0 = v128.or(i8x16.gt_s(flags, i8x16.splat(0x1f)), isClear(back));
  const overLayer1 = v128.or(i8x16.gt_s(flags, i8x16.splat(0x2f)), isClear(front));
  const lower = v128.bitselect(v128.load(block, SPRITE_COLORS), back, overLayer0);
  return v128.bitselect(lower, front, overLayer1);
}
