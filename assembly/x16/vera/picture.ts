/** The monitor: where composed rows go, and how fields become frames of 640 by 480. */

import {
  backBuffer,
  backIndex,
  isLent,
  latestIndex,
  pixelsOf,
  publishFrame,
  reclaimBackBuffer,
} from "../../output/frames";
import { Output } from "../../output/unseen";
import { OPAQUE_BLACK } from "./palette";
import { claimCopy, forgetBuffer, repeatsLatest, tearRow } from "./rows";
import { beam, composer, PROGRESSIVE_240P, SCREEN_HEIGHT, SCREEN_WIDTH } from "./state";
import { isInterlaced, VGA_LINES } from "./timing";

const ROW_BYTES = SCREEN_WIDTH * 4;

export function rowAddress(row: i32): usize {
  return backBuffer() + row * ROW_BYTES;
}

export function fillPixels(target: usize, count: i32, rgba: u32): void {
  const four = i32x4.splat(rgba);
  for (; count >= 4; count -= 4, target += 16) v128.store(target, four);
  for (; count > 0; count--, target += 4) store<u32>(target, rgba);
}

export function blankPicture(): void {
  fillPixels(backBuffer(), SCREEN_WIDTH * SCREEN_HEIGHT, OPAQUE_BLACK);
  forgetBuffer(backIndex());
}

export function publishPicture(tick: i64): void {
  if (isLent(latestIndex())) forgetBuffer(latestIndex());
  if (!Output.unseen) finishPicture();
  beam.publishedTick = tick;
  publishFrame(SCREEN_WIDTH, SCREEN_HEIGHT, 0, SCREEN_HEIGHT, VGA_LINES, 1, repeatsLatest());
  if (reclaimBackBuffer()) forgetBuffer(backIndex());
  tearRow();
}

function finishPicture(): void {
  if (beam.syncLost) blankPicture();
  else if (isInterlaced()) fillOtherField();
}

/** Interlace leaves the last field glowing between the new rows; 240p has only the new ones. */
function fillOtherField(): void {
  const progressive = composer.video & PROGRESSIVE_240P;
  const buffer = progressive ? backIndex() : latestIndex();
  for (let row = i32(!composer.currentField); row < SCREEN_HEIGHT; row += 2) {
    const sourceRow = progressive ? row ^ 1 : row;
    if (!claimCopy(row, buffer, sourceRow)) continue;
    memory.copy(rowAddress(row), pixelsOf(buffer) + sourceRow * ROW_BYTES, ROW_BYTES);
  }
}
