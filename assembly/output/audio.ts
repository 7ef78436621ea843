/**
 * Finished sound, in a ring of 16-bit stereo samples.
 *
 * The core only ever counts up and never waits. Each reader keeps its own place, and one that
 * falls a whole ring behind loses samples. web/emulator/audio-ring.ts is the reader.
 */

const CAPACITY: i32 = 16384;

@unmanaged
export class AudioRing {
  /** How many samples readers may see. It wraps at 2^32. */
  published: i32;
  capacity: i32;
  samples: usize;
  written: i32;
}

const RING = memory.data(offsetof<AudioRing>(), 16);
const SAMPLES = memory.data(CAPACITY * 4, 16);
const ring = changetype<AudioRing>(RING);

ring.capacity = CAPACITY;
ring.samples = SAMPLES;

export function audioRing(): usize {
  return RING;
}

/** Adds one sample. Both channels must already fit in 16 signed bits. */
export function pushSample(left: i32, right: i32): void {
  store<i32>((ring.written++ & (CAPACITY - 1)) << 2, (left & 0xffff) | (right << 16), SAMPLES);
}

/** Adds `count` samples that lie at `source` as they would in the ring, and are fewer than it holds. */
export function pushSamples(source: usize, count: i32): void {
  const start = ring.written & (CAPACITY - 1);
  const beforeWrap = min(count, CAPACITY - start);
  memory.copy(SAMPLES + (start << 2), source, beforeWrap << 2);
  memory.copy(SAMPLES, source + (beforeWrap << 2), (count - beforeWrap) << 2);
  ring.written += count;
}

/** Shows readers the samples pushed so far. The host calls it after each run. */
export function publishAudio(): void {
  atomic.store<i32>(RING, ring.written, offsetof<AudioRing>("published"));
}
