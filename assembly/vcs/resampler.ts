// Turns the TIA's output, a level that steps at colour-clock instants, into 48,000 Hz samples.
//
// Each step adds a band-limited copy of itself to a buffer of differences, which are summed as they
// leave. Nothing above 24 kHz folds back into the sound, and silence costs nothing.

import { pushSample } from "../output/audio";
import { colourClockRate } from "./config";
import { RESAMPLER_STATE, RESAMPLER_STEPS_STATE } from "./layout";

export const SAMPLE_RATE = 48000;
const CUTOFF_HZ: f64 = 19500;

/** A step is spread over TAPS samples, and placed to within one PHASES-th of a sample. */
const TAPS = 32;
const PHASE_BITS = 8;
const PHASES = 1 << PHASE_BITS;
const KERNEL_BITS = 15;
const KERNEL = memory.data(PHASES * TAPS * 4, 16);

/** The sum leaks, as the console's coupling capacitor does: a high-pass at about 7 Hz. */
const LEAK_SHIFT = 10;

/** Samples leave this many at a time. The buffer also holds one line's worth, and a step's tail. */
const BATCH = 32;
const BUFFER_SAMPLES = BATCH + 8 + TAPS;
export const RESAMPLER_STEPS_SIZE = BUFFER_SAMPLES * 4;

/** Positions are in samples, with 32 bits of fraction. */
const FRACTION_BITS = 32;
let samplesPerClock: i64 = 0;

/** A sinc under a Blackman window, at `time` samples from its start. */
function impulse(time: f64): f64 {
  const turn = (2 * Math.PI * time) / (TAPS - 1);
  const angle = (2 * Math.PI * CUTOFF_HZ * (time - f64(TAPS - 1) / 2)) / SAMPLE_RATE;
  return (Math.sin(angle) / angle) * (0.42 - 0.5 * Math.cos(turn) + 0.08 * Math.cos(2 * turn));
}

/** Each phase's taps are differences of the rounded step, so they add up to exactly one. */
function buildKernel(): void {
  const points = (TAPS - 1) * PHASES;
  const step = memory.data(TAPS * PHASES * 8, 8);
  let area: f64 = 0;
  for (let point = 0; point < points; point++) {
    store<f64>(step + point * 8, area);
    area += impulse((point + 0.5) / PHASES);
  }
  for (let phase = 0; phase < PHASES; phase++) {
    let previous = 0;
    for (let tap = 0; tap < TAPS; tap++) {
      const point = (tap + 1) * PHASES - phase;
      const risen = point < points ? load<f64>(step + point * 8) / area : 1;
      const height = i32(Math.round(risen * f64(i32(1) << KERNEL_BITS)));
      store<i32>(KERNEL + (phase * TAPS + tap) * 4, height - previous);
      previous = height;
    }
  }
}

buildKernel();

export function tuneResampler(): void {
  samplesPerClock = (i64(SAMPLE_RATE) << FRACTION_BITS) / colourClockRate();
}

@unmanaged
export class Resampler {
  /** Where in the buffer this line began. */
  position: i64;
  sum: i32;

  addStep(clock: i32, rise: i32): void {
    const position = this.position + samplesPerClock * clock;
    const phase = i32(position >> (FRACTION_BITS - PHASE_BITS)) & (PHASES - 1);
    const taps = KERNEL + phase * TAPS * 4;
    const samples = RESAMPLER_STEPS_STATE + i32(position >> FRACTION_BITS) * 4;
    const scale = i32x4.splat(rise);
    for (let offset = 0; offset < TAPS * 4; offset += 16) {
      const step = i32x4.mul(v128.load(taps + offset), scale);
      v128.store(samples + offset, i32x4.add(v128.load(samples + offset), step));
    }
  }

  @inline finishLine(clocks: i32): void {
    this.position += samplesPerClock * clocks;
    if (this.position >> FRACTION_BITS >= BATCH) this.emitBatch();
  }

  private emitBatch(): void {
    let sum = this.sum;
    for (let i = 0; i < BATCH; i++) {
      sum += load<i32>(RESAMPLER_STEPS_STATE + i * 4) - sum / (1 << LEAK_SHIFT);
      const sample = min(max(sum / (1 << KERNEL_BITS), -0x8000), 0x7fff);
      pushSample(sample, sample);
    }
    this.sum = sum;
    this.position -= i64(BATCH) << FRACTION_BITS;
    for (let offset = 0; offset < RESAMPLER_STEPS_SIZE; offset += 16) {
      const source = offset + BATCH * 4;
      const kept = source < RESAMPLER_STEPS_SIZE;
      const steps = kept ? v128.load(RESAMPLER_STEPS_STATE + source) : i32x4.splat(0);
      v128.store(RESAMPLER_STEPS_STATE + offset, steps);
    }
  }
}

export const resampler = changetype<Resampler>(RESAMPLER_STATE);
