/** What the page and the worker say to each other. Pictures, views and sound have ways of their own. */

import type { Notes } from "../debugger/session/front-end.ts";
import type { DebugNotice } from "../debugger/session/notices.ts";
import type { MachineDescription } from "../emulator/board.ts";
import type { StampedEvent } from "../emulator/events.ts";
import type { Fittings } from "../emulator/fittings.ts";
import type { SavedState } from "../emulator/formats/saved-state.ts";
import type { KeptKind, Pages } from "../emulator/kept-memory.ts";
import type { NamedFile } from "../emulator/named-file.ts";
import type { Take } from "../emulator/recorders.ts";
import type { SwitchName } from "../emulator/vcs/controls.ts";
import type { DriveWrite, Kept } from "./keeping/written.ts";
import type { Program } from "./program.ts";
import type { Failure } from "./remote.ts";

/** What came after a state. With it, it gives the instant at `endCycle` exactly. */
export interface Tail {
  events: StampedEvent[];
  endCycle: number;
}

/** Where a run that is being played has got to. */
export interface JournalEntry {
  /** The state that this tail and the following ones start from, when there is a new one. */
  base?: {
    state: SavedState;
    /** Whether its files and SD card are left out, being large and the program's own. */
    borrowsMedia: boolean;
  };
  tail: Tail;
  /** How often the player has pressed something in this run, and when they last did anything. */
  presses: number;
  playedAt: number;
}

export interface Launch {
  program: Program;
  /** Resumes this, or plays it if it is a replay, instead of switching on. */
  state?: SavedState;
  tail?: Tail;
  /** Keeps a journal from the start, and not only once the player has done something. */
  isPlayed?: boolean;
  /** The system ROM that `state` names. */
  rom?: Uint8Array;
  /** What the program wrote on earlier runs. */
  written?: Kept;
  /** Where the console's switches stand as it is switched on. */
  switches?: Status["switches"];
  paused?: boolean;
}

/** What the user should know of a machine that has just been started. */
export interface Remarks {
  hint?: string;
  /** The state's files that have given way to the drive's. */
  displaced: NamedFile[];
  /** Likewise, what it had saved in a SaveKey or in flash, and what that is stored under. */
  displacedPages: { id: string; kind: KeptKind; pages: Pages }[];
}

/** How to reach its output. */
export interface Outputs {
  description: MachineDescription;
  memory: ArrayBufferLike | undefined;
  audioRing: number;
}

export type Pace = "normal" | "fast-forward" | "rewind";

export interface Status {
  paused: boolean;
  pace: Pace;
  frames: number;
  /** Machine time over real time, lately. */
  speed: number;
  /** Why the machine is going no further. `fault` is the board's, if another processor stopped it. */
  ending?: { cause: "exited" | "crashed"; pc: number; fault?: string };
  /** How much of a replay has been played, from 0 to 1. */
  replayed?: number;
  /** Whether the machine is running over history, with the input that was recorded then. */
  repeating: boolean;
  fittings: Fittings;
  /** Where the console's switches stand, if it has any. */
  switches?: Record<SwitchName, boolean>;
}

export interface DriveEntry {
  path: string;
  size: number;
  /** Whether it differs from what the program came with. */
  written: boolean;
}

/** What the debugger's panels hear: first where their views will be, and then the session's notices. */
export type PanelNotice = { type: "opened"; views: unknown } | DebugNotice;

/** What the debugger has been given, for the page to find the user's notes on it. */
export interface Debuggee extends Pick<Program, "id" | "origin"> {
  /** That of the program's file. */
  name: string;
  /** The hash of the main file that is in the machine. */
  build: string;
}

/** What the machine's worker says unasked. */
export type Notice =
  /** The pictures from here on are a new machine's. `address` is for the page's `Receiver`. */
  | { type: "screen"; address: unknown }
  | { type: "status"; status: Status }
  | { type: "written"; programId: string; write: DriveWrite }
  | { type: "journal"; entry: JournalEntry }
  /** What an X16 program prints to the host's console. */
  | { type: "output"; text: string }
  /** Advice about input that will not do what the user expects. */
  | { type: "hint"; text: string }
  | { type: "recorded"; take: Take; hasExited: boolean }
  | { type: "failure"; failure: Failure }
  | { type: "debugger"; notice: PanelNotice };

/** All that the worker calls in the page. The page calls its `Host`, and the debugger's `Commands`. */
export interface Page {
  notify(notice: Notice): void;
  recall(debuggee: Debuggee): Promise<Notes>;
}
