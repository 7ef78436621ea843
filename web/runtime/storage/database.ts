/** The connection to the database, which a browser may close at any time, and transactions on it. */

import { signal } from "@preact/signals";
import { type IDBPTransaction, openDB } from "idb";
import { InputError } from "../../emulator/errors.ts";
import { MemoryDatabase } from "./in-memory.ts";
import { storageName } from "./name.ts";
import { type Database, type Schema, type StoreName, UPGRADES } from "./schema.ts";
import type { Reading, Transaction } from "./transaction.ts";

const CAUSES: Record<string, string> = {
  QuotaExceededError: "the browser's storage is full",
  VersionError: "a newer beam65 has used this browser's storage; reload the page",
  SecurityError: "the browser blocks storage for this page",
};
/** How a request fails on a connection that has been closed under it. */
const LOST_CONNECTION = ["InvalidStateError", "UnknownError", "AbortError"];
/** Before each new try. A browser that is emptying the database closes new connections too. */
const PAUSES_MILLISECONDS = [0, 100, 500];
/** These hold what the user cannot have again. */
const PRECIOUS: StoreName[] = ["states", "drives", "footage"];

type Work<Stores extends StoreName[], T> = (transaction: Transaction<Stores>) => Promise<T>;

/**
 * Where things are kept, once the first try has settled that. A browser may allow a page no
 * database, as in another site's frame, and then they last only as long as the page.
 */
export const keeping = signal<"in browser" | "in page" | undefined>(undefined);

/** Whether the user or a program has saved something that will go with the page. */
export const hasPassingSaves = signal(false);

/** Counts the times that the database was opened again after a loss, and so may have been emptied. */
export const reconnections = signal(0);

const standIn = new MemoryDatabase();
let connection: Promise<Database> | undefined;
let wasLost = false;
let hasAskedToPersist = false;

async function open(): Promise<Database> {
  const database = await openDB<Schema>(storageName(), UPGRADES.length, {
    upgrade: (database, version) => UPGRADES.slice(version).forEach((step) => step(database)),
    // Another tab is waiting to upgrade it, or to delete it.
    blocking: () => database.close(),
  });
  keeping.value ??= "in browser";
  if (wasLost) reconnections.value++;
  wasLost = false;
  return database;
}

/** Where the database will not open, beam65 runs as if nothing had been stored. */
export async function read<const Stores extends StoreName[], T>(
  stores: Stores,
  query: (transaction: Reading<Stores>) => Promise<T>,
): Promise<T | undefined> {
  try {
    return await transact(stores, "readonly", query);
  } catch (error) {
    if (connection) throw failure("What this browser keeps could not be read", error);
    return undefined;
  }
}

/** Makes `change` in one transaction, so that a failure leaves all as it was. */
export async function write<const Stores extends StoreName[], T>(
  what: string,
  stores: Stores,
  change: Work<Stores, T>,
): Promise<T> {
  try {
    const result = await transact(stores, "readwrite", change);
    if (stores.some((store) => PRECIOUS.includes(store))) askToPersist();
    return result;
  } catch (error) {
    throw failure(`${what} could not be stored`, error);
  }
}

/** Call it when something has been stored that the player counts on finding again. */
export function noteSave(): void {
  if (keeping.peek() === "in page") hasPassingSaves.value = true;
}

async function transact<Stores extends StoreName[], T>(
  stores: Stores,
  mode: IDBTransactionMode,
  work: Work<Stores, T>,
): Promise<T> {
  if (keeping.peek() === "in page") return standIn.transact(stores, work);
  try {
    return await transactInBrowser(stores, mode, work);
  } catch (error) {
    // Each browser refuses in a way of its own, so any failure to open at all counts as a refusal.
    if (keeping.peek() === "in browser" || (error as Error).name === "VersionError") throw error;
    keeping.value = "in page";
    return standIn.transact(stores, work);
  }
}

/** If the connection turns out to be gone, `work` is done again on a new one. */
async function transactInBrowser<Stores extends StoreName[], T>(
  stores: Stores,
  mode: IDBTransactionMode,
  work: Work<Stores, T>,
): Promise<T> {
  for (let tries = 0; ; tries++) {
    const used = (connection ??= open());
    let database: Database | undefined;
    try {
      database = await used;
      return await complete(database.transaction(stores, mode), work);
    } catch (error) {
      const isLost = LOST_CONNECTION.includes((error as Error).name);
      if (isLost) database?.close();
      if ((isLost || !database) && connection === used) [connection, wasLost] = [undefined, true];
      if (!isLost || tries === PAUSES_MILLISECONDS.length) throw error;
      await new Promise((resolve) => setTimeout(resolve, PAUSES_MILLISECONDS[tries]));
    }
  }
}

async function complete<Stores extends StoreName[], T>(
  transaction: IDBPTransaction<Schema, Stores, IDBTransactionMode>,
  work: Work<Stores, T>,
): Promise<T> {
  const worked = (async () => work(transaction as unknown as Transaction<Stores>))();
  worked.catch(() => abandon(transaction));
  try {
    return (await Promise.all([worked, transaction.done]))[0];
  } catch (error) {
    // A request says only that it was aborted, and its transaction says why.
    throw transaction.error ?? error;
  }
}

function abandon(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // The browser has abandoned it already.
  }
}

/** Without this, a browser that is short of room may empty the database unasked. */
function askToPersist(): void {
  if (hasAskedToPersist || keeping.peek() === "in page") return;
  hasAskedToPersist = true;
  // Over plain http, there is no one to ask.
  navigator.storage?.persist().catch(() => {});
}

function failure(what: string, error: unknown): InputError {
  const { name, message } = error as Error;
  const cause = CAUSES[name] ?? `the browser's storage has failed (${message || name})`;
  return new InputError(`${what}: ${cause}`, { cause: error });
}
