// The YM2151's 32 operators: sine waves, each with a phase that other operators may shift.
//
// The chip has no multiplier. It looks up the logarithm of the sine, adds the attenuation to that,
// and looks the sum up in a table of powers of two, which gives a signed 14-bit output.
// Operators run eight at a time: the same one of every channel, a channel to each 16-bit lane.

import { describeStruct } from "../../../state";
import { YM_PHASE_STATE } from "../layout";
import { SLOT_COUNT } from "./registers";

const SINE_LENGTH = 1024;
const ANGLE_MASK = SINE_LENGTH - 1;
const PHASE_FRACTION_BITS = 10;

/** Logarithms are in 256ths of an octave. Thirteen octaves down, no bit of the output is left. */
const OCTAVE = 256;
const SILENT_LOGARITHM = 13 * OCTAVE;
const SMALLEST_SINE_LOGARITHM = 2137;

/**
 * Each entry of `POWERS` is a positive and a negative i16. `LOG_SINE` and `LEVELS`
 * hold byte offsets into it, so that their sum leads straight to the signed output.
 */
const POWER_ENTRY_BYTES = 4;
const POWERS = memory.data((SILENT_LOGARITHM + SMALLEST_SINE_LOGARITHM + 1) * POWER_ENTRY_BYTES);
const LOG_SINE = memory.data(SINE_LENGTH * 2);

/** For each slot, worked out when its pitch or attenuation changes: a u32 and a u16. */
const PHASE_STEPS = memory.data(SLOT_COUNT * 4, 16);
const LEVELS = memory.data(SLOT_COUNT * 2);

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

export function setAttenuation(slot: i32, attenuation: i32): void {
  store<u16>(LEVELS + (slot << 1), min(attenuation << 2, SILENT_LOGARITHM) * POWER_ENTRY_BYTES);
}

export class Operators {
  /**
   * Moves the eight slots from `first` on by a sample, and returns their outputs.
   * `phaseShifts` are in 1024ths of a turn.
   */
  @inline static next(first: i32, phaseShifts: v128): v128 {
    const own = i16x8.narrow_i32x4_u(Operators.advance(first), Operators.advance(first + 4));
    const angles = v128.and(i16x8.add(own, phaseShifts), i16x8.splat(<i16>ANGLE_MASK));
    let outputs = v128.load16_splat(Operators.find(first, i16x8.extract_lane_u(angles, 0)));
    outputs = v128.load16_lane(
      Operators.find(first + 1, i16x8.extract_lane_u(angles, 1)),
      outputs,
      1,
    );
    outputs = v128.load16_lane(
      Operators.find(first + 2, i16x8.extract_lane_u(angles, 2)),
      outputs,
      2,
    );
    outputs = v128.load16_lane(
      Operators.find(first + 3, i16x8.extract_lane_u(angles, 3)),
      outputs,
      3,
    );
    outputs = v128.load16_lane(
      Operators.find(first + 4, i16x8.extract_lane_u(angles, 4)),
      outputs,
      4,
    );
    outputs = v128.load16_lane(
      Operators.find(first + 5, i16x8.extract_lane_u(angles, 5)),
      outputs,
      5,
    );
    outputs = v128.load16_lane(
      Operators.find(first + 6, i16x8.extract_lane_u(angles, 6)),
      outputs,
      6,
    );
    outputs = v128.load16_lane(
      Operators.find(first + 7, i16x8.extract_lane_u(angles, 7)),
      outputs,
      7,
    );
    return outputs;
  }

  /** Steps four phases, and returns their angles. */
  @inline static advance(first: i32): v128 {
    const address = YM_PHASE_STATE + (first << 2);
    const phases = i32x4.add(v128.load(address), v128.load(PHASE_STEPS + (first << 2)));
    v128.store(address, phases);
    return v128.and(i32x4.shr_u(phases, PHASE_FRACTION_BITS), i32x4.splat(ANGLE_MASK));
  }

  /** The address of an operator's output at an angle. */
  @inline static find(slot: i32, angle: i32): usize {
    const sine = <usize>load<u16>(angle << 1, LOG_SINE);
    return POWERS + (sine + <usize>load<u16>(LEVELS + (slot << 1)));
  }
}

function fillLogSine(): void {
  for (let angle = 0; angle < SINE_LENGTH; angle++) {
    const sine = Math.sin((2 * Math.PI * (<f64>angle + 0.5)) / SINE_LENGTH);
    const logarithm = <i32>Math.round(-Math.log2(Math.abs(sine)) * OCTAVE);
    store<u16>(LOG_SINE + (angle << 1), logarithm * POWER_ENTRY_BYTES + (sine < 0 ? 2 : 0));
  }
}

/** The chip's table has 11-bit values for one octave, and it shifts them for the others. */
function fillPowers(): void {
  for (let fraction = 0; fraction < OCTAVE; fraction++) {
    let power = (<i32>Math.round(2048 * Math.exp((-Math.LN2 * (fraction + 1)) / OCTAVE))) << 2;
    for (let logarithm = fraction; logarithm < SILENT_LOGARITHM; logarithm += OCTAVE) {
      store<i16>(POWERS + logarithm * POWER_ENTRY_BYTES, power);
      store<i16>(POWERS + logarithm * POWER_ENTRY_BYTES, -power, 2);
      power >>= 1;
    }
  }
}

fillLogSine();
fillPowers();
