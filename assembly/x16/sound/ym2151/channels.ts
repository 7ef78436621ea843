// The YM2151's eight channels, each four operators joined in one of eight ways, and the YM3012 DAC
// that their sums go to. All eight run together, with masks in place of the chip's switches.
//
// Each operator must wait for the output of the one before, and the host would stand idle for most
// of that time. So they form a pipeline, in which each is a sample behind the one that feeds it.

import { describeStruct } from "../../../state";
import { YM_FEEDBACK_STATE } from "../layout";
import { feedSample } from "../resampler";
import { MAX_ATTENUATION, totalAttenuation } from "./envelope";
import { isNoiseEnabled, noiseOutput } from "./noise";
import { Operators, SAMPLES_IN_HAND } from "./operator";
import { C1, C2, CHANNEL_COUNT, M1, M2, RL_FB_CONNECT, field } from "./registers";

const NOISE_CHANNEL = 7;
const FEEDBACK_SHIFT = 10;
const DAC_MANTISSA_BITS = 10;
const VECTOR_BYTES = 16;

/** The paths that a channel's CONNECT and RL can open. C2 always goes to the output. */
const enum Path {
  M1ToC1,
  M1ToM2,
  M1ToC2,
  M1ToOut,
  C1ToM2,
  C1ToC2,
  C1ToOut,
  M2ToC2,
  M2ToOut,
  OutToLeft,
  OutToRight,
  Count,
}

/** A bit for each open path, in each connection. */
// prettier-ignore
const CONNECTIONS = memory.data<i32>([
  (1 << Path.M1ToC1)  | (1 << Path.C1ToM2)  | (1 << Path.M2ToC2),
  (1 << Path.M1ToM2)  | (1 << Path.C1ToM2)  | (1 << Path.M2ToC2),
  (1 << Path.M1ToC2)  | (1 << Path.C1ToM2)  | (1 << Path.M2ToC2),
  (1 << Path.M1ToC1)  | (1 << Path.C1ToC2)  | (1 << Path.M2ToC2),
  (1 << Path.M1ToC1)  | (1 << Path.C1ToOut) | (1 << Path.M2ToC2),
  (1 << Path.M1ToC1)  | (1 << Path.C1ToOut) | (1 << Path.M2ToOut) | (1 << Path.M1ToM2) | (1 << Path.M1ToC2),
  (1 << Path.M1ToC1)  | (1 << Path.C1ToOut) | (1 << Path.M2ToOut),
  (1 << Path.M1ToOut) | (1 << Path.C1ToOut) | (1 << Path.M2ToOut),
]);

/** Vectors with a lane for each channel: a mask for each path, and the gain of the feedback. */
const PATH_MASKS = memory.data(Path.Count * VECTOR_BYTES, 16);
const FEEDBACK_GAINS = memory.data(VECTOR_BYTES, 16);

/** An i16 for each sample in the pipeline. */
const NOISE_CARRIERS = memory.data(SAMPLES_IN_HAND * 2, 2);

/** M1 is modulated by the sum of its own last two outputs. */
@unmanaged
class YmFeedback {
  output: i16;
}

const LAST_FEEDBACK = YM_FEEDBACK_STATE;
const EARLIER_FEEDBACK = YM_FEEDBACK_STATE + VECTOR_BYTES;

export function describeChannels(): void {
  describeStruct<YmFeedback>("ymLastFeedback", LAST_FEEDBACK, CHANNEL_COUNT);
  describeStruct<YmFeedback>("ymEarlierFeedback", EARLIER_FEEDBACK, CHANNEL_COUNT);
}

export function resetChannels(): void {
  memory.fill(YM_FEEDBACK_STATE, 0, 2 * VECTOR_BYTES);
}

/** Works out a channel's paths again, after a write. */
export function updateChannel(channel: i32): void {
  const address = RL_FB_CONNECT + channel;
  const connection = load<i32>(CONNECTIONS + (field(address, 2, 0) << 2));
  const open = connection | (field(address, 7, 6) << Path.OutToLeft);
  for (let path = 0; path < Path.Count; path++) {
    store<i16>(PATH_MASKS + path * VECTOR_BYTES + (channel << 1), -((open >> path) & 1));
  }
  const feedback = field(address, 5, 3);
  const gain = feedback == 0 ? 0 : 1 << feedback;
  store<i16>(FEEDBACK_GAINS + (channel << 1), gain);
}

/** Starts sample number `sample` of a stretch. Envelopes and the LFO are then free to move on. */
export function startSample(sample: i32): void {
  Operators.start(M1, sample);
  Operators.start(C1, sample);
  Operators.start(M2, sample);
  Operators.start(C2, sample);
  if (isNoiseEnabled()) store<i16>(noiseAddress(sample), noiseCarrier());
  stepPipeline(sample, sample + 1);
}

/** Outputs what is left of a stretch of `count` samples. No register may change until this is done. */
export function finishSamples(count: i32): void {
  for (let step = count; step < count + SAMPLES_IN_HAND - 1; step++) stepPipeline(step, count);
}

function stepPipeline(step: i32, started: u32): void {
  if (<u32>step < started) Pipeline.playM1(step);
  if (<u32>(step - 1) < started) Pipeline.playC1(step - 1);
  if (<u32>(step - 2) < started) Pipeline.playM2(step - 2);
  if (<u32>(step - 3) < started) Pipeline.playC2AndOutput(step - 3);
}

class Pipeline {
  @inline static playM1(sample: i32): void {
    const m1 = Operators.at(M1, sample).play(feedbackShifts());
    v128.store(EARLIER_FEEDBACK, v128.load(LAST_FEEDBACK));
    v128.store(LAST_FEEDBACK, m1);
  }

  @inline static playC1(sample: i32): void {
    Signal.modulate(C1, sample, Signal.along(Path.M1ToC1, Operators.at(M1, sample).output));
  }

  @inline static playM2(sample: i32): void {
    const m1 = Operators.at(M1, sample).output;
    const c1 = Operators.at(C1, sample).output;
    Signal.modulate(M2, sample, Signal.join(Path.M1ToM2, m1, Path.C1ToM2, c1));
  }

  @inline static playC2AndOutput(sample: i32): void {
    const m1 = Operators.at(M1, sample).output;
    const c1 = Operators.at(C1, sample).output;
    const m2 = Operators.at(M2, sample).output;
    const toC2 = Signal.join(Path.M1ToC2, m1, Path.C1ToC2, c1);
    let c2 = Signal.modulate(C2, sample, i16x8.add(toC2, Signal.along(Path.M2ToC2, m2)));
    if (isNoiseEnabled()) c2 = v128.load16_lane(noiseAddress(sample), c2, <u8>NOISE_CHANNEL);

    const toOut = Signal.join(Path.M1ToOut, m1, Path.C1ToOut, c1);
    const out = i16x8.add(toOut, i16x8.add(Signal.along(Path.M2ToOut, m2), c2));
    const left = Signal.total(Signal.along(Path.OutToLeft, out));
    const right = Signal.total(Signal.along(Path.OutToRight, out));
    feedSample(throughDac(left), throughDac(right));
  }
}

/** Each lane is a channel's. Four operators at full level still fit its 16 bits. */
class Signal {
  @inline static along(path: Path, signal: v128): v128 {
    return v128.and(signal, v128.load(PATH_MASKS + path * VECTOR_BYTES));
  }

  @inline static join(path: Path, signal: v128, otherPath: Path, other: v128): v128 {
    return i16x8.add(Signal.along(path, signal), Signal.along(otherPath, other));
  }

  /** A modulator at full level shifts the phase by four turns each way. */
  @inline static modulate(operator: i32, sample: i32, input: v128): v128 {
    return Operators.at(operator, sample).play(i16x8.shr_s(input, 1));
  }

  @inline static total(signal: v128): i32 {
    const pairs = i32x4.extadd_pairwise_i16x8_s(signal);
    const halves = i32x4.add(pairs, i32x4.shuffle(pairs, pairs, 2, 3, 0, 1));
    return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
  }
}

function feedbackShifts(): v128 {
  const sums = i16x8.add(v128.load(LAST_FEEDBACK), v128.load(EARLIER_FEEDBACK));
  const gains = v128.load(FEEDBACK_GAINS);
  return i16x8.narrow_i32x4_s(
    i32x4.shr_s(i32x4.extmul_low_i16x8_s(sums, gains), FEEDBACK_SHIFT),
    i32x4.shr_s(i32x4.extmul_high_i16x8_s(sums, gains), FEEDBACK_SHIFT),
  );
}

/** Noise bypasses the table of powers, so its envelope is linear in amplitude. */
function noiseCarrier(): i32 {
  const amplitude = (MAX_ATTENUATION - totalAttenuation(NOISE_CHANNEL + C2)) << 1;
  return noiseOutput() ? -amplitude : amplitude;
}

function noiseAddress(sample: i32): usize {
  return NOISE_CARRIERS + ((sample & (SAMPLES_IN_HAND - 1)) << 1);
}

/** The DAC takes a floating-point number, so a loud sample loses its low bits. */
function throughDac(sum: i32): i32 {
  if (sum != <i16>sum) return sum < 0 ? i16.MIN_VALUE : i16.MAX_VALUE;
  const significantBits = 33 - clz(sum ^ (sum >> 31));
  return sum & (-1 << max(significantBits - DAC_MANTISSA_BITS, 0));
}
