/** What a session says unasked. All of it is plain data, fit for `postMessage`. */

import type { MachineDescription } from "../../emulator/board.ts";
import type { NamedFile } from "../../emulator/named-file.ts";
import type { BreakpointSpec } from "../breakpoints.ts";
import type { Pause } from "../pause.ts";
import type { Option } from "../views/viewer.ts";

/** What a front end needs to know about the machine and program that the debugger has. */
export interface Subject {
  /** It stays the same from one build of the program to the next. */
  programId: string;
  machine: MachineDescription;
  /** Whether the program has any, besides the firmware's. */
  hasSymbols: boolean;
  /** Whether any of it is in C or another language that has variables of its own. */
  hasLanguage: boolean;
  /** The source files whose text was found. */
  files: string[];
  /** The BASIC program, which is among `files`, with the number of the line on each row or -1. */
  listing?: { file: string; numbers: readonly number[] };
  /** The name of each file that was looked for, without its folder and in lower case. */
  wantedFiles: string[];
  firstRam: number;
  viewers: { title: string; options: Option[] }[];
  /** Present if the machine can draw each object in a colour of its own. */
  legend?: readonly { name: string; rgb: number }[];
  commandNames: readonly string[];
}

export type DebugNotice =
  /** `isNew` is false if the program's breakpoints have been carried over. */
  | { type: "subject"; subject: Subject; isNew: boolean }
  | { type: "breakpoints"; programId: string; specs: BreakpointSpec[] }
  /** All the files that the user has now added to this build. */
  | { type: "added"; files: NamedFile[] }
  /** Why the machine last came to rest. With no `pause`, the last reason no longer holds. */
  | { type: "paused"; pause?: Pause }
  | { type: "searching"; searching: boolean }
  /** Lines for the console. */
  | { type: "log"; lines: string[] }
  | { type: "problem"; message: string };
