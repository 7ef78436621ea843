// The X16's mixer, and the block of samples that the chips add their output to.
//
// Sample n lasts from tick 512n to tick 512(n + 1), when VERA hands it to its DAC. A block starts
// with the first sample that has not been output. Each source fills it at its own pace, when it
// is written to or the block ends, so a write to one voice does not interrupt the others.
//
// VERA is mixed at twice the gain of the YM2151, which puts the loudest PSG voice at an eighth of
// full scale. The real analogue sum has headroom that 16 bits lack, so a limiter stands in.

import { pushSample, pushSamples } from "../../output/audio";
import { Output } from "../../output/unseen";
import { describeStruct } from "../../state";
import { MIXER_STATE } from "./layout";

export const SAMPLE_SHIFT = 9;
export const SAMPLE_TICKS = 1 << SAMPLE_SHIFT;
export const BLOCK_SAMPLES = 1024;

const VERA_GAIN_SHIFT = 1;
const FULL_SCALE = 32767;
const GAIN_SHIFT = 16;
const UNITY_GAIN = 1 << GAIN_SHIFT;

/** A vector of four may start at the sample in progress, which follows the block's last. */
const BUS_BYTES = (BLOCK_SAMPLES + 4) * 4;

/** The sums of the block, an i32 a sample. They are all zero between blocks. */
export const VERA_LEFT = memory.data(BUS_BYTES, 16);
export const VERA_RIGHT = memory.data(BUS_BYTES, 16);
export const FM_LEFT = memory.data(BUS_BYTES, 16);
export const FM_RIGHT = memory.data(BUS_BYTES, 16);

/** The block as it goes to the ring, if the limiter has no part in it. */
const MIX = memory.data(BUS_BYTES, 16);

@unmanaged
class Mixer {
  /** When the last block ended. Every run ends one. */
  @derived tick: i64;
  /** What VERA had by then added to the sample in progress. */
  pendingLeft: i32;
  pendingRight: i32;
  /** How far the limiter holds the gain below unity, in 65536ths. It recovers by one a sample. */
  gainReduction: u16;
}

export const mixer = changetype<Mixer>(MIXER_STATE);

export function describeMixer(): void {
  describeStruct<Mixer>("mixer", MIXER_STATE, 1);
}

export function refreshMixer(): void {
  clearBuses(BUS_BYTES);
}

/** The tick at which the block's first sample starts. */
export function blockStart(): i64 {
  return mixer.tick & ~(<i64>(SAMPLE_TICKS - 1));
}

export function addToBus(bus: usize, sample: i32, value: i32): void {
  store<i32>(bus + ((<usize>sample) << 2), busValue(bus, sample) + value);
}

/** Outputs the block's first `count` samples, which every source has finished by `tick`. */
export function outputBlock(count: i32, tick: i64): void {
  addToBus(VERA_LEFT, 0, mixer.pendingLeft);
  addToBus(VERA_RIGHT, 0, mixer.pendingRight);
  if (!Output.unseen) mixBlock(count);
  mixer.pendingLeft = busValue(VERA_LEFT, count);
  mixer.pendingRight = busValue(VERA_RIGHT, count);
  mixer.tick = tick;
  clearBuses((count + 1) << 2);
}

function mixBlock(count: i32): void {
  if (mixer.gainReduction == 0 && mixAtUnity(count)) pushSamples(MIX, count);
  else limitBlock(count);
}

/** Fills `MIX`, four samples at a time. Returns false if a sum may not have fitted in 16 bits. */
function mixAtUnity(count: i32): bool {
  const midpoint = i32x4.splat(FULL_SCALE + 1);
  const lowHalves = i32x4.splat(0xffff);
  let unsignedBits = i32x4.splat(0);
  for (let offset = 0; offset < count << 2; offset += 16) {
    const left = fourSums(VERA_LEFT + offset, FM_LEFT + offset);
    const right = fourSums(VERA_RIGHT + offset, FM_RIGHT + offset);
    v128.store(MIX + offset, v128.or(v128.and(left, lowHalves), i32x4.shl(right, 16)));
    const unsigned = v128.or(i32x4.add(left, midpoint), i32x4.add(right, midpoint));
    unsignedBits = v128.or(unsignedBits, unsigned);
  }
  return !v128.any_true(v128.andnot(unsignedBits, lowHalves));
}

function fourSums(vera: usize, fm: usize): v128 {
  return i32x4.add(i32x4.shl(v128.load(vera), VERA_GAIN_SHIFT), v128.load(fm));
}

function limitBlock(count: i32): void {
  for (let sample = 0; sample < count; sample++) {
    outputLimited(
      (busValue(VERA_LEFT, sample) << VERA_GAIN_SHIFT) + busValue(FM_LEFT, sample),
      (busValue(VERA_RIGHT, sample) << VERA_GAIN_SHIFT) + busValue(FM_RIGHT, sample),
    );
  }
}

function outputLimited(left: i32, right: i32): void {
  const peak = <i64>max(left ^ (left >> 31), right ^ (right >> 31));
  if (mixer.gainReduction == 0 && peak <= FULL_SCALE) {
    pushSample(left, right);
    return;
  }
  const ceiling = (<i64>FULL_SCALE) << GAIN_SHIFT;
  let gain = <i64>min(UNITY_GAIN - <i32>mixer.gainReduction + 1, UNITY_GAIN);
  if (peak * gain > ceiling) gain = ceiling / peak;
  mixer.gainReduction = <u16>(UNITY_GAIN - gain);
  pushSample(<i32>((left * gain) >> GAIN_SHIFT), <i32>((right * gain) >> GAIN_SHIFT));
}

function busValue(bus: usize, sample: i32): i32 {
  return load<i32>(bus + ((<usize>sample) << 2));
}

function clearBuses(bytes: i32): void {
  memory.fill(VERA_LEFT, 0, bytes);
  memory.fill(VERA_RIGHT, 0, bytes);
  memory.fill(FM_LEFT, 0, bytes);
  memory.fill(FM_RIGHT, 0, bytes);
}
