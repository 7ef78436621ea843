/**
 * Sends a frame as its differences from the last one that was sent.
 *
 * After the frame's measurements, each row is a start and an end, and the pixels between them. A row
 * may instead repeat the one above, as every other row of a 320 by 240 game does. This is quick to
 * find, and leaves little for the socket's own compression to go through.
 */

import { type Frame, visiblePixels } from "../frames.ts";

const MEASUREMENTS = ["number", "width", "visibleHeight", "lines", "pixelAspect"] as const;
const HEADER_WORDS = MEASUREMENTS.length * 2;
/** In place of a row's start and end, which are the two halves of one word. */
const AS_ABOVE = -1;

type Measurements = Pick<Frame, (typeof MEASUREMENTS)[number]>;

/** The picture that the far end has. Both ends start it black whenever its size changes. */
class Shown {
  pixels = new Int32Array(0);
  private width = 0;

  fit({ width, visibleHeight }: Measurements): Int32Array {
    if (width !== this.width || width * visibleHeight !== this.pixels.length)
      this.pixels = new Int32Array(width * visibleHeight);
    this.width = width;
    return this.pixels;
  }
}

export class PictureEncoder {
  private readonly shown = new Shown();
  private words = new Int32Array(0);

  /** The result is good until the next call. */
  encode(frame: Frame): Uint8Array {
    const { width, visibleHeight } = frame;
    const [pixels, shown] = [visiblePixels(frame), this.shown.fit(frame)];
    const mostWords = HEADER_WORDS + visibleHeight + pixels.length;
    if (this.words.length < mostWords) this.words = new Int32Array(mostWords);
    const { words } = this;
    new Float64Array(words.buffer, 0, MEASUREMENTS.length).set(MEASUREMENTS.map((m) => frame[m]));
    let count = HEADER_WORDS;
    for (let row = 0; row < pixels.length; row += width) {
      let [start, end] = [0, width];
      while (start < end && pixels[row + start] === shown[row + start]) start++;
      while (start < end && pixels[row + end - 1] === shown[row + end - 1]) end--;
      if (start < end && repeatsRowAbove(pixels, row, width)) {
        words[count++] = AS_ABOVE;
      } else {
        words[count++] = start | (end << 16);
        words.set(pixels.subarray(row + start, row + end), count);
        count += end - start;
      }
    }
    shown.set(pixels);
    return new Uint8Array(words.buffer, 0, count * 4);
  }
}

export class PictureDecoder {
  private readonly shown = new Shown();

  /** The frame's pixels are drawn over by the next call. */
  decode(buffer: ArrayBuffer): Frame {
    const header = new Float64Array(buffer, 0, MEASUREMENTS.length);
    const size = Object.fromEntries(MEASUREMENTS.map((m, i) => [m, header[i]])) as Measurements;
    const [words, pixels] = [new Int32Array(buffer), this.shown.fit(size)];
    let at = HEADER_WORDS;
    for (let row = 0; row < pixels.length; row += size.width) {
      const span = words[at++];
      if (span === AS_ABOVE) {
        pixels.copyWithin(row, row - size.width, row);
      } else {
        const [start, end] = [span & 0xffff, span >> 16];
        pixels.set(words.subarray(at, (at += end - start)), row + start);
      }
    }
    const height = size.visibleHeight;
    return { ...size, height, visibleTop: 0, pixels: new Uint8Array(pixels.buffer) };
  }
}

function repeatsRowAbove(pixels: Int32Array, row: number, width: number): boolean {
  if (row === 0) return false;
  for (let i = row; i < row + width; i++) if (pixels[i] !== pixels[i - width]) return false;
  return true;
}
