/**
 * Sends a frame as its differences from the last one that was sent.
 *
 * After the frame's measurements, each row is a start and an end, and the pixels between them. A row
 * may instead repeat the one above, as every other row of a 320 by 240 game does. A pixel is a byte,
 * which counts among the colours that have come so far. All this is quick to find, and leaves little
 * to compress. A frame that is known to repeat the last has no rows at all.
 */

import { type Frame, hasPicture, visiblePixels } from "../frames.ts";

const MEASUREMENTS = [
  "number",
  "width",
  "visibleHeight",
  "lines",
  "pixelAspect",
  "picture",
  "repeats",
] as const;
const HEADER_BYTES = MEASUREMENTS.length * 8;
/** In place of a row's start and end, which are the two halves of one word. */
const AS_ABOVE = -1;
/** In place of a pixel, with its colour after it. Once every number is taken, they start again. */
const NEW_COLOUR = 255;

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
  private readonly colours = new Map<number, number>();
  private output = new DataView(new ArrayBuffer(0));
  private length = 0;
  private picture: number | undefined;

  /** The result is good until the next call. */
  encode(frame: Frame): Uint8Array {
    const { width, visibleHeight } = frame;
    const [pixels, shown] = [visiblePixels(frame), this.shown.fit(frame)];
    const mostBytes = HEADER_BYTES + visibleHeight * 4 + pixels.length * 5;
    if (this.output.byteLength < mostBytes) this.output = new DataView(new ArrayBuffer(mostBytes));
    MEASUREMENTS.forEach((name, i) => this.output.setFloat64(i * 8, frame[name] ?? NaN));
    this.length = HEADER_BYTES;
    if (!hasPicture(frame, this.picture)) this.putRows(pixels, shown, width);
    this.picture = frame.picture;
    return new Uint8Array(this.output.buffer, 0, this.length);
  }

  private putRows(pixels: Int32Array, shown: Int32Array, width: number): void {
    this.colours.clear();
    for (let row = 0; row < pixels.length; row += width) {
      let [start, end] = [0, width];
      while (start < end && pixels[row + start] === shown[row + start]) start++;
      while (start < end && pixels[row + end - 1] === shown[row + end - 1]) end--;
      if (start < end && repeatsRowAbove(pixels, row, width)) {
        this.putWord(AS_ABOVE);
      } else {
        this.putWord(start | (end << 16));
        this.putPixels(pixels.subarray(row + start, row + end));
      }
    }
    shown.set(pixels);
  }

  private putPixels(pixels: Int32Array): void {
    const { colours, output } = this;
    let number: number | undefined;
    for (let i = 0; i < pixels.length; i++) {
      if (number === undefined || pixels[i] !== pixels[i - 1]) number = colours.get(pixels[i]);
      output.setUint8(this.length++, number ?? NEW_COLOUR);
      if (number !== undefined) continue;
      if (colours.size === NEW_COLOUR) colours.clear();
      colours.set(pixels[i], colours.size);
      this.putWord(pixels[i]);
    }
  }

  private putWord(word: number): void {
    this.output.setInt32(this.length, word);
    this.length += 4;
  }
}

export class PictureDecoder {
  private readonly shown = new Shown();

  /** The frame's pixels are drawn over by the next call. */
  decode(buffer: ArrayBuffer): Frame {
    const input = new DataView(buffer);
    const measured = MEASUREMENTS.map((name, i) => [name, input.getFloat64(i * 8)]);
    const size = Object.fromEntries(measured) as Measurements;
    const pixels = this.shown.fit(size);
    const colours = new Int32Array(NEW_COLOUR);
    let [at, count] = [HEADER_BYTES, 0];
    const takeWord = (): number => input.getInt32((at += 4) - 4);
    for (let row = 0; at < buffer.byteLength; row += size.width) {
      const span = takeWord();
      if (span === AS_ABOVE) {
        pixels.copyWithin(row, row - size.width, row);
        continue;
      }
      for (let i = row + (span & 0xffff); i < row + (span >> 16); i++) {
        let number = input.getUint8(at++);
        if (number === NEW_COLOUR) colours[(number = count++ % NEW_COLOUR)] = takeWord();
        pixels[i] = colours[number];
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
