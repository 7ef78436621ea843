// Converts the YM2151's 55,930 samples a second to VERA's 48,828, with a polyphase windowed sinc.
//
// The input of a block follows the last 32 samples of the block before, which are all that the
// filter needs to go on, and all that is kept in the state.

import { describeBytes } from "../../state";
import { RESAMPLER_STATE } from "./layout";
import { BLOCK_SAMPLES, FM_LEFT, FM_RIGHT, SAMPLE_TICKS, addToBus } from "./mixer";
import { blockStart, mixer } from "./mixer";
import { RATIO_SAMPLES, RATIO_TICKS, ymSamplesBy } from "./ym2151/clock";

const TAPS = 32;
const TAP_BYTES = TAPS * 2;
const PHASES = 512;
const COEFFICIENT_SHIFT = 14;
const UNIT_COEFFICIENT: i32 = 1 << COEFFICIENT_SHIFT;

/** Positions in the input are counted in parts of a sample, which makes the step a whole number. */
const SAMPLE_PARTS: u32 = RATIO_TICKS / SAMPLE_TICKS;
const STEP_PARTS: u32 = RATIO_SAMPLES;

const FILTER = memory.data(PHASES * TAP_BYTES, 16);
const INPUT_BYTES = TAP_BYTES + 2 * BLOCK_SAMPLES * 2;
const INPUT_LEFT = memory.data(INPUT_BYTES, 16);
const INPUT_RIGHT = memory.data(INPUT_BYTES, 16);
const HISTORY_LEFT = RESAMPLER_STATE;
const HISTORY_RIGHT = RESAMPLER_STATE + TAP_BYTES;

@unmanaged
class Input {
  /** How many samples the block has brought. */
  count: i32;
  /** False while those and the history are all zero. */
  audible: bool;
}

const input = changetype<Input>(memory.data(offsetof<Input>()));

export function describeResampler(): void {
  describeBytes("ymHistoryLeft", HISTORY_LEFT, TAP_BYTES);
  describeBytes("ymHistoryRight", HISTORY_RIGHT, TAP_BYTES);
}

/** Starts a block's input from the history. */
export function refreshResampler(): void {
  let any = i32x4.splat(0);
  for (let offset: usize = 0; offset < <usize>TAP_BYTES; offset += 16) {
    const left = v128.load(HISTORY_LEFT + offset);
    const right = v128.load(HISTORY_RIGHT + offset);
    v128.store(INPUT_LEFT + offset, left);
    v128.store(INPUT_RIGHT + offset, right);
    any = v128.or(any, v128.or(left, right));
  }
  input.count = 0;
  input.audible = v128.any_true(any);
}

export function feedSample(left: i32, right: i32): void {
  const offset = input.count++ << 1;
  store<i16>(INPUT_LEFT + offset, left, TAP_BYTES);
  store<i16>(INPUT_RIGHT + offset, right, TAP_BYTES);
  input.audible = true;
}

export function feedSilence(count: i32): void {
  const offset = TAP_BYTES + (input.count << 1);
  memory.fill(INPUT_LEFT + offset, 0, count << 1);
  memory.fill(INPUT_RIGHT + offset, 0, count << 1);
  input.count += count;
}

/** Completes a block of `count` output samples, whose input has been fed. */
export function finishResamplerBlock(count: i32): void {
  if (!input.audible) {
    input.count = 0;
    return;
  }
  filterBlock(count);
  const tail = (<usize>input.count) << 1;
  memory.copy(HISTORY_LEFT, INPUT_LEFT + tail, TAP_BYTES);
  memory.copy(HISTORY_RIGHT, INPUT_RIGHT + tail, TAP_BYTES);
  refreshResampler();
}

/** Each output sample is made from the 32 input samples that are complete when it ends. */
function filterBlock(count: i32): void {
  const firstEnd = blockStart() + SAMPLE_TICKS;
  const wholeSamples = <u32>(ymSamplesBy(firstEnd) - ymSamplesBy(mixer.tick));
  const parts = <u32>(((<u64>firstEnd / SAMPLE_TICKS) * STEP_PARTS) % SAMPLE_PARTS);
  let position = wholeSamples * SAMPLE_PARTS + parts;
  for (let sample = 0; sample < count; sample++) {
    const window = (<usize>(position / SAMPLE_PARTS)) << 1;
    const phase = ((position % SAMPLE_PARTS) * PHASES) / SAMPLE_PARTS;
    const taps = FILTER + phase * TAP_BYTES;
    addToBus(FM_LEFT, sample, Fir.apply(INPUT_LEFT + window, taps));
    addToBus(FM_RIGHT, sample, Fir.apply(INPUT_RIGHT + window, taps));
    position += STEP_PARTS;
  }
}

class Fir {
  @inline static apply(window: usize, taps: usize): i32 {
    let sum = i32x4.add(
      i32x4.add(Fir.eightTaps(window, taps), Fir.eightTaps(window + 16, taps + 16)),
      i32x4.add(Fir.eightTaps(window + 32, taps + 32), Fir.eightTaps(window + 48, taps + 48)),
    );
    sum = i32x4.add(sum, i32x4.shuffle(sum, sum, 2, 3, 0, 1));
    const total = i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1);
    return (total + UNIT_COEFFICIENT / 2) >> COEFFICIENT_SHIFT;
  }

  @inline static eightTaps(window: usize, taps: usize): v128 {
    return i32x4.dot_i16x8_s(v128.load(window), v128.load(taps));
  }
}

/** A low-pass at half the output rate under a Blackman window, `distance` samples off centre. */
function impulseResponse(distance: f64): f64 {
  const bandwidth = <f64>SAMPLE_PARTS / <f64>STEP_PARTS;
  const cosine = Math.cos((2 * Math.PI * distance) / TAPS);
  const window = 0.34 + 0.5 * cosine + 0.16 * cosine * cosine;
  return (window * Math.sin(Math.PI * bandwidth * distance)) / (Math.PI * distance);
}

/** The response is symmetric, so the second half of the table is the first, backwards. */
function designFilter(): void {
  for (let index = 0; index < (PHASES * TAPS) / 2; index++) {
    const fraction = (<f64>(index / TAPS) + 0.5) / PHASES;
    const distance = <f64>((index % TAPS) - (TAPS / 2 - 1)) - fraction;
    const coefficient = <i32>Math.round(impulseResponse(distance) * UNIT_COEFFICIENT);
    store<i16>(FILTER + (index << 1), coefficient);
    store<i16>(FILTER + ((PHASES * TAPS - 1 - index) << 1), coefficient);
  }
}

designFilter();
