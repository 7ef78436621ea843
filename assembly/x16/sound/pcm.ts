// VERA's PCM player (pcm.v): a 4 KB FIFO, read at a rate of AUDIO_RATE/128 frames a sample.
//
// On the first clock of a sample the rate is added to an accumulator. If that changed its top bit,
// a frame of one, two or four bytes is fetched, a byte a clock. An empty FIFO abandons the fetch
// and silences the output, even when the fetch itself took the last byte: the frame that empties
// the FIFO is never heard.
//
// A program that streams data comes here several times a sample. While the FIFO is far from empty,
// full and AFLOW, its bytes are simply stored, and the player catches up later in whole samples.
//
// Sources: pcm.v and audio_fifo.v in VERA's Verilog (X16Community/vera-module, release 48.0.1).
// docs/x16-sound.md compares the two sample by sample.

import { NEVER, requestPoll } from "../../cpu/state";
import { describeBytes, describeStruct } from "../../state";
import { lastTick } from "../clock";
import { PCM_FIFO, PCM_STATE } from "./layout";
import { SAMPLE_SHIFT, SAMPLE_TICKS, VERA_LEFT, VERA_RIGHT, addToBus, blockStart } from "./mixer";

const AUDIO_CTRL = 0;
const AUDIO_RATE = 1;
export const AUDIO_DATA = 2;

const CTRL_FIFO_RESET = 0x80;
const CTRL_FIFO_FULL = 0x80;
const CTRL_FIFO_EMPTY = 0x40;
const CTRL_16_BIT = 0x20;
const CTRL_STEREO = 0x10;
const CTRL_VOLUME = 0x0f;

export const FIFO_SIZE = 4096;
/** Equal indices mean empty, so one byte is never used. */
const FIFO_CAPACITY = FIFO_SIZE - 1;
const AFLOW_LEVEL = 1024;
export const FULL_RATE = 128;
const LONGEST_FRAME = 4;

const RATE_CLOCK = 0;
const FETCH_CLOCK = 1;
const OUTPUT_CLOCK = SAMPLE_TICKS - 1;

const VOLUMES = memory.data<u8>([0, 1, 2, 3, 4, 5, 6, 8, 11, 14, 18, 23, 30, 38, 49, 64]);
const VOLUME_SHIFT = 6;

/** Which byte of a frame has just left the FIFO. */
enum Stage {
  Idle,
  LeftLow,
  LeftHigh,
  RightLow,
  RightHigh,
  Done,
}

@unmanaged
export class Pcm {
  /** The next clock to run, counted from the start of the mixer's block. */
  clock: u32 = (<u32>lastTick()) & (SAMPLE_TICKS - 1);
  /** The frame being fetched, with the left channel in its low half. */
  frame: u32;
  left: i16;
  right: i16;
  readIndex: u16;
  writeIndex: u16;
  rate: u8;
  rateAccumulator: u8;
  volume: u8;
  stereo: bool;
  sixteenBit: bool;
  fetchDue: bool;
  stage: u8;
}

const pcm = changetype<Pcm>(PCM_STATE);

/** The clock that the block's last write would have run the player to, had it not been let lag. */
let owedClock: i32 = 0;

export function describePcm(): void {
  describeStruct<Pcm>("pcm", PCM_STATE, 1);
  describeBytes("pcmFifo", PCM_FIFO, FIFO_SIZE);
}

export function refreshPcm(): void {
  owedClock = 0;
}

export function resetPcm(): void {
  const clock = pcm.clock;
  memory.fill(PCM_STATE, 0, offsetof<Pcm>());
  pcm.clock = clock;
}

export function pcmRegister(register: i32): i32 {
  if (register == AUDIO_RATE) return pcm.rate;
  if (register != AUDIO_CTRL) return 0;
  return (
    (fifoLevel() == FIFO_CAPACITY ? CTRL_FIFO_FULL : 0) |
    (fifoLevel() == 0 ? CTRL_FIFO_EMPTY : 0) |
    (pcm.sixteenBit ? CTRL_16_BIT : 0) |
    (pcm.stereo ? CTRL_STEREO : 0) |
    pcm.volume
  );
}

/** Writes AUDIO_DATA, `clock` ticks into the mixer's block. The FIFO changes one clock later. */
export function writeFifo(value: i32, clock: i32): void {
  if (Fifo.keepsFlagsThrough(clock)) {
    Fifo.push(value);
    owedClock = clock + 1;
    return;
  }
  runPcm(clock);
  if (fifoLevel() == FIFO_CAPACITY) return;
  runPcm(clock + 1);
  Fifo.push(value);
  // Any other write can only put AFLOW off, and an event that comes too soon does no harm.
  if (fifoLevel() == AFLOW_LEVEL) requestPoll();
}

/** Makes the FIFO's flags those of `clock`. */
export function runPcmForFlags(clock: i32): void {
  if (!Fifo.keepsFlagsThrough(clock)) runPcm(clock);
}

class Fifo {
  /**
   * Whether the player may go on lagging behind `clock`, as neither the fastest fetching nor one more
   * byte could change a flag. The flags change only where the level meets a quarter's edge.
   */
  @inline static keepsFlagsThrough(clock: i32): bool {
    const lag = clock - <i32>pcm.clock;
    if (lag <= 0) return false;
    const level = fifoLevel();
    const lowest = level - ((lag >> SAMPLE_SHIFT) + 2) * LONGEST_FRAME;
    return <u32>((lowest - 1) ^ (level + 1)) < <u32>AFLOW_LEVEL;
  }

  @inline static push(value: i32): void {
    store<u8>(pcm.writeIndex & FIFO_CAPACITY, value, PCM_FIFO);
    pcm.writeIndex = (pcm.writeIndex + 1) & (<u16>FIFO_CAPACITY);
  }
}

/** Writes AUDIO_CTRL or AUDIO_RATE, `clock` ticks into the mixer's block. */
export function writePcmSetting(register: i32, value: i32, clock: i32): void {
  runPcm(clock);
  requestPoll();
  if (register == AUDIO_RATE) {
    pcm.rate = <u8>value;
  } else {
    pcm.sixteenBit = (value & CTRL_16_BIT) != 0;
    pcm.stereo = (value & CTRL_STEREO) != 0;
    pcm.volume = <u8>(value & CTRL_VOLUME);
    if (value & CTRL_FIFO_RESET) {
      runPcm(clock + 1);
      pcm.readIndex = 0;
      pcm.writeIndex = 0;
    }
  }
}

export function isFifoLow(): bool {
  return fifoLevel() < AFLOW_LEVEL;
}

/** The tick at which AFLOW rises if nothing more is written; during a fetch, the next tick. */
export function nextAflowTick(): i64 {
  if (isFifoLow()) return NEVER;
  if (Fetcher.isAtWork()) return blockStart() + pcm.clock + 1;
  if (pcm.rate == 0) return NEVER;

  const spareBytes = fifoLevel() - AFLOW_LEVEL;
  const nextSample = (<i32>pcm.clock + SAMPLE_TICKS - 1) >> SAMPLE_SHIFT;
  const sample = nextSample + samplesBeforeFetch(spareBytes >> ctz(frameBytes()));
  const fetchClock = FETCH_CLOCK + (spareBytes & (frameBytes() - 1));
  return blockStart() + ((<i64>sample) << SAMPLE_SHIFT) + fetchClock + 1;
}

/** How many samples pass before the one that fetches a frame, with `earlierFrames` ahead of it. */
function samplesBeforeFetch(earlierFrames: i32): i32 {
  const rate = <i32>pcm.rate;
  const fraction = (<i32>pcm.rateAccumulator) & (FULL_RATE - 1);
  const distance = earlierFrames * FULL_RATE;
  if (rate <= FULL_RATE) return (distance + FULL_RATE - 1 - fraction) / rate;
  // A rate above 128 turns the accumulator backwards.
  return (distance + fraction) / (256 - rate);
}

/** Completes a block of `count` samples, which ends `clock` ticks after its start. */
export function finishPcmBlock(count: i32, clock: i32): void {
  runPcm(clock);
  pcm.clock -= count << SAMPLE_SHIFT;
  owedClock = 0;
}

/** Runs the clocks before `end`, and any that a write has put off. */
function runPcm(end: i32): void {
  const last = max(end, owedClock);
  if (pcm.clock >= <u32>last) return;
  if (last <= Fetcher.nextBusyClock(pcm.clock)) pcm.clock = last;
  else runBusyClocks(last);
}

function runBusyClocks(end: i32): void {
  let clock = Fetcher.nextBusyClock(pcm.clock);
  while (clock < end) {
    const phase = clock & (SAMPLE_TICKS - 1);
    const wholeSamples = phase == RATE_CLOCK ? (end - clock) >> SAMPLE_SHIFT : 0;
    if (wholeSamples > 0 && staysSilent()) {
      pcm.rateAccumulator += <u8>(wholeSamples * pcm.rate);
      clock += wholeSamples << SAMPLE_SHIFT;
      continue;
    }
    if (wholeSamples > 0 && hasFrameInHand()) {
      clockRate();
      if (pcm.fetchDue) fetchWholeFrame();
      addOutput(clock >> SAMPLE_SHIFT);
      clock += SAMPLE_TICKS;
      continue;
    }
    if (phase == OUTPUT_CLOCK) addOutput(clock >> SAMPLE_SHIFT);
    clockFetch();
    if (phase == RATE_CLOCK) clockRate();
    clock = Fetcher.nextBusyClock(clock + 1);
  }
  pcm.clock = end;
}

class Fetcher {
  /** The first clock from `clock` on which anything can happen. */
  @inline static nextBusyClock(clock: i32): i32 {
    if ((clock & (SAMPLE_TICKS - 1)) == RATE_CLOCK || Fetcher.isAtWork()) return clock;
    const mustSilence = pcm.readIndex == pcm.writeIndex && (pcm.left | pcm.right) != 0;
    return mustSilence ? clock : clock | OUTPUT_CLOCK;
  }

  @inline static isAtWork(): bool {
    return pcm.stage != Stage.Idle || pcm.fetchDue;
  }
}

function staysSilent(): bool {
  if (Fetcher.isAtWork() || (pcm.left | pcm.right) != 0) return false;
  return pcm.rate == 0 || fifoLevel() == 0;
}

function clockRate(): void {
  const before = pcm.rateAccumulator;
  pcm.rateAccumulator += pcm.rate;
  pcm.fetchDue = ((before ^ pcm.rateAccumulator) & FULL_RATE) != 0;
}

function clockFetch(): void {
  const stage = <i32>pcm.stage;
  const due = pcm.fetchDue;
  pcm.fetchDue = false;
  pcm.stage = <u8>Stage.Idle;
  if (stage == Stage.Done) {
    latchFrame();
  } else if (fifoLevel() == 0) {
    if (stage == Stage.Idle) pcm.left = pcm.right = 0;
  } else if (stage != Stage.Idle) {
    enterStage(stageAfter(stage));
  } else if (due) {
    pcm.frame = 0;
    enterStage(Stage.LeftLow);
  }
}

/** Whether a fetch that started here would neither empty the FIFO nor run over its end. */
function hasFrameInHand(): bool {
  if (Fetcher.isAtWork()) return false;
  return fifoLevel() > LONGEST_FRAME && <i32>pcm.readIndex < FIFO_SIZE - LONGEST_FRAME;
}

/** All the stages of a fetch in one step. */
function fetchWholeFrame(): void {
  const bytes = load<u32>(pcm.readIndex, PCM_FIFO);
  const frame = pcm.sixteenBit ? bytes : (bytes & 0xff) | ((bytes & 0xff00) << 8);
  pcm.frame = pcm.stereo ? frame : frame & 0xffff;
  pcm.readIndex += <u16>frameBytes();
  pcm.fetchDue = false;
  latchFrame();
}

function frameBytes(): i32 {
  return 1 << (<i32>pcm.stereo + <i32>pcm.sixteenBit);
}

function stageAfter(stage: i32): i32 {
  const isLowByte = stage == Stage.LeftLow || stage == Stage.RightLow;
  if (isLowByte && pcm.sixteenBit) return stage + 1;
  return stage < Stage.RightLow && pcm.stereo ? Stage.RightLow : Stage.Done;
}

function enterStage(stage: i32): void {
  pcm.stage = <u8>stage;
  if (stage == Stage.Done) return;
  const byte = <u32>load<u8>(PCM_FIFO + (pcm.readIndex & FIFO_CAPACITY));
  pcm.frame |= byte << ((stage - Stage.LeftLow) * 8);
  pcm.readIndex = (pcm.readIndex + 1) & (<u16>FIFO_CAPACITY);
}

function latchFrame(): void {
  const shift = pcm.sixteenBit ? 0 : 8;
  pcm.left = <i16>(pcm.frame << shift);
  pcm.right = pcm.stereo ? <i16>((pcm.frame >> 16) << shift) : pcm.left;
}

function addOutput(sample: i32): void {
  const volume = <i32>load<u8>(VOLUMES + (pcm.volume & CTRL_VOLUME));
  addToBus(VERA_LEFT, sample, (<i32>pcm.left * volume) >> VOLUME_SHIFT);
  addToBus(VERA_RIGHT, sample, (<i32>pcm.right * volume) >> VOLUME_SHIFT);
}

function fifoLevel(): i32 {
  return (<i32>pcm.writeIndex - <i32>pcm.readIndex) & FIFO_CAPACITY;
}
