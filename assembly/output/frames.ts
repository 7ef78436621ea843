/**
 * Finished frames, triple-buffered, so that another thread can read one while the next is drawn.
 *
 * The core owns the back buffer and the reader the front one. Each swaps its own with the third,
 * which `ready` names. web/emulator/frames.ts is the reader.
 */

import { requestStop, Stop } from "../cpu/state";
import { describeStruct, FRAME_COUNT } from "../state";

/** Room for a frame's RGBA pixels. Rows follow each other with no gap. */
const MAX_FRAME_PIXELS: i32 = 640 * 480;

export const FRAME_HEADER_SIZE: i32 = 64;
export const BUFFER_COUNT: i32 = 3;
const BUFFER_SIZE: i32 = FRAME_HEADER_SIZE + MAX_FRAME_PIXELS * 4;
/** Set in `ready` until the reader takes the frame. */
export const FRESH: i32 = 4;

@unmanaged
export class FrameExchange {
  ready: i32;
  back: i32;
  front: i32;
  /** The buffer published last. It is never the back one, so the core's own thread may read it. */
  latest: i32;
  buffers: usize;
  bufferSize: i32;
  /** Set by the host while it replays history, whose frames are not offered to the reader. */
  held: i32;
  /** Set by the host if it has a screen, for which it is worth comparing each frame with the last. */
  findsRepeats: i32;
  /** The last `picture` given out. It is no part of the state, so it never goes back. */
  pictures: u32;
}

@unmanaged
export class FrameHeader {
  number: i32;
  width: i32;
  height: i32;
  visibleTop: i32;
  visibleHeight: i32;
  lines: i32;
  pixelAspect: f32;
  /** Frames share this number only if their pixels are the same. */
  picture: u32;
  /** How many frames in a row, just before this one, had its `picture`. */
  repeats: u32;
  /** Set by the host when it gives out the pixels to be written over. No row of them can be reused. */
  lent: i32;
}

@unmanaged
export class FrameCount {
  count: i32;
}

const EXCHANGE = memory.data(offsetof<FrameExchange>(), 16);
const BUFFERS = memory.data(BUFFER_COUNT * BUFFER_SIZE, 16);
const exchange = changetype<FrameExchange>(EXCHANGE);
export const frames = changetype<FrameCount>(FRAME_COUNT);

exchange.ready = exchange.latest = 1;
exchange.front = 2;
exchange.buffers = BUFFERS;
exchange.bufferSize = BUFFER_SIZE;

export function frameExchange(): usize {
  return EXCHANGE;
}

export function describeFrames(): void {
  describeStruct<FrameCount>("frames", FRAME_COUNT);
}

/** The buffer of the frame being drawn. */
export function backIndex(): i32 {
  return exchange.back;
}

/** The buffer of the last finished frame. */
export function latestIndex(): i32 {
  return exchange.latest;
}

export function isLent(buffer: i32): bool {
  return headerOf(buffer).lent != 0;
}

/** Call after publishing. Ends any loan of the new back buffer, and tells whether there was one. */
export function reclaimBackBuffer(): bool {
  const wasLent = isLent(exchange.back);
  headerOf(exchange.back).lent = 0;
  return wasLent;
}

export function pixelsOf(buffer: i32): usize {
  return BUFFERS + buffer * BUFFER_SIZE + FRAME_HEADER_SIZE;
}

/** The pixels of the frame being drawn. */
export function backBuffer(): usize {
  return pixelsOf(exchange.back);
}

/**
 * Hands over the back buffer and ends the run. A screen shows `visibleHeight` of its rows from
 * `visibleTop`, with pixels `pixelAspect` times as wide as high. `lines` counts blanked ones too.
 * `isRepeat` promises that its pixels are those of the last frame, which saves comparing them.
 */
export function publishFrame(
  width: i32,
  height: i32,
  visibleTop: i32,
  visibleHeight: i32,
  lines: i32,
  pixelAspect: f32,
  isRepeat: bool = false,
): void {
  const header = headerOf(exchange.back);
  header.number = ++frames.count;
  header.width = width;
  header.height = height;
  header.visibleTop = visibleTop;
  header.visibleHeight = visibleHeight;
  header.lines = lines;
  header.pixelAspect = pixelAspect;
  const last = headerOf(exchange.latest);
  if (exchange.findsRepeats && !exchange.held && !isRepeat) isRepeat = looksTheSame(header, last);
  header.picture = isRepeat ? last.picture : ++exchange.pictures;
  header.repeats = isRepeat ? last.repeats + 1 : 0;
  exchange.latest = exchange.back;
  const offered = exchange.back | (exchange.held ? 0 : FRESH);
  exchange.back = atomic.xchg<i32>(EXCHANGE, offered, offsetof<FrameExchange>("ready")) & ~FRESH;
  requestStop(Stop.Frame);
}

function headerOf(buffer: i32): FrameHeader {
  return changetype<FrameHeader>(pixelsOf(buffer) - FRAME_HEADER_SIZE);
}

/** Every machine's rows are a whole number of vectors long. */
function looksTheSame(a: FrameHeader, b: FrameHeader): bool {
  if (a.width != b.width || a.height != b.height || a.pixelAspect != b.pixelAspect) return false;
  if (a.visibleTop != b.visibleTop || a.visibleHeight != b.visibleHeight) return false;
  const length = <usize>(a.width * a.height * 4);
  for (let at: usize = 0; at < length; at += 16) {
    const first = v128.load(changetype<usize>(a) + at, FRAME_HEADER_SIZE);
    const second = v128.load(changetype<usize>(b) + at, FRAME_HEADER_SIZE);
    if (v128.any_true(v128.xor(first, second))) return false;
  }
  return true;
}
