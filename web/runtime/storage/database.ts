/** All that the page keeps, in one IndexedDB database. See docs/formats/browser-storage.md. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { MachineId } from "../../emulator/board.ts";
import { InputError } from "../../emulator/errors.ts";
import type { NamedFile } from "../../emulator/named-file.ts";
import type { Written } from "../protocol.ts";

const NAME = "beam65";

export interface StoredRom {
  name: string;
  data: Uint8Array;
}

export interface Slot {
  /** Milliseconds since 1970. */
  savedAt: number;
  /** A PNG. */
  thumbnail: Uint8Array;
}

export interface RecentProgram {
  id: string;
  name: string;
  machine: MachineId;
  openedAt: number;
}

/** What it takes to open a program again. */
export interface ProgramFiles {
  files: NamedFile[];
  start: string;
}

type SlotKey = [programId: string, slot: number];

/** Large values have stores of their own, so that listing slots or programs reads little. */
export interface Schema extends DBSchema {
  general: { key: "settings" | "nvram"; value: unknown };
  roms: { key: string; value: StoredRom };
  drives: { key: string; value: Omit<Written, "nvram"> };
  cartridges: { key: string; value: unknown };
  slots: { key: SlotKey; value: Slot };
  states: { key: SlotKey; value: Uint8Array };
  recent: { key: string; value: RecentProgram };
  programs: { key: string; value: ProgramFiles };
}

export type Database = IDBPDatabase<Schema>;

/** The one at index n takes the database from version n to the next. */
const UPGRADES: ((database: Database) => void)[] = [
  (database) => {
    const stores = [
      "general",
      "roms",
      "drives",
      "cartridges",
      "slots",
      "states",
      "recent",
      "programs",
    ] as const;
    for (const store of stores) database.createObjectStore(store);
  },
];

const CAUSES: Record<string, string> = {
  QuotaExceededError: "the browser's storage is full",
  VersionError: "a newer beam65 has used this browser's storage; reload the page",
};
const USUAL_CAUSE = "the browser blocks storage for this page";

let opened: Promise<Database> | undefined;

async function open(): Promise<Database> {
  const database = await openDB<Schema>(NAME, UPGRADES.length, {
    upgrade: (database, version) => UPGRADES.slice(version).forEach((step) => step(database)),
    // A newer release in another tab is waiting to upgrade.
    blocking: () => {
      database.close();
      opened = undefined;
    },
  });
  return database;
}

/** Where storage cannot be had, beam65 runs as if nothing had been stored. */
export async function read<T>(query: (database: Database) => Promise<T>): Promise<T | undefined> {
  const database = await (opened ??= open()).catch(() => undefined);
  return database && query(database);
}

/** `change` must be one transaction, so that a failure leaves all as it was. */
export async function write(
  what: string,
  change: (database: Database) => Promise<unknown>,
): Promise<void> {
  try {
    await change(await (opened ??= open()));
  } catch (error) {
    const cause = CAUSES[(error as Error).name] ?? USUAL_CAUSE;
    throw new InputError(`${what} could not be stored: ${cause}`, { cause: error });
  }
}

/** Makes `requests` and waits for their transaction. If any of them fails, none counts. */
export async function commit(
  transaction: { done: Promise<void>; abort(): void },
  requests: () => Promise<void>,
): Promise<void> {
  const ended = transaction.done.then(
    () => undefined,
    (error: Error) => error,
  );
  try {
    await requests();
  } catch (error) {
    abandon(transaction);
    throw error;
  }
  const error = await ended;
  if (error) throw error;
}

function abandon(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // The browser has abandoned it already.
  }
}
