/** What is being played, and what its saves are stored under. `sources/programs.ts` makes them. */

import type { BuiltIn } from "../emulator/files/built-in.ts";
import type { OpenedProgram } from "../emulator/files/open.ts";
import { X16 } from "../emulator/x16/definition.ts";

/** Where a program came from, which is also where its symbols and sources may be found. */
export type Origin =
  | { kind: "built-in"; game: BuiltIn }
  | { kind: "link"; parameter: "program" | "manifest"; url: string }
  /** `beam65 PROGRAM` on this computer. */
  | { kind: "local"; project: string }
  /** The one game that a packed page holds. */
  | { kind: "packed" }
  /** Files that the user dropped or picked, or a state among them. */
  | { kind: "files" }
  /** An X16 with no program. */
  | { kind: "none" };

export interface Program extends Omit<OpenedProgram, "kind"> {
  /** What its states, written files and choices are stored under. */
  id: string;
  /** For one that shares another program's drive: that program's id. */
  driveId?: string;
  /** For one whose content changes under the same id: the hash of its main file, or if packed of all that runs. */
  build?: string;
  origin: Origin;
}

/** What a program's written files are stored under. */
export function driveIdOf({ id, driveId }: Program): string {
  return driveId ?? id;
}

export const BARE_X16_ID = "x16";

export const BARE_X16: Program = {
  id: BARE_X16_ID,
  name: X16.name,
  path: "",
  files: [],
  setup: { machine: "x16" },
  origin: { kind: "none" },
};
