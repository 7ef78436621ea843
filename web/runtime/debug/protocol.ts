/** What the debugger's two halves say to each other. Views travel by `view-buffer.ts` instead. */

import type { BreakpointSpec } from "../../debugger/breakpoints.ts";
import type { Option } from "../../debugger/views/viewer.ts";
import type { MachineDescription } from "../../emulator/board.ts";
import type { Commands } from "./commands.ts";

/** The methods of `Commands` are what the page may ask for. */
export type CommandName = keyof Commands;

export interface CommandRequest {
  name: CommandName;
  args: unknown[];
}

/** What the panels need to know about the machine and program that the debugger has. */
export interface Subject {
  programId: string;
  machine: MachineDescription;
  /** The source files whose text was found. */
  files: string[];
  firstRam: number;
  viewers: { title: string; options: Option[] }[];
  /** Present if the machine can draw each object in a colour of its own. */
  legend?: readonly { name: string; rgb: number }[];
  commandNames: readonly string[];
}

export type DebugNotice =
  | { type: "opened"; views: SharedArrayBuffer }
  /** `isNew` is false if the program's breakpoints have been carried over. */
  | { type: "subject"; subject: Subject; isNew: boolean }
  | { type: "breakpoints"; programId: string; specs: BreakpointSpec[] }
  /** Why the machine last came to rest; empty if there is nothing to say. */
  | { type: "paused"; reason: string }
  | { type: "searching"; searching: boolean }
  /** Lines for the console. */
  | { type: "log"; lines: string[] }
  | { type: "problem"; message: string };
