/** What differs between front ends: what they remember, where symbols are found, and how news reaches the user. */

import type { Machine } from "../../emulator/machine.ts";
import type { NamedFile } from "../../emulator/named-file.ts";
import type { BreakpointSpec } from "../breakpoints.ts";
import type { FoundSymbols, ReadFile } from "../symbols/load.ts";
import type { DebugNotice } from "./notices.ts";
import type { ViewSink } from "./publisher.ts";

/** What the user has said of a program, which must be in force before its machine runs. */
export interface Notes {
  /** It stays the same from one build of the program to the next. */
  programId: string;
  breakpoints?: BreakpointSpec[];
  /** The symbol files and sources that were added to this very build. */
  added?: NamedFile[];
  /** Takes a machine that has not yet run to the program's entry. */
  stopsAtEntry?: boolean;
  /** Switches the checks on, as a breakpoint on one also does. */
  checks?: boolean;
  /** The kinds of fault to pass over. */
  allow?: readonly string[];
}

export interface FrontEnd<Program> {
  recall(machine: Machine, program: Program): Promise<Notes>;
  /** Reads the files that lie around a program. */
  readerFor(program: Program): ReadFile;
  /** The program's own symbols and the firmware's. `read` also has the sources that were added. */
  findSymbols(machine: Machine, program: Program, read: ReadFile): Promise<FoundSymbols>;
  notify(notice: DebugNotice): void;
  readonly views: ViewSink;
  /** How many of the logpoints' latest lines it can take at a time, if that is more than a few. */
  readonly mostLogLines?: number;
}
