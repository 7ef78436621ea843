/**
 * The last few pictures, which the worker writes. Where memory is shared, the page reads them here.
 *
 * The page takes only the newest frame at each repaint. On a 30 Hz display, or while it is busy, it
 * would never see what a game draws on the frames between, which is just what flicker is made of.
 */

import { type Frame, visiblePixels } from "../../emulator/frames.ts";
import { sharableBuffer } from "../sharing.ts";

/** Enough for the phosphor to look back over, with as many again for the worker to run ahead into. */
const SLOTS = 12;
/** Room for the tallest picture of a machine that races the beam. */
const SLOT_PIXELS = 160 * 312;
/** A slot begins with its frame's number, which is 0 while it holds none, and its count of pixels. */
const HEADER_WORDS = 2;
const SLOT_WORDS = HEADER_WORDS + SLOT_PIXELS;

export interface PastPictures {
  /** The visible pixels of frame `last` and of those before it, newest first: `count` at most. */
  upTo(last: number, count: number): Int32Array[];
}

export class RecentFrames implements PastPictures {
  private readonly words: Int32Array;
  private newest = 0;

  constructor(readonly buffer: ArrayBufferLike = sharableBuffer(SLOTS * SLOT_WORDS * 4)) {
    this.words = new Int32Array(buffer);
  }

  /** For the worker, after each run. A frame that is already there costs nothing. */
  add(frame: Frame): void {
    const { words } = this;
    if (frame.number === this.newest) return;
    // Those that a jump ahead passes over may be here from a future that has been dropped.
    if (frame.number > this.newest + 1)
      for (let slot = 0; slot < SLOTS; slot++) Atomics.store(words, slot * SLOT_WORDS, 0);
    this.newest = frame.number;
    const start = startOf(frame.number);
    const pixels = visiblePixels(frame);
    Atomics.store(words, start, 0);
    words[start + 1] = pixels.length;
    words.set(pixels, start + HEADER_WORDS);
    Atomics.store(words, start, frame.number);
  }

  upTo(last: number, count: number): Int32Array[] {
    const { words } = this;
    const pictures: Int32Array[] = [];
    for (let number = last; number > Math.max(0, last - count); number--) {
      const start = startOf(number);
      if (Atomics.load(words, start) !== number) break;
      pictures.push(words.subarray(start + HEADER_WORDS, start + HEADER_WORDS + words[start + 1]));
    }
    return pictures;
  }
}

function startOf(frameNumber: number): number {
  return (frameNumber % SLOTS) * SLOT_WORDS;
}
