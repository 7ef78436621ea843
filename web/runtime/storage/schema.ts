/** What the page's one IndexedDB database holds. See docs/formats/browser-storage.md. */

import type { DBSchema, IDBPDatabase, StoreNames } from "idb";
import type { MachineId } from "../../emulator/board.ts";
import type { NamedFile } from "../../emulator/named-file.ts";
import type { Setup } from "../../emulator/setup.ts";
import type { StoredDrive } from "../keeping/written.ts";
import type { Tail } from "../protocol.ts";

export interface StoredRom {
  name: string;
  data: Uint8Array;
}

/** A number for one of the user's slots, and otherwise the name of the run that saved itself. */
export type SaveKey = [programId: string, slot: number | string];

export interface Slot {
  /** Milliseconds since 1970. */
  savedAt: number;
  /** A PNG. */
  thumbnail: Uint8Array;
}

/** How much an automatic save is worth. */
export interface Standing {
  playedAt: number;
  /** In this run, and in those that it went on from. */
  presses: number;
  /** The `playedAt` of the save that it went on from. */
  wentOnFrom?: number;
}

export interface StoredJournal extends Standing {
  tail?: Tail;
  borrowsMedia?: boolean;
  /** The `Program`'s. */
  build?: string;
}

export interface RecentProgram {
  id: string;
  name: string;
  machine: MachineId;
  openedAt: number;
}

/** What it takes to open a program again: its files, or the setup of the state that brought it. */
export type StoredProgram = { files: NamedFile[]; start: string } | { setup: Setup };

/** One set of files that has come with a PRG, and the program that it counts as. */
export interface Package {
  id: string;
  files: string[];
}

export interface RecordingLabel {
  /** The file's, with its extension. */
  name: string;
  mimeType: string;
}

/** The symbol files and sources that the user has added to one build, in the debugger. */
export interface AddedFiles {
  addedAt: number;
  files: NamedFile[];
}

/** Large values have stores of their own, so that listing saves or programs reads little. */
export interface Schema extends DBSchema {
  general: { key: "settings" | "nvram"; value: unknown };
  roms: { key: string; value: StoredRom };
  drives: { key: string; value: StoredDrive };
  cartridges: { key: string; value: unknown };
  slots: { key: SaveKey; value: Slot };
  states: { key: SaveKey; value: Uint8Array };
  journals: { key: SaveKey; value: StoredJournal };
  recent: { key: string; value: RecentProgram };
  programs: { key: string; value: StoredProgram };
  packages: { key: string; value: Package[] };
  recordings: { key: string; value: RecordingLabel };
  footage: { key: [recordingId: string, part: number]; value: Uint8Array };
  symbols: { key: string; value: AddedFiles };
}

export type Database = IDBPDatabase<Schema>;
export type StoreName = StoreNames<Schema>;

function adding(...stores: StoreName[]): (database: Database) => void {
  return (database) => stores.forEach((store) => database.createObjectStore(store));
}

/** The one at index n takes the database from version n to the next. */
export const UPGRADES: ((database: Database) => void)[] = [
  adding("general", "roms", "drives", "cartridges", "slots", "states", "recent", "programs"),
  adding("journals", "packages", "recordings", "footage"),
  adding("symbols"),
];

/** Every key that is a pair and begins with `first`. An array sorts after any number or string. */
export function keysUnder(first: string): IDBKeyRange {
  return IDBKeyRange.bound([first], [first, []]);
}
