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
}

@unmanaged
export class FrameCount {
  count: i32;
}

const EXCHANGE = memory.data(offsetof<FrameExchange>(), 16);
const BUFFERS = memory.data(3 * BUFFER_SIZE, 16);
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

/** The pixels of the frame being drawn. */
export function backBuffer(): usize {
  return BUFFERS + exchange.back * BUFFER_SIZE + FRAME_HEADER_SIZE;
}

/** The pixels of the last finished frame. */
export function latestBuffer(): usize {
  return BUFFERS + exchange.latest * BUFFER_SIZE + FRAME_HEADER_SIZE;
}

/**
 * Hands over the back buffer and ends the run. A screen shows `visibleHeight` of its rows from
 * `visibleTop`, with pixels `pixelAspect` times as wide as high. `lines` counts blanked ones too.
 */
export function publishFrame(
  width: i32,
  height: i32,
  visibleTop: i32,
  visibleHeight: i32,
  lines: i32,
  pixelAspect: f32,
): void {
  const header = changetype<FrameHeader>(backBuffer() - FRAME_HEADER_SIZE);
  header.number = ++frames.count;
  header.width = width;
  header.height = height;
  header.visibleTop = visibleTop;
  header.visibleHeight = visibleHeight;
  header.lines = lines;
  header.pixelAspect = pixelAspect;
  exchange.latest = exchange.back;
  const offered = exchange.back | (exchange.held ? 0 : FRESH);
  exchange.back = atomic.xchg<i32>(EXCHANGE, offered, offsetof<FrameExchange>("ready")) & ~FRESH;
  requestStop(Stop.Frame);
}
