/** The states that the user saves. */

import { noteSave, read, write } from "./database.ts";
import type { SaveKey, Slot } from "./schema.ts";

export const SLOT_NUMBERS: readonly number[] = [1, 2, 3, 4, 5, 6];

export interface SlotContent {
  slot: Slot;
  state: Uint8Array;
}

/** One entry for each of `SLOT_NUMBERS`. */
export function listSlots(id: string): Promise<(Slot | undefined)[]> {
  return Promise.all(
    SLOT_NUMBERS.map((number) => read(["slots"], ({ store }) => store.get([id, number]))),
  );
}

/** Every program's, and the automatic ones too. */
export async function listStates(): Promise<SaveKey[]> {
  return (await read(["states"], ({ store }) => store.getAllKeys())) ?? [];
}

export function loadState(key: SaveKey): Promise<Uint8Array | undefined> {
  return read(["states"], ({ store }) => store.get(key));
}

/** With no `content`, empties the slot. Returns what it held. */
export function storeSlot(key: SaveKey, content?: SlotContent): Promise<SlotContent | undefined> {
  return write(`Slot ${key[1]}`, ["slots", "states"], async (transaction) => {
    const [slots, states] = [transaction.objectStore("slots"), transaction.objectStore("states")];
    const [slot, state] = await Promise.all([slots.get(key), states.get(key)]);
    await (content ? slots.put(content.slot, key) : slots.delete(key));
    await (content ? states.put(content.state, key) : states.delete(key));
    if (content) noteSave();
    return slot && state && { slot, state };
  });
}
