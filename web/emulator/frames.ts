/**
 * Reads finished frames from a core's memory. assembly/output/frames.ts is the writer.
 *
 * A core draws only the rows that a buffer lacks. A caller of the public methods may write over the
 * pixels, so those lend the buffer, and the core draws all of it afresh. Our own code only reads,
 * and spares the core that with `peekLatest` and `takeToRead`.
 */

import { FRAME_HEADER_SIZE, FrameExchange, FrameHeader, FRESH } from "../../abi/core.ts";

/** Advanced: a frame as the machine holds it. `Program.frame` gives a copy as RGB. */
export interface Frame {
  /** How many frames had been finished when this one was; 0 before the first. */
  number: number;
  width: number;
  height: number;
  /** The rows that a screen shows. */
  visibleTop: number;
  visibleHeight: number;
  /** Scanlines, blanked ones included. */
  lines: number;
  /** A pixel's width over its height, on screen. */
  pixelAspect: number;
  /** RGBA. This is a view of shared memory, and is drawn over again: copy it to keep it. */
  pixels: Uint8Array;
  /** @internal After `findRepeats`: a number that frames of one machine share only if their pixels are the same. */
  picture?: number;
  /** @internal After `findRepeats`: how many frames in a row, just before this one, had its `picture`. */
  repeats?: number;
}

/** @internal Whether a frame is known to have the pixels of an earlier one, whose `picture` is given. */
export function hasPicture(frame: Pick<Frame, "picture">, picture: number | undefined): boolean {
  return picture !== undefined && frame.picture === picture;
}

/** @internal The rows of a frame that a screen shows, with a word for each pixel. */
export function visiblePixels({ pixels, width, visibleTop, visibleHeight }: Frame): Int32Array {
  const start = pixels.byteOffset + visibleTop * width * 4;
  return new Int32Array(pixels.buffer, start, visibleHeight * width);
}

export class FrameReader {
  private readonly view: DataView;
  private readonly exchange: FrameExchange;
  /** The one field that two threads write, in the form that `Atomics` takes. */
  private readonly ready: Int32Array;

  /** `address` is what the core's `frameExchange` returns. */
  constructor(
    private readonly buffer: ArrayBufferLike,
    address: number,
  ) {
    this.view = new DataView(buffer);
    this.exchange = new FrameExchange(this.view, address);
    this.ready = new Int32Array(buffer, address + FrameExchange.offsets.ready, 1);
  }

  /** For the thread that runs the core: the last finished frame, good until it runs again. */
  latest(): Frame {
    this.lend(this.exchange.latest);
    return this.peekLatest();
  }

  /** @internal As `latest`, for a caller that leaves the pixels as they are. */
  peekLatest(): Frame {
    return this.frameIn(this.exchange.latest);
  }

  /** For one other thread: a frame that it has not had yet, good until it takes another. */
  take(): Frame | undefined {
    const frame = this.takeToRead();
    if (frame) this.lend(this.exchange.front);
    return frame;
  }

  /** @internal As `take`, for a caller that leaves the pixels as they are. */
  takeToRead(): Frame | undefined {
    const { exchange, ready } = this;
    if (!(Atomics.load(ready, 0) & FRESH)) return undefined;
    const taken = Atomics.exchange(ready, 0, exchange.front) & ~FRESH;
    exchange.front = taken;
    return this.frameIn(taken);
  }

  /** For the thread that runs the core: keeps the frames that it finishes from `take`. */
  hold(held: boolean): void {
    this.exchange.held = Number(held);
  }

  /** For the thread that runs the core: lets `take` have the last frame, if it has not had it. */
  offerLatest(): void {
    const { latest } = this.exchange;
    Atomics.compareExchange(this.ready, 0, latest, latest | FRESH);
  }

  /** @internal For the thread that runs the core: has it tell a screen which frames repeat the last. */
  findRepeats(): void {
    this.exchange.findsRepeats = 1;
  }

  /** @internal For the thread that runs the core: gives the last finished frame other pixels. */
  retouch(pixels: Uint8Array): void {
    const { exchange } = this;
    const header = this.headerOf(exchange.latest);
    this.latest().pixels.set(pixels);
    header.picture = ++exchange.pictures;
    header.repeats = 0;
  }

  /** For the thread that runs the core: the pixels of the frame being drawn. */
  partDrawn(): Uint8Array {
    this.lend(this.exchange.back);
    const start = this.addressOf(this.exchange.back) + FRAME_HEADER_SIZE;
    return new Uint8Array(this.buffer, start, this.exchange.bufferSize - FRAME_HEADER_SIZE);
  }

  private lend(index: number): void {
    this.headerOf(index).lent = 1;
  }

  private headerOf(index: number): FrameHeader {
    return new FrameHeader(this.view, this.addressOf(index));
  }

  private addressOf(index: number): number {
    return this.exchange.buffers + index * this.exchange.bufferSize;
  }

  private frameIn(index: number): Frame {
    const address = this.addressOf(index);
    const header = this.headerOf(index);
    const { number, width, height, visibleTop, visibleHeight, lines, pixelAspect } = header;
    const pixels = new Uint8Array(this.buffer, address + FRAME_HEADER_SIZE, width * height * 4);
    const frame = { number, width, height, visibleTop, visibleHeight, lines, pixelAspect, pixels };
    if (!this.exchange.findsRepeats) return frame;
    return { ...frame, picture: header.picture, repeats: header.repeats };
  }
}
