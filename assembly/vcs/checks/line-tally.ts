// Where a frame's lines went, so that a wrong count can be blamed on something better than the VSYNC
// that ends it. Each store to WSYNC is charged with the lines since the one before.

import { Site, thisStep } from "../../check/state";
import { describeStruct } from "../../state";
import { TALLY_ENTRIES_STATE, TALLY_STATE } from "./layout";

const MOST_ENTRIES = 128;
/** A WSYNC this early in a line, with none in the line before, was probably meant for that one. */
const NEAR_MISS_CYCLES = 10;

/** One instruction. Its `Site` is its first near miss in this frame, or else its last run. */
@unmanaged
export class TallyEntry extends Site {
  lines: i32;
  nearMisses: i32;
  linesBefore: i32;
  nearMissesBefore: i32;

  @inline get newNearMisses(): i32 {
    return this.nearMisses - this.nearMissesBefore;
  }

  @inline get isThisStep(): bool {
    return this.pc == thisStep.pc && this.bank == thisStep.bank;
  }
}

@unmanaged
class LineTally {
  length: i32;
  /** The entry last charged. The next is usually the same, or the one after. */
  latest: i32;
  /** The line of the frame for which that WSYNC waited. */
  line: i32;
}

const tally = changetype<LineTally>(TALLY_STATE);

function entryAt(index: i32): TallyEntry {
  return changetype<TallyEntry>(TALLY_ENTRIES_STATE + index * offsetof<TallyEntry>());
}

function entryForThisStep(): TallyEntry | null {
  for (let tried = 0; tried < tally.length; tried++) {
    if (entryAt(tally.latest).isThisStep) return entryAt(tally.latest);
    if (++tally.latest == tally.length) tally.latest = 0;
  }
  if (tally.length == MOST_ENTRIES) return null;
  tally.latest = tally.length++;
  memory.fill(changetype<usize>(entryAt(tally.latest)), 0, offsetof<TallyEntry>());
  return entryAt(tally.latest);
}

export function tallyWsync(line: i32, lineCycle: i32): void {
  const lines = line + 1 - tally.line;
  tally.line = line + 1;
  const entry = entryForThisStep();
  if (!entry) return;
  if (entry.nearMisses == 0) entry.copy(thisStep);
  entry.lines += lines;
  if (lines == 2 && lineCycle < NEAR_MISS_CYCLES) entry.nearMisses++;
}

/** Keeps this frame's figures for comparing, and drops the instructions that it did not run. */
export function startTally(): void {
  let kept = 0;
  for (let index = 0; index < tally.length; index++) {
    const entry = entryAt(index);
    if (entry.lines == 0) continue;
    const next = entryAt(kept++);
    next.copy(entry);
    next.linesBefore = entry.lines;
    next.nearMissesBefore = entry.nearMisses;
    next.lines = next.nearMisses = 0;
  }
  tally.length = kept;
  tally.latest = tally.line = 0;
}

/** The instruction that accounts for the whole of a change since the last frame, if only one does. */
export function entryThatGained(lines: i32): TallyEntry | null {
  let found: TallyEntry | null = null;
  let rivals = 0;
  for (let index = 0; index < tally.length; index++) {
    const entry = entryAt(index);
    if (entry.lines == 0 || entry.lines - entry.linesBefore != lines) continue;
    if (entry.newNearMisses == lines) return entry;
    found = entry;
    rivals++;
  }
  return rivals == 1 ? found : null;
}

/** An instruction whose near misses have cost at least so many lines. */
export function entryThatMissed(lines: i32): TallyEntry | null {
  for (let index = 0; index < tally.length; index++) {
    if (entryAt(index).nearMisses >= lines) return entryAt(index);
  }
  return null;
}

export function describeTally(): void {
  describeStruct<LineTally>("tally", TALLY_STATE);
  describeStruct<TallyEntry>("tallyEntries", TALLY_ENTRIES_STATE, MOST_ENTRIES);
}
