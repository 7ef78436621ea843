/** Frames as PNG files. */

import { convertIndexedToRgb, decode, encode } from "fast-png";
import { counted } from "./english.ts";
import { InputError } from "./errors.ts";
import type { Frame } from "./frames.ts";

/** RGB, three bytes a pixel. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array;
}

/** A screen shows about this many lines, whatever the machine draws. */
const SCREEN_LINES = 480;

/** Every row, one pixel for each of the machine's. */
export function rawPicture(frame: Frame): Picture {
  const rows = Math.min(frame.height, frame.lines);
  return resample(frame, 0, rows, frame.width, rows);
}

/** The rows that a screen shows, in the shape that it shows them. */
export function screenPicture(frame: Frame): Picture {
  const { width, visibleTop, visibleHeight, pixelAspect } = frame;
  const scale = Math.max(Math.round(SCREEN_LINES / visibleHeight), 1);
  return resample(
    frame,
    visibleTop,
    visibleHeight,
    Math.round(width * pixelAspect * scale),
    visibleHeight * scale,
  );
}

export function encodePng(picture: Picture): Uint8Array {
  return encode({ ...picture, channels: 3 });
}

export function decodePng(file: Uint8Array): Picture {
  try {
    const png = decode(file);
    const { width, height } = png;
    if (!png.palette && png.depth !== 8)
      throw new Error(`it has ${counted(png.depth, "bit")} a channel`);
    const source = png.palette ? convertIndexedToRgb(png) : png.data;
    const channels = source.length / (width * height);
    const data = Uint8Array.from(
      { length: width * height * 3 },
      (_, i) => source[Math.floor(i / 3) * channels + (channels < 3 ? 0 : i % 3)],
    );
    return { width, height, data };
  } catch (error) {
    throw new InputError(`it cannot be read as a PNG: ${(error as Error).message}`, {
      cause: error,
    });
  }
}

/** In pixels. */
export function countDifferences(actual: Picture, expected: Picture): number {
  if (actual.width !== expected.width || actual.height !== expected.height) {
    throw new InputError(
      `it is ${expected.width}×${expected.height}, but the frame is ${actual.width}×${actual.height}`,
    );
  }
  const [a, b] = [actual.data, expected.data];
  let count = 0;
  for (let i = 0; i < a.length; i += 3) {
    if (a[i] !== b[i] || a[i + 1] !== b[i + 1] || a[i + 2] !== b[i + 2]) count++;
  }
  return count;
}

/** Rows are repeated. A column that straddles two pixels blends them, so that all look equally wide. */
function resample(frame: Frame, top: number, rows: number, width: number, height: number): Picture {
  const data = new Uint8Array(width * height * 3);
  const step = frame.width / width;
  for (let y = 0, out = 0; y < height; y++) {
    const row = (top + Math.floor((y * rows) / height)) * frame.width;
    for (let x = 0; x < width; x++) {
      const left = Math.floor(x * step);
      const share = Math.min((left + 1) / step - x, 1);
      const right = Math.min(left + 1, frame.width - 1);
      for (let channel = 0; channel < 3; channel++) {
        const [a, b] = [
          frame.pixels[(row + left) * 4 + channel],
          frame.pixels[(row + right) * 4 + channel],
        ];
        data[out++] = Math.round(a * share + b * (1 - share));
      }
    }
  }
  return { width, height, data };
}
