// `frame-length`. A frame runs from the end of one VSYNC to the end of the next, as in tv.ts, but is
// counted in full here even if the set gives up on it.

import { Fault, FaultRecord, noteFault } from "../../check/faults";
import { Site, thisStep } from "../../check/state";
import { cpu } from "../../cpu/state";
import { frames } from "../../output/frames";
import { describeStruct } from "../../state";
import { Config, Standard } from "../config";
import { beam, LINE_CYCLES } from "../tia/beam";
import { Raster, SHORTEST_FRAME, SHORTEST_SYNC, tv } from "../tv";
import { ArmCheck } from "./arm-overrun";
import { FAILED_PULSE_STATE, GLITCH_STATE, SYNC_STATE } from "./layout";
import { entryThatGained, entryThatMissed, startTally, tallyWsync } from "./line-tally";
import { EXCUSED_FRAMES, startUp } from "./start-up";

/** The record has the frame's lines in `value`, and those that it should have had in `limit`. */
export const enum FrameLength {
  Changed,
  Unholdable,
  OddOnPal,
  /** `value` is the lines that had gone by. */
  NoSync,
  /** The same, though the program has tried to send one. */
  FailedPulse,
}

/** Why that instruction is blamed, in the record's `address`. Above 0, it is the lines that a WSYNC missed. */
export const enum FrameBlame {
  /** It is the WSYNC at which the lines were gained or lost. */
  Stretch = -1,
  /** It only ends the frame. */
  Vsync = 0,
}

/** Sets differ. This many lines either side of the standard is our own choice. */
export const HOLD_RANGE: i32 = 20;

/** The program has started once this many frames in a row are alike, or after so many of any length. */
const STARTING_RUN = 3;
const MOST_STARTING_FRAMES = 10;
/** A new length becomes the usual one after this many frames. */
const SETTLING_RUN = 8;
/** The frames' worth of time without VSYNC that is reported, as a program sets up and once it draws. */
const FIRST_SILENCE = 25;
const LATER_SILENCE = 4;
/** A program that has waited for this many lines is drawing. */
const DRAWING_WSYNCS = 500;

@unmanaged
class Sync {
  /** The start of the line on which the last VSYNC ended, or else when the program began. */
  lineStart: i64;
  /** When that VSYNC came on. */
  pulseStart: i64;
  /** The cycles since the one before did. */
  period: i32;
  /** The TV's count of frames, if that VSYNC ended one of them, or else -1. */
  tvFrame: i32;
  /** The VSYNCs so far, until the program has started. */
  pulses: i32;
  /** Since the last VSYNC, up to `DRAWING_WSYNCS`. */
  wsyncs: i32;
  lines: i32;
  /** How many frames in a row have had that many lines. */
  run: i32;
  /** While the program starts, the length so far that is nearest the standard, or 0. */
  usualLines: i32;
  /** The lack of a VSYNC has been reported. */
  isSilent: bool;
  /** The frames have left their usual length, and not come back to it. */
  isGlitching: bool;
  /** `failedPulse` has been filled in. */
  hasTried: bool;
}

const sync = changetype<Sync>(SYNC_STATE);
/** What was blamed when the frames left their usual length. It answers for them until they return. */
const glitch = changetype<Site>(GLITCH_STATE);
/** The first write to VSYNC of anything but 0, which is blamed if no pulse ever comes. */
const failedPulse = changetype<Site>(FAILED_PULSE_STATE);

export class FrameCheck {
  static start(): void {
    memory.fill(SYNC_STATE, 0, offsetof<Sync>());
    sync.lineStart = cpu.cycle;
    sync.tvFrame = -1;
  }

  static willWriteWsync(): void {
    if (sync.wsyncs < DRAWING_WSYNCS) sync.wsyncs++;
    if (sync.pulses != 0) tallyWsync(lineAt(cpu.cycle), beam.lineCycleAt(cpu.cycle));
  }

  static willWriteVsync(value: i32): void {
    if (value != 0 && !sync.hasTried) {
      sync.hasTried = true;
      failedPulse.copy(thisStep);
    }
    const cycle = cpu.cycle + 1;
    if (value & 2 || !tv.vsync || cycle - tv.syncStart < SHORTEST_SYNC) return;
    const lines = lineAt(cycle);
    if (sync.pulses != 0 && lines < SHORTEST_FRAME) return;
    const period = i32(min(tv.syncStart - sync.pulseStart, i32.MAX_VALUE));
    if (sync.pulses != 0) endFrame(lines, isInterlaced(period) && abs(lines - sync.lines) <= 1);
    if (!startUp.isOver) sync.pulses++;

    const endsTvFrame = tv.inStep && tv.line + beam.linesBehind(cycle) == lines;
    sync.tvFrame = endsTvFrame ? frames.count + 1 : -1;
    sync.lineStart = cycle - beam.lineCycleAt(cycle);
    sync.pulseStart = tv.syncStart;
    sync.period = period;
    sync.wsyncs = 0;
    sync.isSilent = false;
    startTally();
    ArmCheck.startFrame();
  }

  /** The TV has finished a frame, with the program's help or without. */
  static didEndFrame(): void {
    const lines = lineAt(cpu.cycle);
    const isDrawing = startUp.isOver || sync.wsyncs == DRAWING_WSYNCS;
    const patience = isDrawing ? LATER_SILENCE : FIRST_SILENCE;
    if (sync.isSilent || lines < patience * Raster.lines) return;
    sync.isSilent = true;
    ArmCheck.judgeSilence(lines * LINE_CYCLES);
    const hasFailed = sync.hasTried && sync.pulses == 0;
    const fault = noteFault(Fault.FrameLength, hasFailed ? failedPulse : thisStep);
    const variety = hasFailed ? FrameLength.FailedPulse : FrameLength.NoSync;
    if (fault) detail(fault, variety, FrameBlame.Vsync, lines, Raster.lines);
  }
}

/** The line of the frame. The TV's own count is the better while it lasts, as RSYNC shortens lines. */
function lineAt(cycle: i64): i32 {
  if (frames.count == sync.tvFrame) return tv.line + beam.linesBehind(cycle);
  const cycles = cycle - beam.lineCycleAt(cycle) - sync.lineStart;
  return i32(min((cycles + LINE_CYCLES / 2) / LINE_CYCLES, i32.MAX_VALUE / LINE_CYCLES));
}

/** Interlaced fields each last the same time, which ends in half a line. */
function isInterlaced(period: i32): bool {
  const isHalf = abs((period % LINE_CYCLES) - LINE_CYCLES / 2) <= LINE_CYCLES / 4;
  return isHalf && abs(period - sync.period) < LINE_CYCLES / 2;
}

function endFrame(lines: i32, interlaced: bool): void {
  const isSame = lines == sync.lines || interlaced;
  sync.run = isSame ? min(sync.run + 1, SETTLING_RUN) : 1;
  sync.lines = lines;
  const settles = sync.run == (startUp.isOver ? SETTLING_RUN : STARTING_RUN);
  if (lines != sync.usualLines && (settles || isBetterGuess(lines))) {
    sync.usualLines = lines;
    startUp.forget(Fault.FrameLength);
  }
  if (!sync.isSilent) {
    if (lines == sync.usualLines) judgeUsualLength(lines, interlaced);
    else if (!isSame) reportChange(lines);
  }
  if (settles || sync.pulses == MOST_STARTING_FRAMES) startUp.isOver = true;
}

/** Until frames have been steady, the length that was meant is taken to be the nearest to the standard. */
function isBetterGuess(lines: i32): bool {
  if (startUp.isOver) return false;
  return sync.usualLines == 0 || abs(lines - Raster.lines) < abs(sync.usualLines - Raster.lines);
}

function reportChange(lines: i32): void {
  const gain = lines - sync.usualLines;
  ArmCheck.judgeFrame(lines, sync.usualLines, sync.isGlitching);
  let blame: i32 = FrameBlame.Vsync;
  if (!sync.isGlitching) {
    const entry = entryThatGained(gain);
    glitch.copy(entry ? entry : thisStep);
    if (entry) blame = gain > 0 && entry.newNearMisses == gain ? gain : FrameBlame.Stretch;
  }
  sync.isGlitching = true;
  report(FrameLength.Changed, glitch, blame, lines, sync.usualLines);
}

function judgeUsualLength(lines: i32, interlaced: bool): void {
  sync.isGlitching = false;
  const excess = lines - Raster.lines;
  if (abs(excess) > HOLD_RANGE) {
    ArmCheck.judgeFrame(lines, Raster.lines, true);
    const entry = excess > 0 ? entryThatMissed(excess - HOLD_RANGE) : null;
    const blame = entry ? entry.nearMisses : FrameBlame.Vsync;
    report(FrameLength.Unholdable, entry ? entry : thisStep, blame, lines, Raster.lines);
  } else if (lines & 1 && Config.standard == Standard.Pal && !interlaced) {
    report(FrameLength.OddOnPal, thisStep, FrameBlame.Vsync, lines, Raster.lines);
  }
}

function report(variety: FrameLength, site: Site, blame: i32, lines: i32, limit: i32): void {
  const fault = startUp.note(Fault.FrameLength, site, EXCUSED_FRAMES);
  if (fault) detail(fault, variety, blame, lines, limit);
}

function detail(
  fault: FaultRecord,
  variety: FrameLength,
  blame: i32,
  lines: i32,
  limit: i32,
): void {
  fault.variety = u8(variety);
  fault.address = blame;
  fault.value = lines;
  fault.limit = limit;
}

export function describeSync(): void {
  describeStruct<Sync>("sync", SYNC_STATE);
  describeStruct<Site>("glitch", GLITCH_STATE);
  describeStruct<Site>("failedPulse", FAILED_PULSE_STATE);
}
