/** What the page and the worker say to each other. Frames and sound never travel this way. */

import type { MachineDescription } from "../emulator/board.ts";
import type { SavedState } from "../emulator/formats/saved-state.ts";
import type { Snapshot } from "../emulator/machine.ts";
import type { Setup } from "../emulator/setup.ts";
import type { Wiring } from "../emulator/vcs/console.ts";
import type { SwitchName } from "../emulator/vcs/controls.ts";
import type { Changes } from "../emulator/x16/drive/drive-files.ts";
import type { Program } from "./program.ts";
import type { Host } from "./worker/host.ts";

/** What an X16 has written that should outlast it. */
export interface Written {
  files?: Changes;
  /** Every sector that differs from the SD card's image. */
  sectors?: [sector: number, data: Uint8Array][];
  nvram?: Uint8Array;
}

export interface Launch {
  program: Program;
  /** Resumes this, or plays it if it is a replay, instead of switching on. */
  state?: SavedState;
  /** The system ROM that `state` names. */
  rom?: Uint8Array;
  /** What the program wrote on earlier runs. */
  written?: Written;
  paused?: boolean;
}

/** How to reach the output of a machine that has just been started. */
export interface Outputs {
  description: MachineDescription;
  memory: ArrayBufferLike;
  frameExchange: number;
  audioRing: number;
}

/** A machine at one instant, as it is quickest to copy. */
export interface Moment {
  setup: Setup;
  snapshot: Snapshot;
}

export type Pace = "normal" | "fast-forward" | "rewind";

export interface Status {
  paused: boolean;
  pace: Pace;
  frames: number;
  /** Machine time over real time, lately. */
  speed: number;
  /** Why the machine is going no further. */
  ending?: { cause: "exited" | "crashed"; pc: number };
  /** How much of a replay has been played, from 0 to 1. */
  replayed?: number;
  x16?: { builtInFirmware: boolean; hasSdCard: boolean };
  vcs?: { wiring: Wiring; switches: Record<SwitchName, boolean> };
}

export interface DriveEntry {
  path: string;
  size: number;
  /** Whether it differs from what the program came with. */
  written: boolean;
}

/** The methods of the worker's `Host` are what the page may ask for. */
export type Method = keyof Host;

export interface Request {
  id: number;
  method: string;
  args: unknown[];
}

/** `isInput` tells an `InputError` from a fault of ours. */
export interface Failure {
  message: string;
  isInput: boolean;
}

export interface Reply {
  type: "reply";
  id: number;
  value?: unknown;
  failure?: Failure;
}

/** What the machine's worker says unasked. */
export type Notice =
  | { type: "status"; status: Status }
  | { type: "written"; programId: string; written: Written }
  /** What an X16 program prints to the host's console. */
  | { type: "output"; text: string }
  | { type: "failure"; failure: Failure }
  | { type: "extension"; message: unknown };
