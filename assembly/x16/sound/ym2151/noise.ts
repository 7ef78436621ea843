// The YM2151's noise generator: a 17-bit shift register that moves twice a sample, and a latch
// that takes its output once in 32 − NFRQ moves. It can replace channel 7's last operator.

import { describeStruct } from "../../../state";
import { YM_NOISE_STATE } from "../layout";
import { SEQUENCE_OVERLAP, sequenceByte, setSequenceBit } from "../noise-sequence";
import { NE_NFRQ, field, flag } from "./registers";

const MOVES_PER_SAMPLE = 2;
const PERIOD = 0x1ffff;
const SEQUENCE = memory.data((PERIOD + 1 + SEQUENCE_OVERLAP) >> 3);

@unmanaged
class YmNoise {
  movesSinceLatch: u8;
  output: bool;
}

const noise = changetype<YmNoise>(YM_NOISE_STATE);

export function describeNoise(): void {
  describeStruct<YmNoise>("ymNoise", YM_NOISE_STATE, 1);
}

export function isNoiseEnabled(): bool {
  return flag(NE_NFRQ, 7);
}

export function noiseOutput(): bool {
  return noise.output;
}

/** Runs the `count` samples up to and including number `sample`. */
export function advanceNoise(count: i32, sample: i64): void {
  const interval = 32 - field(NE_NFRQ, 4, 0);
  const moves = count * MOVES_PER_SAMPLE;
  const untilLatch = max(interval - <i32>noise.movesSinceLatch, 1);
  if (moves < untilLatch) {
    noise.movesSinceLatch += <u8>moves;
    return;
  }
  noise.movesSinceLatch = <u8>((moves - untilLatch) % interval);
  noise.output = (shiftedOut(sample * MOVES_PER_SAMPLE - noise.movesSinceLatch) & 1) != 0;
}

/** The byte that the LFO's noise waveform would take on sample number `sample`. */
export function noiseByte(sample: i64): i32 {
  return shiftedOut(sample * MOVES_PER_SAMPLE);
}

/** The last eight bits to have left the register after `moves` moves. */
function shiftedOut(moves: i64): i32 {
  return sequenceByte(SEQUENCE, <i32>(<u64>(moves + PERIOD - 8) % PERIOD));
}

function recordSequence(): void {
  let register = 1;
  for (let position = 0; position < PERIOD + SEQUENCE_OVERLAP; position++) {
    setSequenceBit(SEQUENCE, position, (register >> 16) & 1);
    register = (register << 1) | (~((register >> 16) ^ (register >> 13)) & 1);
  }
}

recordSequence();
