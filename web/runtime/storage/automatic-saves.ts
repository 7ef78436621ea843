/** The saves that the page makes by itself. Each run has its own, so no run replaces another's. */

import { ranked, surplus } from "../keeping/standing.ts";
import { read, write } from "./database.ts";
import { keysUnder, type SaveKey, type Slot, type StoredJournal } from "./schema.ts";
import { SLOT_NUMBERS } from "./slots.ts";
import type { Reading, Transaction } from "./transaction.ts";

type Stores = ["slots", "states", "journals"];
const STORES: Stores = ["slots", "states", "journals"];

/** For a save with no journal, which may hold a long game. */
const UNCOUNTED_PRESSES = 1000;

export interface AutomaticSave extends StoredJournal {
  key: SaveKey;
  thumbnail: Uint8Array;
}

export interface SaveParts {
  slot: Slot;
  state: Uint8Array;
  journal: StoredJournal;
}

/** The game to go on with comes first. */
export async function listAutomaticSaves(id: string): Promise<AutomaticSave[]> {
  return ranked((await read(STORES, (transaction) => savesIn(transaction, id))) ?? []);
}

/** Another tab may be writing it, so its parts are read together. */
export function loadAutomaticSave(key: SaveKey): Promise<SaveParts | undefined> {
  return read(STORES, async (transaction) => {
    const [slot, state, journal] = await Promise.all([
      transaction.objectStore("slots").get(key),
      transaction.objectStore("states").get(key),
      transaction.objectStore("journals").get(key),
    ]);
    return slot && state && { slot, state, journal: journal ?? journalOf(slot) };
  });
}

/** Writes the parts that differ from `stored`, or all if the save is not there. Returns whether it was new. */
export function storeAutomaticSave(
  key: SaveKey,
  { slot, state, journal }: SaveParts,
  stored?: SaveParts,
): Promise<boolean> {
  return write("The game in progress", STORES, async (transaction) => {
    const journals = transaction.objectStore("journals");
    const isNew = (await journals.count(key)) === 0;
    if (isNew) await remove(transaction, surplus(await savesIn(transaction, key[0]), journal));
    if (isNew || slot !== stored?.slot) await transaction.objectStore("slots").put(slot, key);
    if (isNew || state !== stored?.state) await transaction.objectStore("states").put(state, key);
    await journals.put(journal, key);
    return isNew;
  });
}

export function deleteAutomaticSaves(id: string): Promise<void> {
  return write("The change", STORES, async (transaction) =>
    remove(transaction, await savesIn(transaction, id)),
  );
}

async function savesIn(transaction: Reading<Stores>, id: string): Promise<AutomaticSave[]> {
  const [slots, journals] = [transaction.objectStore("slots"), transaction.objectStore("journals")];
  const keys = await slots.getAllKeys(keysUnder(id));
  const automatic = keys.filter(([, name]) => !SLOT_NUMBERS.includes(name as number));
  return Promise.all(
    automatic.map(async (key) => {
      const [slot, journal] = await Promise.all([slots.get(key), journals.get(key)]);
      return { ...(journal ?? journalOf(slot!)), key, thumbnail: slot!.thumbnail };
    }),
  );
}

/** Version 1 kept one automatic save, as slot 0. */
function journalOf({ savedAt }: Slot): StoredJournal {
  return { playedAt: savedAt, presses: UNCOUNTED_PRESSES };
}

async function remove(transaction: Transaction<Stores>, saves: AutomaticSave[]): Promise<void> {
  for (const { key } of saves)
    for (const store of STORES) await transaction.objectStore(store).delete(key);
}
