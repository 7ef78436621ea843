// The X16's sound as the rest of the machine sees it: VERA's PSG and PCM, the YM2151, and the mixer.
//
// An access brings only the voice or chip concerned up to its tick. `advanceSound` brings up the
// rest and outputs every sample that has ended; only after it is the state whole.
//
// An unseen run makes no samples. The PCM player, and the YM2151's ports and timers, go on as ever.

import { Output } from "../../output/unseen";
import { BLOCK_SAMPLES, SAMPLE_SHIFT, blockStart, mixer } from "./mixer";
import { describeMixer, outputBlock, refreshMixer } from "./mixer";
import { AUDIO_DATA, describePcm, finishPcmBlock, isFifoLow, nextAflowTick } from "./pcm";
import {
  pcmRegister,
  refreshPcm,
  resetPcm,
  runPcmForFlags,
  writeFifo,
  writePcmSetting,
} from "./pcm";
import { describePsg, finishPsgBlock, resetPsg, writePsgAttribute } from "./psg";
import { describeResampler, finishResamplerBlock, refreshResampler } from "./resampler";
import { describeYm, rebuildYm, refreshYm, resetYm } from "./ym2151/chip";
import { runYm, writeYmPort, ymStatus } from "./ym2151/chip";
import { nextTimerTick, timerFlags } from "./ym2151/timers";

const BLOCK_TICKS = BLOCK_SAMPLES << SAMPLE_SHIFT;

export function describeSound(): void {
  describeMixer();
  describePsg();
  describePcm();
  describeYm();
  describeResampler();
}

/** Works out the `@derived` fields of a state that was saved at `tick`. */
export function rebuildSound(tick: i64): void {
  mixer.tick = tick;
  rebuildYm(tick);
}

/** Rebuilds what lies outside the state, after a restore. */
export function refreshSound(): void {
  refreshMixer();
  refreshPcm();
  refreshResampler();
  refreshYm();
}

export function resetSound(tick: i64): void {
  resetVeraSound(tick);
  resetYm();
}

export function resetVeraSound(tick: i64): void {
  advanceSound(tick);
  resetPsg();
  resetPcm();
}

export function advanceSound(tick: i64): void {
  while (tick - blockStart() > BLOCK_TICKS) finishBlock(blockStart() + BLOCK_TICKS);
  finishBlock(max(tick, mixer.tick));
}

/** The next tick at which AFLOW or the YM2151's interrupt may rise. */
export function nextSoundEvent(): i64 {
  return min(nextAflowTick(), nextTimerTick());
}

export function writePsg(offset: i32, value: i32, tick: i64): void {
  writePsgAttribute(offset, value, Block.enter(tick));
}

export function readPcm(register: i32, tick: i64): i32 {
  runPcmForFlags(Block.enter(tick));
  return pcmRegister(register);
}

export function peekPcm(register: i32): i32 {
  return pcmRegister(register);
}

export function writePcm(register: i32, value: i32, tick: i64): void {
  const clock = Block.enter(tick);
  if (register == AUDIO_DATA) writeFifo(value, clock);
  else writePcmSetting(register, value, clock);
}

export function pcmAlmostEmpty(tick: i64): bool {
  runPcmForFlags(Block.enter(tick));
  return isFifoLow();
}

export function readYm(tick: i64): i32 {
  Block.enter(tick);
  runYm(tick);
  return ymStatus(tick);
}

export function peekYm(): i32 {
  return ymStatus(mixer.tick);
}

export function writeYm(port: i32, value: i32, tick: i64): void {
  Block.enter(tick);
  writeYmPort(port, value, tick);
}

export function ymIrq(): bool {
  return timerFlags() != 0;
}

class Block {
  /** Makes sure that `tick` lies in the mixer's block, and returns how far into it. */
  @inline static enter(tick: i64): i32 {
    if (tick - blockStart() >= BLOCK_TICKS) advanceSound(tick);
    return <i32>max(tick - blockStart(), 0);
  }
}

function finishBlock(tick: i64): void {
  const clock = <i32>(tick - blockStart());
  const count = clock >> SAMPLE_SHIFT;
  finishPsgBlock(count);
  finishPcmBlock(count, clock);
  runYm(tick);
  if (!Output.unseen) finishResamplerBlock(count);
  outputBlock(count, tick);
}
