/** The monitor: where composed rows go, and how fields become frames of 640 by 480. */

import { backBuffer, latestBuffer, publishFrame } from "../../output/frames";
import { OPAQUE_BLACK } from "./palette";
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
}

export function publishPicture(tick: i64): void {
  if (beam.syncLost) blankPicture();
  else if (isInterlaced()) fillOtherField();
  beam.publishedTick = tick;
  publishFrame(SCREEN_WIDTH, SCREEN_HEIGHT, 0, SCREEN_HEIGHT, VGA_LINES, 1);
}

/** Interlace leaves the last field glowing between the new rows; 240p has only the new ones. */
function fillOtherField(): void {
  const progressive = composer.video & PROGRESSIVE_240P;
  for (let row = i32(!composer.currentField); row < SCREEN_HEIGHT; row += 2) {
    const source = progressive ? rowAddress(row ^ 1) : latestBuffer() + row * ROW_BYTES;
    memory.copy(rowAddress(row), source, ROW_BYTES);
  }
}
