/** Takes samples from a ring to the sound card's rate. It never clicks as it starts, stops or jumps. */

import type { AudioReader } from "../../emulator/audio-ring.ts";
import { PHASES, sincFilter, TAPS } from "./sinc-filter.ts";

/** A step in the level dies away by this factor each sample. */
export const DECAY = 0.995;
export const FULL_SCALE = 32768;

export type Ring = Pick<
  AudioReader,
  "capacity" | "samples" | "position" | "published" | "available"
>;

export type Channels = [left: Float32Array, right: Float32Array];

export class Resampler {
  private ratio = 1;
  private filter = sincFilter(this.ratio);
  private fraction = 0;
  private hasJumped = false;
  /** For each channel: the last level given out, and what is left of the step at the last jump. */
  private readonly levels = [0, 0];
  private readonly steps = [0, 0];

  constructor(private readonly ring: Ring) {}

  /** Goes on from `position`. `ratio` is about how many of the ring's samples make one of the card's. */
  jump(position: number, ratio: number): void {
    if (ratio !== this.ratio) this.filter = sincFilter((this.ratio = ratio));
    this.ring.position = position | 0;
    this.hasJumped = true;
  }

  /** How many samples `fill` could give. */
  mostAt(stride: number): number {
    return Math.floor((this.ring.available - TAPS - 1) / stride);
  }

  /** Moves `stride` through the ring for each sample. Returns how many of the ring's it used up. */
  fill(channels: Channels, stride: number): number {
    const { ring } = this;
    for (let side = 0; side < 2; side++) {
      this.interpolate(channels[side], side, stride);
      this.smoothStep(channels[side], side);
    }
    this.hasJumped = false;
    const end = this.fraction + channels[0].length * stride;
    const used = Math.floor(end);
    this.fraction = end - used;
    ring.position = (ring.position + used) | 0;
    return used;
  }

  fadeOut(channels: Channels): void {
    for (let side = 0; side < 2; side++) {
      channels[side].fill(0);
      this.levels[side] = addDecaying(channels[side], this.levels[side]);
    }
  }

  private interpolate(output: Float32Array, side: number, stride: number): void {
    const { filter, fraction } = this;
    const { samples, position, capacity } = this.ring;
    for (let i = 0; i < output.length; i++) {
      const offset = fraction + i * stride;
      const whole = Math.floor(offset);
      const weights = Math.floor((offset - whole) * PHASES) * TAPS;
      let sum = 0;
      for (let tap = 0; tap < TAPS; tap++)
        sum +=
          samples[((position + whole + tap) & (capacity - 1)) * 2 + side] * filter[weights + tap];
      output[i] = sum / FULL_SCALE;
    }
  }

  private smoothStep(output: Float32Array, side: number): void {
    const step = this.hasJumped ? this.levels[side] - output[0] : this.steps[side];
    this.steps[side] = addDecaying(output, step);
    this.levels[side] = output[output.length - 1];
  }
}

/** Returns what is left of `level`. */
function addDecaying(output: Float32Array, level: number): number {
  for (let i = 0; i < output.length; i++) output[i] += level *= DECAY;
  // Left to itself it would stick among the denormal numbers, which are slow.
  return Math.abs(level) * FULL_SCALE < 0.01 ? 0 : level;
}
