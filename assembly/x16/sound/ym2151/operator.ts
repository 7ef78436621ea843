// The YM2151's 32 operators: sine waves, each with a phase that other operators may shift.
//
// The chip has no multiplier. It looks up the logarithm of the sine, adds the attenuation to that,
// and looks the sum up in a table of powers of two, which gives a signed 14-bit output.
// Here one table holds the outcome of both look-ups, for the first octave of attenuation.
// Operators run eight at a time: the same one of every channel, a channel to each 16-bit lane.

import { describeStruct } from "../../../state";
import { YM_PHASE_STATE } from "../layout";
import { CHANNEL_COUNT, SLOT_COUNT } from "./registers";

const OPERATOR_COUNT = SLOT_COUNT / CHANNEL_COUNT;
/** A channel's operators each work on a sample of their own. */
export const SAMPLES_IN_HAND = OPERATOR_COUNT;

const PHASE_BITS = 20;
const ANGLE_BITS = 10;
const QUARTER_TURN = 1 << (ANGLE_BITS - 2);

/** Logarithms are in 256ths of an octave. Thirteen octaves down, no bit of the output is left. */
const OCTAVE = 256;
const SILENT_OCTAVES = 13;
/** An attenuation is in 64ths of an octave. */
const OCTAVE_STEPS = 64;

/** For each attenuation within an octave, a quarter of the wave, doubled, in u16s. */
const WAVE_BYTES = QUARTER_TURN * 2;
const WAVES = memory.data(OCTAVE_STEPS * WAVE_BYTES);
/** The chip's own table of powers. */
const POWERS = memory.data(OCTAVE * 2);

/** For each slot, a u32 that is worked out when its pitch changes. */
const PHASE_STEPS = memory.data(SLOT_COUNT * 4, 16);
/**
 * And three u16s for its attenuation: where its wave starts in `WAVES`, and a mask and a gain that
 * together shift right by the whole octaves, as a vector cannot shift each lane by its own amount.
 */
const WAVE_STARTS = memory.data(SLOT_COUNT * 2, 16);
const KEPT_BITS = memory.data(SLOT_COUNT * 2, 16);
const GAINS = memory.data(SLOT_COUNT * 2, 16);
const HALF_GAIN = 0x4000;

/** Lanes are read back from here, which is quicker than extracting them. */
const LANES = memory.data(16, 16);

@unmanaged
class YmOperator {
  /** A turn is 2^20; the bits above mean nothing. */
  phase: u32;
}

export function describeOperators(): void {
  describeStruct<YmOperator>("ymOperator", YM_PHASE_STATE, SLOT_COUNT);
}

export function resetPhase(slot: i32): void {
  changetype<YmOperator>(YM_PHASE_STATE + <usize>slot * offsetof<YmOperator>()).phase = 0;
}

export function setPhaseStep(slot: i32, step: u32): void {
  store<u32>(PHASE_STEPS + (slot << 2), step);
}

export function setAttenuation(slot: i32, attenuation: u32): void {
  const octaves = min<i32>(attenuation / OCTAVE_STEPS, SILENT_OCTAVES);
  store<u16>(slot << 1, (attenuation % OCTAVE_STEPS) * WAVE_BYTES, WAVE_STARTS);
  store<u16>(slot << 1, -2 << octaves, KEPT_BITS);
  store<u16>(slot << 1, HALF_GAIN >> octaves, GAINS);
}

/** The same operator of the eight channels, as it stood on one of the last few samples. */
@unmanaged
export class Operators {
  private angles: v128;
  private waveStarts: v128;
  private keptBits: v128;
  private gains: v128;
  /** Once `play` has worked it out. */
  output: v128;

  /** The eight slots from `first` on. */
  @inline static at(first: i32, sample: i32): Operators {
    const index = (sample & (SAMPLES_IN_HAND - 1)) * OPERATOR_COUNT + first / CHANNEL_COUNT;
    return changetype<Operators>(IN_HAND + <usize>index * offsetof<Operators>());
  }

  /** Moves the eight slots from `first` on to `sample`, and notes all that their output needs. */
  @inline static start(first: i32, sample: i32): void {
    const these = Operators.at(first, sample);
    these.angles = i16x8.narrow_i32x4_s(Operators.advance(first), Operators.advance(first + 4));
    these.waveStarts = v128.load(first << 1, WAVE_STARTS);
    these.keptBits = v128.load(first << 1, KEPT_BITS);
    these.gains = v128.load(first << 1, GAINS);
  }

  /** Gives the output. `phaseShifts` are in 1024ths of a turn. */
  @inline play(phaseShifts: v128): v128 {
    const angles = i16x8.add(this.angles, phaseShifts);
    const negative = i16x8.shr_s(i16x8.shl(angles, 16 - ANGLE_BITS), 15);
    const sizes = this.sizes(i16x8.shl(angles, 17 - ANGLE_BITS));
    const output = i16x8.sub(v128.xor(sizes, negative), negative);
    this.output = output;
    return output;
  }

  /** The outputs without their signs, at angles in 65536ths of half a turn. */
  @inline private sizes(angles: v128): v128 {
    const mirrored = v128.xor(angles, i16x8.shr_s(angles, 15));
    const offsets = i16x8.shl(i16x8.shr_u(mirrored, 17 - ANGLE_BITS), 1);
    const doubled = Operators.lookUp(i16x8.add(offsets, this.waveStarts));
    return i16x8.q15mulr_sat_s(v128.and(doubled, this.keptBits), this.gains);
  }

  /** Steps four phases, and returns their angles. */
  @inline private static advance(first: i32): v128 {
    const address = YM_PHASE_STATE + (first << 2);
    const phases = i32x4.add(v128.load(address), v128.load(PHASE_STEPS + (first << 2)));
    v128.store(address, phases);
    return i32x4.shr_s(i32x4.shl(phases, 32 - PHASE_BITS), 32 - ANGLE_BITS);
  }

  /** The entries of `WAVES` at eight byte offsets. */
  @inline private static lookUp(offsets: v128): v128 {
    v128.store(LANES, offsets);
    let entries = v128.load16_splat(load<u16>(LANES), WAVES);
    entries = v128.load16_lane(load<u16>(LANES, 2), entries, 1, WAVES);
    entries = v128.load16_lane(load<u16>(LANES, 4), entries, 2, WAVES);
    entries = v128.load16_lane(load<u16>(LANES, 6), entries, 3, WAVES);
    entries = v128.load16_lane(load<u16>(LANES, 8), entries, 4, WAVES);
    entries = v128.load16_lane(load<u16>(LANES, 10), entries, 5, WAVES);
    entries = v128.load16_lane(load<u16>(LANES, 12), entries, 6, WAVES);
    return v128.load16_lane(load<u16>(LANES, 14), entries, 7, WAVES);
  }
}

const IN_HAND = memory.data(SAMPLES_IN_HAND * OPERATOR_COUNT * <i32>offsetof<Operators>(), 16);

/** The chip's table has 11-bit values for one octave, and it shifts them for the others. */
function fillPowers(): void {
  for (let fraction = 0; fraction < OCTAVE; fraction++) {
    const power = <i32>Math.round(2048 * Math.exp((-Math.LN2 * (fraction + 1)) / OCTAVE));
    store<u16>(fraction << 1, power << 2, POWERS);
  }
}

function fillWaves(): void {
  for (let angle = 0; angle < QUARTER_TURN; angle++) {
    const sine = Math.sin((Math.PI * (<f64>angle + 0.5)) / (2 * QUARTER_TURN));
    const logSine = <u32>Math.round(-Math.log2(sine) * OCTAVE);
    for (let attenuation = 0; attenuation < OCTAVE_STEPS; attenuation++) {
      const logarithm = logSine + attenuation * (OCTAVE / OCTAVE_STEPS);
      const size = (<u32>load<u16>((logarithm % OCTAVE) << 1, POWERS)) >> (logarithm / OCTAVE);
      store<u16>(attenuation * WAVE_BYTES + (angle << 1), size << 1, WAVES);
    }
  }
}

fillPowers();
fillWaves();
