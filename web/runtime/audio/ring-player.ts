/**
 * Plays a core's ring of samples at the sound card's rate.
 *
 * The machine keeps time by the monotonic clock and the sound card by its own crystal, and the two
 * drift apart. So the player reads up to 1% faster or slower, to hold the sound that is waiting
 * at a set length. The delay therefore never grows.
 */

import type { AudioReader } from "../../emulator/audio-ring.ts";
import type { AudioGauges } from "./gauges.ts";
import { PHASES, sincFilter, TAPS } from "./sinc-filter.ts";

/** Sound comes a frame at a time, so just after a frame this much more than the mean is waiting. */
const HALF_FRAME_SECONDS = 0.008;
/** With this much more than the target waiting, steering would take too long. */
const EXCESS_SECONDS = 0.019;
const MOST_STEERING = 0.01;
/** The change of rate for each second by which the mean is off its target. */
const STEERING_PER_SECOND = 0.5;
/** The time over which the waiting sound is averaged. */
const MEAN_SECONDS = 0.5;
/** When the sound stops, the last level dies away by this factor each sample, to avoid a click. */
const DECAY = 0.995;
const FULL_SCALE = 32768;

export type Ring = Pick<
  AudioReader,
  "capacity" | "samples" | "position" | "published" | "available"
>;

export class RingPlayer {
  private readonly filter: Float32Array;
  private playing = false;
  private fraction = 0;
  private meanSeconds = 0;
  private lastLeft = 0;
  private lastRight = 0;

  /** `targetSeconds` is how much sound should be waiting, on average. */
  constructor(
    private readonly ring: Ring,
    private readonly gauges: AudioGauges,
    private readonly outputRate: number,
    public targetSeconds: number,
    private readonly excessSeconds: number = EXCESS_SECONDS,
  ) {
    this.filter = sincFilter(gauges.get("sampleRate") / outputRate);
  }

  render(left: Float32Array, right: Float32Array): void {
    const step = this.chooseStep(left.length);
    if (step > 0) this.resample(left, right, step);
    else this.fadeOut(left, right);
  }

  /** How far to move through the ring for each of `count` output samples; 0 for silence. */
  private chooseStep(count: number): number {
    const { ring, gauges, targetSeconds } = this;
    if (!gauges.get("flowing")) {
      this.playing = false;
      ring.position = ring.published;
      return 0;
    }
    const rate = gauges.get("sampleRate");
    let waiting = ring.available / rate;
    if (!this.playing && waiting < targetSeconds) return 0;
    if (!this.playing || waiting > targetSeconds + this.excessSeconds) {
      if (this.playing) gauges.add("skips", 1);
      waiting = Math.min(waiting, targetSeconds + HALF_FRAME_SECONDS);
      ring.position = (ring.published - Math.round(waiting * rate)) | 0;
      this.meanSeconds = targetSeconds;
      this.playing = true;
    }
    gauges.set("buffered", waiting * 1e6);
    gauges.raise("mostBuffered", waiting * 1e6);

    const step = (rate / this.outputRate) * this.steer(waiting, count / this.outputRate);
    if (ring.available > count * step + TAPS) return step;
    gauges.add("underruns", 1);
    this.playing = false;
    return 0;
  }

  private steer(waiting: number, elapsed: number): number {
    this.meanSeconds += (waiting - this.meanSeconds) * (elapsed / MEAN_SECONDS);
    const steering = (this.meanSeconds - this.targetSeconds) * STEERING_PER_SECOND;
    return 1 + Math.max(-MOST_STEERING, Math.min(MOST_STEERING, steering));
  }

  private resample(left: Float32Array, right: Float32Array, step: number): void {
    const { ring, filter } = this;
    const { samples } = ring;
    const mask = ring.capacity - 1;
    let offset = this.fraction;
    let swing = 0;
    for (let i = 0; i < left.length; i++, offset += step) {
      const whole = Math.floor(offset);
      const weights = Math.floor((offset - whole) * PHASES) * TAPS;
      let sumLeft = 0;
      let sumRight = 0;
      for (let tap = 0; tap < TAPS; tap++) {
        const at = ((ring.position + whole + tap) & mask) * 2;
        sumLeft += samples[at] * filter[weights + tap];
        sumRight += samples[at + 1] * filter[weights + tap];
      }
      left[i] = sumLeft / FULL_SCALE;
      right[i] = sumRight / FULL_SCALE;
      if (i > 0) swing = Math.max(swing, Math.abs(left[i] - left[i - 1]));
    }
    const used = Math.floor(offset);
    this.fraction = offset - used;
    ring.position = (ring.position + used) | 0;
    this.lastLeft = left[left.length - 1];
    this.lastRight = right[right.length - 1];
    this.gauges.add("played", used);
    this.gauges.raise("loudest", swing * FULL_SCALE);
  }

  private fadeOut(left: Float32Array, right: Float32Array): void {
    for (let i = 0; i < left.length; i++) {
      left[i] = this.lastLeft *= DECAY;
      right[i] = this.lastRight *= DECAY;
    }
  }
}
