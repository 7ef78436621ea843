// VERA's programmable sound generator (psg.v): sixteen voices, each a 17-bit phase counter read as
// a 6-bit pulse, sawtooth, triangle or noise, and scaled by a logarithmic volume.
//
// The chip has one datapath, which visits the voices in turn at the start of every sample: six
// clocks each, in the first four of which it fetches the voice's four bytes. A write is heard in
// the sample in progress only if it comes before the fetch of its byte.
//
// Source: psg.v in VERA's Verilog (X16Community/vera-module, release 48.0.1). docs/x16-sound.md
// compares the two sample by sample.

import { Output } from "../../output/unseen";
import { describeStruct } from "../../state";
import { PSG_STATE } from "./layout";
import { SAMPLE_SHIFT, VERA_LEFT, VERA_RIGHT, addToBus, blockStart } from "./mixer";
import { SEQUENCE_OVERLAP, sequenceByte, setSequenceBit } from "./noise-sequence";

const VOICE_COUNT = 16;
const CLOCKS_PER_VOICE = 6;
const FIRST_FETCH_CLOCK = 1;
const FIRST_STORE_CLOCK = 7;

const PHASE_MASK = 0x1ffff;
const PHASE_TOP_BIT = 0x10000;
const SIGNAL_MASK = 63;
const SIGNAL_MIDPOINT = 32;
const DROPPED_BITS = 3;

export const enum Waveform {
  Pulse,
  Sawtooth,
  Triangle,
  Noise,
}

/** Half a decibel a step, but linear below 4. */
// prettier-ignore
const VOLUMES = memory.data<u16>([
    0,   4,   8,  12,  16,  17,  18,  20,  21,  22,  23,  25,  26,  28,  30,  31,
   33,  35,  37,  40,  42,  45,  47,  50,  53,  56,  60,  63,  67,  71,  75,  80,
   85,  90,  95, 101, 107, 113, 120, 127, 135, 143, 151, 160, 170, 180, 191, 202,
  214, 227, 241, 255, 270, 286, 303, 321, 341, 361, 382, 405, 429, 455, 482, 511,
]);

const NOISE_PERIOD = 0xffff;
const NOISE_TAPS = 0x8016;
const NOISE_SEQUENCE = memory.data((NOISE_PERIOD + 1 + SEQUENCE_OVERLAP) >> 3);

@unmanaged
export class PsgVoice {
  phase: u32;
  frequency: u16;
  volume: u8;
  left: bool;
  right: bool;
  waveform: u8;
  /** For the sawtooth and triangle, the complement of a mask that the signal is XORed with. */
  pulseWidth: u8;
  /** Latched each time the phase wraps, whatever the waveform. */
  noise: u8;
  /** How many samples of the mixer's block have this voice in them. */
  samplesDone: u32;
}

function voiceAt(index: i32): PsgVoice {
  return changetype<PsgVoice>(PSG_STATE + <usize>index * offsetof<PsgVoice>());
}

export function describePsg(): void {
  describeStruct<PsgVoice>("psg", PSG_STATE, VOICE_COUNT);
}

export function resetPsg(): void {
  memory.fill(PSG_STATE, 0, VOICE_COUNT * offsetof<PsgVoice>());
}

/** Writes byte `offset` of the attribute RAM, `clock` ticks into the mixer's block. */
export function writePsgAttribute(offset: i32, value: i32, clock: i32): void {
  const index = (offset >> 2) & (VOICE_COUNT - 1);
  const byte = offset & 3;
  const fetchClock = FIRST_FETCH_CLOCK + index * CLOCKS_PER_VOICE + byte;
  runVoice(index, ((clock - fetchClock) >> SAMPLE_SHIFT) + 1);

  const voice = voiceAt(index);
  if (byte < 2) {
    store<u8>(changetype<usize>(voice) + byte, value, offsetof<PsgVoice>("frequency"));
  } else if (byte == 2) {
    voice.volume = <u8>(value & 0x3f);
    voice.left = (value & 0x40) != 0;
    voice.right = (value & 0x80) != 0;
  } else {
    voice.pulseWidth = <u8>(value & 0x3f);
    voice.waveform = <u8>((value >> 6) & 3);
  }
}

/** Completes a block of `count` samples. */
export function finishPsgBlock(count: i32): void {
  for (let index = 0; index < VOICE_COUNT; index++) {
    runVoice(index, count);
    voiceAt(index).samplesDone -= count;
  }
}

function runVoice(index: i32, end: i32): void {
  const voice = voiceAt(index);
  if (voice.samplesDone >= <u32>end) return;
  const start = <i32>voice.samplesDone;
  voice.samplesDone = end;

  if (!voice.left && !voice.right) {
    // The phase is held at zero, and falling there from the upper half counts as a wrap.
    if (voice.phase & PHASE_TOP_BIT) voice.noise = noiseAt(index, start);
    voice.phase = 0;
    return;
  }
  if (voice.volume != 0 && !Output.unseen) {
    if (voice.waveform == Waveform.Noise) addNoise(index, start, end);
    else addTone(voice, start, end);
  }
  advancePhase(index, start, end);
}

/** Of all the wraps between two samples, only the last leaves a trace: the noise that it latched. */
function advancePhase(index: i32, start: i32, end: i32): void {
  const voice = voiceAt(index);
  const frequency = <u32>voice.frequency;
  const sum = (voice.phase & PHASE_MASK) + frequency * (end - start);
  voice.phase = sum & PHASE_MASK;
  if (sum > <u32>PHASE_MASK) voice.noise = noiseAt(index, end - 1 - voice.phase / frequency);
}

/** Adds a pulse, sawtooth or triangle to the mix, four samples at a time. */
function addTone(voice: PsgVoice, start: i32, end: i32): void {
  const lanes = i32x4(0, 1, 2, 3);
  const frequency = i32x4.splat(voice.frequency);
  const step = i32x4.shl(frequency, 2);
  const waveform = <i32>voice.waveform;
  const pulseWidth = i32x4.splat(voice.pulseWidth);
  const leftVolume = i32x4.splat(voice.left ? linearVolume(voice) : 0);
  const rightVolume = i32x4.splat(voice.right ? linearVolume(voice) : 0);
  const midpoint = i32x4.splat(SIGNAL_MIDPOINT);
  let phase = i32x4.add(i32x4.splat(voice.phase), i32x4.mul(frequency, lanes));

  for (let sample = start; sample < end; sample += 4) {
    const wanted = i32x4.lt_s(lanes, i32x4.splat(end - sample));
    const signal = v128.and(i32x4.sub(Tone.signal(waveform, phase, pulseWidth), midpoint), wanted);
    Tone.add(VERA_LEFT, sample, signal, leftVolume);
    Tone.add(VERA_RIGHT, sample, signal, rightVolume);
    phase = i32x4.add(phase, step);
  }
}

class Tone {
  /** The unsigned 6-bit signal at four phases, whose bits above the 17th are ignored. */
  @inline static signal(waveform: i32, phase: v128, pulseWidth: v128): v128 {
    const aligned = i32x4.shl(phase, 15);
    const position = i32x4.shr_u(aligned, 25);
    let shape: v128;
    if (waveform == Waveform.Pulse) {
      shape = i32x4.le_s(position, pulseWidth);
    } else if (waveform == Waveform.Sawtooth) {
      shape = v128.xor(i32x4.shr_u(position, 1), v128.not(pulseWidth));
    } else {
      const falling = i32x4.shr_s(aligned, 31);
      shape = v128.xor(v128.xor(position, falling), v128.not(pulseWidth));
    }
    return v128.and(shape, i32x4.splat(SIGNAL_MASK));
  }

  @inline static add(bus: usize, sample: i32, signal: v128, volume: v128): void {
    const address = bus + ((<usize>sample) << 2);
    const scaled = i32x4.shr_s(i32x4.mul(signal, volume), DROPPED_BITS);
    v128.store(address, i32x4.add(v128.load(address), scaled));
  }
}

function addNoise(index: i32, start: i32, end: i32): void {
  const voice = voiceAt(index);
  const volume = linearVolume(voice);
  let phase = (<i32>voice.phase) & PHASE_MASK;
  let noise = <i32>voice.noise;
  for (let sample = start; sample < end; sample++) {
    const scaled = ((noise - SIGNAL_MIDPOINT) * volume) >> DROPPED_BITS;
    if (voice.left) addToBus(VERA_LEFT, sample, scaled);
    if (voice.right) addToBus(VERA_RIGHT, sample, scaled);
    phase += voice.frequency;
    if (phase > PHASE_MASK) {
      phase &= PHASE_MASK;
      noise = noiseAt(index, sample);
    }
  }
}

function linearVolume(voice: PsgVoice): i32 {
  return load<u16>(VOLUMES + (((<usize>voice.volume) & 0x3f) << 1));
}

/** Bits 6 to 1 of the shift register, which moves on every clock, as a voice's phase is stored. */
function noiseAt(index: i32, sample: i32): u8 {
  const clock = (sample << SAMPLE_SHIFT) + FIRST_STORE_CLOCK + index * CLOCKS_PER_VOICE;
  const position = <i32>(<u64>(blockStart() + clock) % NOISE_PERIOD);
  return <u8>((sequenceByte(NOISE_SEQUENCE, position) >> 1) & SIGNAL_MASK);
}

/** Records bit 7, so that the byte at each position is the register's low byte on that clock. */
function recordNoiseSequence(): void {
  let register = 1;
  for (let position = 0; position < NOISE_PERIOD + SEQUENCE_OVERLAP; position++) {
    setSequenceBit(NOISE_SEQUENCE, position, (register >> 7) & 1);
    register = (register << 1) | (popcnt(register & NOISE_TAPS) & 1);
  }
}

recordNoiseSequence();
