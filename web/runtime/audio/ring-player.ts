/**
 * Plays a ring of samples at the sound card's rate.
 *
 * The machine keeps time by the monotonic clock and the sound card by its own crystal, and the two
 * drift apart. So the player reads up to 1% faster or slower, to hold the sound that is waiting
 * at a set length. The delay therefore never grows.
 */

import type { AudioGauges } from "./gauges.ts";
import { type Channels, FULL_SCALE, Resampler, type Ring } from "./resampler.ts";

const LEAST_TARGET_SECONDS = 0.04;
/** A sound card that takes long gulps needs this much waiting beyond one of them. */
const MARGIN_SECONDS = 0.025;
/** Sound comes a frame at a time, so just after a frame this much more than the mean is waiting. */
const HALF_FRAME_SECONDS = 0.008;
/** With this share more waiting than there should be, steering would take too long. */
const EXCESS = 0.475;
const MOST_STEERING = 0.01;
/** The change of rate for each second by which the mean is off its target. */
const STEERING_PER_SECOND = 0.5;
/** The time over which the waiting sound is averaged. */
const MEAN_SECONDS = 0.5;
/** How fast the most that has been waiting is forgotten, in seconds a second. */
const PEAK_FALL = 0.04;

/** How much should be waiting, for a sound card that takes `gulpSeconds` at a time. */
export function targetFor(gulpSeconds: number): number {
  return Math.max(LEAST_TARGET_SECONDS, gulpSeconds + MARGIN_SECONDS);
}

export class RingPlayer {
  /** Kept waiting as well as the target, to be played while the samples are held up. */
  reserveSeconds = 0;
  private readonly resampler: Resampler;
  private playing = false;
  private meanSeconds = 0;
  private peakSeconds = 0;

  /** `targetSeconds` is how much sound should be waiting, on average. */
  constructor(
    private readonly ring: Ring,
    private readonly gauges: AudioGauges,
    private readonly outputRate: number,
    public targetSeconds: number,
  ) {
    this.resampler = new Resampler(ring);
  }

  get isPlaying(): boolean {
    return this.playing;
  }

  /** For a sound card that asks for its samples as it needs them. */
  render(left: Float32Array, right: Float32Array): void {
    const stride = this.chooseStride(0, left.length / this.outputRate);
    if (this.playing && this.resampler.mostAt(stride) < left.length) this.runDry();
    if (this.playing) this.fill([left, right], stride);
    else this.resampler.fadeOut([left, right]);
  }

  /** For one that is handed them beforehand, and has `aheadSeconds` yet to play: all that there are. */
  renderAll(aheadSeconds: number): Channels | undefined {
    const arrived = Math.max(0, this.ring.available) / this.gauges.get("sampleRate");
    const stride = this.chooseStride(aheadSeconds, arrived);
    const count = this.playing ? this.resampler.mostAt(stride) : 0;
    if (count <= 0) return undefined;
    const channels: Channels = [new Float32Array(count), new Float32Array(count)];
    this.fill(channels, stride);
    return channels;
  }

  runDry(): void {
    this.gauges.add("underruns", 1);
    this.gauges.set("buffered", 0);
    this.playing = false;
  }

  /** Drops what is waiting. */
  rest(): void {
    this.ring.position = this.ring.published;
    this.gauges.set("buffered", 0);
    this.playing = false;
  }

  /** Starts, stops or skips as need be. Returns how far to move through the ring for each sample. */
  private chooseStride(aheadSeconds: number, elapsed: number): number {
    const { ring, gauges } = this;
    if (!gauges.get("flowing")) this.rest();
    const rate = gauges.get("sampleRate");
    const aim = this.targetSeconds + this.reserveSeconds;
    let waiting = ring.available / rate + aheadSeconds;
    if (!this.playing && !(ring.available > 0 && waiting >= aim)) return 0;
    if (!this.playing || waiting > aim * (1 + EXCESS)) {
      if (this.playing) gauges.add("skips", 1);
      waiting = Math.min(waiting, aim + HALF_FRAME_SECONDS);
      const position = ring.published - Math.round((waiting - aheadSeconds) * rate);
      this.resampler.jump(position, rate / this.outputRate);
      this.meanSeconds = this.peakSeconds = aim;
      this.playing = true;
    }
    gauges.set("buffered", waiting * 1e6);
    gauges.raise("mostBuffered", waiting * 1e6);
    return (rate / this.outputRate) * this.steer(waiting, aim, elapsed);
  }

  private steer(waiting: number, aim: number, elapsed: number): number {
    this.peakSeconds = Math.max(waiting, this.peakSeconds - elapsed * PEAK_FALL);
    // Samples that are held up say nothing of the clocks, and steering by them would bend the pitch.
    const isHeldUp = this.reserveSeconds > 0 && waiting < this.peakSeconds - this.targetSeconds / 2;
    if (!isHeldUp)
      this.meanSeconds += (waiting - this.meanSeconds) * Math.min(1, elapsed / MEAN_SECONDS);
    const steering = (this.meanSeconds - aim) * STEERING_PER_SECOND;
    return 1 + Math.max(-MOST_STEERING, Math.min(MOST_STEERING, steering));
  }

  private fill(channels: Channels, stride: number): void {
    this.gauges.add("played", this.resampler.fill(channels, stride));
    const [left] = channels;
    let swing = 0;
    for (let i = 1; i < left.length; i++) swing = Math.max(swing, Math.abs(left[i] - left[i - 1]));
    this.gauges.raise("loudest", swing * FULL_SCALE);
  }
}
