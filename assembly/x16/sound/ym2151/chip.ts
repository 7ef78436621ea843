// The Yamaha YM2151: eight channels of four-operator FM, with an LFO, noise and two timers.
//
// This file has the chip's two ports, its keys and the order of work within a sample. Once every
// envelope has died away, the operators are left alone: a key resets their phases anyway. Only the
// free-running counters then move, and they jump any distance in one step.
//
// Sources: chapter 11 of the X16 Programmer's Reference (X16Community/x16-docs) for the registers,
// and Aaron Giles's ymfm, the core in x16emu, for what lies behind them. docs/x16-sound.md compares
// this with ymfm sample by sample, and lists where they differ.

import { requestPoll } from "../../../cpu/state";
import { Output } from "../../../output/unseen";
import { describeBytes, describeStruct } from "../../../state";
import { YM_REGISTERS, YM_STATE } from "../layout";
import { feedSilence } from "../resampler";
import { describeChannels, finishSamples, resetChannels } from "./channels";
import { startSample, updateChannel } from "./channels";
import { ymSamplesBy } from "./clock";
import { SAMPLES_PER_ENVELOPE_CLOCK, clockEnvelopes, keyOff, keyOn } from "./envelope";
import { describeEnvelopes, resetEnvelope, updateEnvelope, updateLevel } from "./envelope";
import { advanceLfo, describeLfo, lfo, resetLfo, updateLfoOutputs, writeLfoDepth } from "./lfo";
import { advanceNoise, describeNoise, isNoiseEnabled } from "./noise";
import { describeOperators } from "./operator";
import { updatePitch } from "./pitch";
import { C1, C2, CHANNEL_COUNT, M1, M2, REGISTER_COUNT, SLOT_COUNT } from "./registers";
import {
  CT_W,
  DT1_MUL,
  KC,
  KON,
  PMD_AMD,
  PMS_AMS,
  RL_FB_CONNECT,
  TIMER_CONTROL,
} from "./registers";
import { channelOf, field, setRegister } from "./registers";
import { advanceTimers, controlTimers, describeTimers, nextCsmSample } from "./timers";
import { rebuildTimers, resetTimers, timerFlags } from "./timers";

const ADDRESS_PORT = 0;
const STATUS_BUSY = 0x80;
/** The chip takes in a write during one turn of its 32 slots: 64 of its clocks. */
const BUSY_TICKS = 447;

const ALL_SLOTS: u32 = 0xffffffff;
const SLOTS_OF_CHANNEL_0: u32 = (1 << M1) | (1 << M2) | (1 << C1) | (1 << C2);

@unmanaged
export class Ym {
  /** How many samples have been made since power-on. */
  @derived sample: i64;
  busyUntil: i64;
  /** A bit a slot: the keys as written, as the envelopes last saw them, and those still audible. */
  keys: u32 = ym.latchedKeys;
  latchedKeys: u32 = ym.keys;
  sounding: u32 = ALL_SLOTS;
  address: u8;
}

export const ym: Ym = changetype<Ym>(YM_STATE);

export function describeYm(): void {
  describeStruct<Ym>("ym", YM_STATE, 1);
  describeBytes("ymRegisters", YM_REGISTERS, REGISTER_COUNT);
  describeOperators();
  describeEnvelopes();
  describeChannels();
  describeLfo();
  describeNoise();
  describeTimers();
}

export function resetYm(): void {
  memory.fill(YM_REGISTERS, 0, REGISTER_COUNT);
  ym.busyUntil = 0;
  ym.keys = ym.latchedKeys = ym.sounding = 0;
  ym.address = 0;
  resetChannels();
  resetLfo();
  resetTimers();
  forSlots(ALL_SLOTS, resetEnvelope);
  refreshYm();
}

export function rebuildYm(tick: i64): void {
  ym.sample = ymSamplesBy(tick);
  updateLfoOutputs();
  rebuildTimers();
}

export function ymStatus(tick: i64): i32 {
  return (tick < ym.busyUntil ? STATUS_BUSY : 0) | timerFlags();
}

/** Data written while the chip is busy is lost. */
export function writeYmPort(port: i32, value: i32, tick: i64): void {
  if ((port & 1) == ADDRESS_PORT) {
    ym.address = <u8>value;
  } else if (tick >= ym.busyUntil) {
    runYm(tick);
    ym.busyUntil = tick + BUSY_TICKS;
    writeRegister(ym.address, value);
  }
}

/** Makes every sample that is complete by `tick`. */
export function runYm(tick: i64): void {
  const end = ymSamplesBy(tick);
  while (ym.sample < end) {
    const csmSample = nextCsmSample();
    if (Output.unseen) {
      ym.sample = end;
    } else if (csmSample <= ym.sample + 1) {
      latchKeys(ALL_SLOTS);
      play(ym.sample + 1);
    } else {
      latchKeys(ym.keys);
      play(min(end, csmSample - 1));
    }
    advanceTimers(ym.sample);
  }
}

function writeRegister(address: i32, value: i32): void {
  setRegister(address, value);
  if (address >= DT1_MUL) {
    updateOperator(address & (SLOT_COUNT - 1));
  } else if (address >= KC) {
    forSlots(SLOTS_OF_CHANNEL_0 << channelOf(address), updateOperator);
  } else if (address >= RL_FB_CONNECT) {
    updateChannel(channelOf(address));
  } else if (address == KON) {
    writeKeys(channelOf(value), value >> 3);
  } else if (address == TIMER_CONTROL) {
    controlTimers(ym.sample);
    requestPoll();
  } else if (address == PMD_AMD || address == CT_W) {
    if (address == PMD_AMD) writeLfoDepth(value);
    applyLfo();
  }
}

/** KON lists the operators in the order of the signal, which is not that of the slots. */
function writeKeys(channel: i32, operators: i32): void {
  const pressed =
    ((operators & 1) << M1) |
    (((operators >> 1) & 1) << C1) |
    (((operators >> 2) & 1) << M2) |
    (((operators >> 3) & 1) << C2);
  ym.keys = (ym.keys & ~(SLOTS_OF_CHANNEL_0 << channel)) | (pressed << channel);
}

function latchKeys(keys: u32): void {
  const pressed = keys & ~ym.latchedKeys;
  forSlots(pressed, keyOn);
  forSlots(ym.latchedKeys & ~keys, keyOff);
  ym.latchedKeys = keys;
  ym.sounding |= pressed;
}

/** Makes the samples up to and including number `end`, during which no key changes. */
function play(end: i64): void {
  let sample = ym.sample;
  let noiseSample = sample;
  let started = 0;
  const noiseIsHeard = isNoiseEnabled();
  while (sample < end && ym.sounding != 0) {
    sample++;
    if (advanceLfo(1, sample)) applyLfo();
    if (noiseIsHeard) advanceNoise(1, ++noiseSample);
    if (<u64>sample % SAMPLES_PER_ENVELOPE_CLOCK == 0) {
      ym.sounding = clockEnvelopes(ym.sounding, <u32>(<u64>sample / SAMPLES_PER_ENVELOPE_CLOCK));
    }
    startSample(started++);
  }
  finishSamples(started);
  if (sample < end) {
    if (advanceLfo(<i32>(end - sample), end)) applyLfo();
    feedSilence(<i32>(end - sample));
  }
  advanceNoise(<i32>(end - noiseSample), end);
  ym.sample = end;
}

/** Passes a change of the LFO's outputs on to the channels that are sensitive to it. */
function applyLfo(): void {
  const amplitude = lfo.amplitudeOutput;
  const phase = lfo.phaseOutput;
  updateLfoOutputs();
  for (let channel = 0; channel < CHANNEL_COUNT; channel++) {
    const slots = SLOTS_OF_CHANNEL_0 << channel;
    if (lfo.phaseOutput != phase && field(PMS_AMS + channel, 6, 4) != 0) {
      forSlots(slots, updatePitch);
    }
    if (lfo.amplitudeOutput != amplitude && field(PMS_AMS + channel, 1, 0) != 0) {
      forSlots(slots, updateLevel);
    }
  }
}

/** Works out the tables that follow from the registers and the envelopes. */
export function refreshYm(): void {
  forSlots(ALL_SLOTS, updateOperator);
  for (let channel = 0; channel < CHANNEL_COUNT; channel++) updateChannel(channel);
}

function updateOperator(slot: i32): void {
  updatePitch(slot);
  updateEnvelope(slot);
}

function forSlots(slots: u32, action: (slot: i32) => void): void {
  for (let rest = slots; rest != 0; rest &= rest - 1) action(ctz(rest));
}
