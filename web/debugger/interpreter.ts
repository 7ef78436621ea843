/**
 * A language that the machine's ROM interprets, such as the X16's BASIC. Its program is data, which
 * the CPU never runs, so symbols and addresses say nothing about it. The debugger asks this instead.
 */

import type { Matcher } from "./matchers.ts";
import type { CodePoint } from "./names.ts";
import type { CodeAddress } from "./place.ts";
import type { Hit } from "./probe/records.ts";
import type { WatchBuilder } from "./probe/watch-builder.ts";
import type { LiveSource } from "./symbols/symbols.ts";
import type { Task } from "./task.ts";

/** A line of a BASIC program. Its `address` is where its text lies, and its `source` is its row in the listing. */
export interface LinePoint extends CodePoint {
  number: number;
}

/** A GOSUB or a FOR that is in progress, at the line that has that statement. */
export interface ProgramFrame extends LinePoint {
  kind: "gosub" | "for";
  /** `GOSUB`, or such as `FOR I = 3 TO 10 STEP 1`, where 3 is the variable's value now. */
  text: string;
  loop?: { variable: string; value: number; limit: number; step: number };
}

/** Where a BASIC program has got to. */
export interface ProgramPlace {
  line: LinePoint;
  /** The innermost comes first. */
  frames: ProgramFrame[];
  /** False while the user is in machine code, be that their own or the interpreter's. */
  isInFront: boolean;
}

export interface LineProfile extends LinePoint {
  text: string;
  /** Cycles from the start of each of its statements to that of the next, with any waiting. */
  self: number;
  /** With the subroutines that it called. */
  total: number;
  /** How often it was run from its start. */
  runs: number;
}

export interface Listing extends LiveSource {
  /** The number of the line on each row, or -1 for a row that has none. */
  numbers: readonly number[];
}

/** A program's lines as the ROM keeps them, by their numbers. */
export type StoredLines = ReadonlyMap<number, { bytes: Uint8Array }>;

/** How a step by lines treats subroutines: it enters them, passes over them, or leaves this one. */
export type Stride = "into" | "over" | "out";

/** Counts cycles while history is replayed. */
export interface LineProfiler {
  arm(builder: WatchBuilder): void;
  note(hits: readonly Hit[]): void;
  /** The costliest first. */
  finish(): LineProfile[];
}

export interface Interpreter {
  /** Whether it has a program, or is about to be given one, that does more than start machine code. */
  readonly hasProgram: boolean;
  /** Whether the machine was set up to run such a program. */
  readonly startsProgram: boolean;
  /** Whether the CPU is just about to begin a statement. */
  readonly isBetweenStatements: boolean;

  /** Says which file the machine's program came from. */
  nameProgram(path: string): void;
  /** It is the same object for as long as the program stays the same. */
  listing(): Listing | undefined;
  /** So is this. Until the machine has loaded its program, both are of that program. */
  storedLines(): StoredLines;
  /** The number of the line that `20`, `line 20` or the listing's `FILE:ROW` means, if it means one. */
  lineNamed(code: string): number | undefined;
  /** It has no `source` if the program has no such line now. */
  pointOf(number: number): LinePoint;
  /** The line that is running, if one is. This may cost a replay of the last frames. */
  line(): LinePoint | undefined;
  /** The number of the line whose first statement is about to begin, if `isBetweenStatements`. */
  startingLine(): number | undefined;
  /** The numbers of the lines that hold more than remarks and data. */
  workingLines(): number[];
  frames(): ProgramFrame[];
  /** Whether machine code is the ROM's, which works for the program. */
  isSystemCode(code: CodeAddress): boolean;

  /** Matches the start of a line, given by its number, or of every line if `at` is empty. */
  lineMatcher(at: string): Matcher & { number?: number };
  errorMatcher(): Matcher;
  /** Matches where a step from here ends, which may be the end of the program. */
  stepMatcher(stride: Stride): Matcher;
  /** Whether the CPU has just gone to the prompt. */
  readonly hasJustEnded: boolean;
  /** The instant at which a step backwards from here ends. The search leaves the machine in the past. */
  findStepBack(stride: Stride): Task<number | undefined>;
  /** Starts counting at this instant. */
  profiler(): LineProfiler;
}
