/** An animated GIF that plays at the machine's own speed. */

import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type Picture, screenPicture } from "../../../web/emulator/picture.ts";
import type { Take } from "../../../web/emulator/recorders.ts";
import { type Recording, Spool } from "./spool.ts";

/** What we use of gifenc, which has no types. */
interface Gifenc {
  GIFEncoder(options: { auto: false }): {
    writeHeader(): void;
    writeFrame(indexes: Uint8Array, width: number, height: number, options: object): void;
    bytesView(): Uint8Array;
  };
  quantize(rgba: Uint8Array, colours: number): number[][];
  applyPalette(rgba: Uint8Array, palette: number[][]): Uint8Array;
}

const gifenc = createRequire(import.meta.url)("gifenc") as Gifenc;

const MOST_COLOURS = 256;
/** In a GIF's hundredths of a second. Viewers show a picture that is any shorter for far longer. */
const SHORTEST = 2;
const LONGEST = 0xffff;
const TRAILER = Uint8Array.of(0x3b);

export class GifRecording implements Recording {
  readonly spool: Spool;
  /** The picture that is showing. Its length is known only when the next one comes. */
  private showing: Picture | undefined;
  /** The first picture's, which all must have. */
  private size: Omit<Picture, "data"> | undefined;
  private seconds = 0;
  private hundredthsWritten = 0;

  constructor(path: string) {
    this.spool = new Spool(path);
  }

  get lack(): string | undefined {
    return this.showing ? undefined : "no frame was recorded";
  }

  add({ frame, frameSeconds = 0 }: Take): void {
    const due = this.hundredthsDue;
    if (this.showing && (frame ? due >= SHORTEST : due >= LONGEST)) {
      this.spool.add(this.encode(this.showing, due));
      this.hundredthsWritten += due;
    }
    if (frame) this.showing = screenPicture(frame);
    this.seconds += frameSeconds;
  }

  writeTo(descriptor: number): void {
    this.spool.writeTo(descriptor);
    writeFileSync(descriptor, this.encode(this.showing!, Math.max(this.hundredthsDue, SHORTEST)));
    writeFileSync(descriptor, TRAILER);
  }

  private get hundredthsDue(): number {
    return Math.min(Math.round(this.seconds * 100) - this.hundredthsWritten, LONGEST);
  }

  private encode(picture: Picture, hundredths: number): Uint8Array {
    const first = this.hundredthsWritten === 0;
    const { width, height } = (this.size ??= { width: picture.width, height: picture.height });
    const { indexes, palette } = indexed(coloursOf(picture, width, height));
    const encoder = gifenc.GIFEncoder({ auto: false });
    if (first) encoder.writeHeader();
    encoder.writeFrame(indexes, width, height, { palette, first, delay: hundredths * 10 });
    return encoder.bytesView();
  }
}

/** A word of RGBA for each pixel. A picture of another size is cut off, or filled out with black. */
function coloursOf(picture: Picture, width: number, height: number): Uint32Array {
  const { data } = picture;
  const colours = new Uint32Array(width * height);
  for (let y = 0; y < Math.min(height, picture.height); y++) {
    for (let x = 0, at = y * picture.width * 3; x < Math.min(width, picture.width); x++, at += 3)
      colours[y * width + x] = data[at] | (data[at + 1] << 8) | (data[at + 2] << 16);
  }
  return colours;
}

/** The colours are exact, unless there are more than a GIF's picture can have. */
function indexed(colours: Uint32Array): { indexes: Uint8Array; palette: number[][] } {
  const numbers = new Map<number, number>();
  const indexes = new Uint8Array(colours.length);
  for (let i = 0; i < colours.length && numbers.size <= MOST_COLOURS; i++) {
    const isRepeat = i > 0 && colours[i] === colours[i - 1];
    if (!isRepeat && !numbers.has(colours[i])) numbers.set(colours[i], numbers.size);
    indexes[i] = isRepeat ? indexes[i - 1] : numbers.get(colours[i])!;
  }
  if (numbers.size <= MOST_COLOURS) {
    const palette = [...numbers.keys()].map((rgb) => [rgb & 0xff, (rgb >> 8) & 0xff, rgb >> 16]);
    return { indexes, palette };
  }
  const rgba = new Uint8Array(colours.buffer);
  const palette = gifenc.quantize(rgba, MOST_COLOURS);
  return { indexes: gifenc.applyPalette(rgba, palette), palette };
}
