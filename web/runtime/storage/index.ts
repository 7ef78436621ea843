/** Reading and writing each kind of thing that the page keeps. */

import type { Program } from "../program.ts";
import type { Written } from "../protocol.ts";
import {
  commit,
  type ProgramFiles,
  read,
  type RecentProgram,
  type Slot,
  type StoredRom,
  write,
} from "./database.ts";
import {
  type CartridgeChoices,
  readCartridgeChoices,
  readSettings,
  type Settings,
} from "./settings.ts";

export type { RecentProgram, Slot, StoredRom };

export const SLOT_NUMBERS: readonly number[] = [1, 2, 3, 4, 5, 6];
/** The slot that the page fills by itself. */
export const AUTOMATIC_SLOT = 0;

const MOST_RECENT = 8;
/** Larger programs would crowd out what cannot be had again, such as saved states. */
const LARGEST_RECENT_BYTES = 32 << 20;

export async function loadSettings(): Promise<Settings> {
  return readSettings(await read((database) => database.get("general", "settings")));
}

/** Only the changed fields are replaced, so that two tabs do not undo each other's changes. */
export function storeSettings(changes: Partial<Settings>): Promise<void> {
  return write("The settings", (database) => {
    const transaction = database.transaction("general", "readwrite");
    return commit(transaction, async () => {
      const stored = readSettings(await transaction.store.get("settings"));
      await transaction.store.put({ ...stored, ...changes }, "settings");
    });
  });
}

function loadRom(hash: string): Promise<StoredRom | undefined> {
  return read((database) => database.get("roms", hash));
}

export async function listRoms(): Promise<Map<string, StoredRom>> {
  const hashes = (await read((database) => database.getAllKeys("roms"))) ?? [];
  const roms = await Promise.all(hashes.map(loadRom));
  return new Map(roms.flatMap((rom, i) => (rom ? [[hashes[i], rom]] : [])));
}

export function storeRom(hash: string, rom: StoredRom): Promise<void> {
  return write(rom.name, (database) => database.put("roms", rom, hash));
}

export function deleteRom(hash: string): Promise<void> {
  return write("The change", (database) => database.delete("roms", hash));
}

export async function loadCartridgeChoices(id: string): Promise<CartridgeChoices> {
  return readCartridgeChoices(await read((database) => database.get("cartridges", id)));
}

export function storeCartridgeChoices(id: string, choices: CartridgeChoices): Promise<void> {
  return write("The cartridge's settings", (database) => database.put("cartridges", choices, id));
}

export async function loadWritten(id: string): Promise<Written> {
  const drive = await read((database) => database.get("drives", id));
  const nvram = await read((database) => database.get("general", "nvram"));
  return { ...drive, nvram: nvram instanceof Uint8Array ? nvram : undefined };
}

/** Files are merged with those stored before, so going back in time never loses a later one. */
export function storeWritten(id: string, { files = [], sectors, nvram }: Written): Promise<void> {
  const what = files[0]?.[0] ?? (sectors ? "The SD card" : "The NVRAM");
  return write(what, (database) => {
    const transaction = database.transaction(["drives", "general"], "readwrite");
    return commit(transaction, async () => {
      if (nvram) await transaction.objectStore("general").put(nvram, "nvram");
      if (files.length === 0 && !sectors) return;
      const drives = transaction.objectStore("drives");
      const stored = await drives.get(id);
      const merged = [...new Map([...(stored?.files ?? []), ...files])];
      await drives.put({ files: merged, sectors: sectors ?? stored?.sectors }, id);
    });
  });
}

export function deleteWritten(id: string): Promise<void> {
  return write("The change", (database) => database.delete("drives", id));
}

export function describeSlot(id: string, number: number): Promise<Slot | undefined> {
  return read((database) => database.get("slots", [id, number]));
}

/** One entry for each of `SLOT_NUMBERS`. */
export function listSlots(id: string): Promise<(Slot | undefined)[]> {
  return Promise.all(SLOT_NUMBERS.map((number) => describeSlot(id, number)));
}

export function loadSlot(id: string, number: number): Promise<Uint8Array | undefined> {
  return read((database) => database.get("states", [id, number]));
}

/** With no `content`, empties the slot. */
export function storeSlot(
  id: string,
  number: number,
  content?: { slot: Slot; state: Uint8Array },
): Promise<void> {
  return write(
    number === AUTOMATIC_SLOT ? "The game in progress" : `Slot ${number}`,
    (database) => {
      const transaction = database.transaction(["slots", "states"], "readwrite");
      const [slots, states] = [transaction.objectStore("slots"), transaction.objectStore("states")];
      return commit(transaction, async () => {
        await (content ? slots.put(content.slot, [id, number]) : slots.delete([id, number]));
        await (content ? states.put(content.state, [id, number]) : states.delete([id, number]));
      });
    },
  );
}

/** Newest first. */
export async function listRecent(): Promise<RecentProgram[]> {
  const recent = (await read((database) => database.getAll("recent"))) ?? [];
  return recent.sort((a, b) => b.openedAt - a.openedAt);
}

export function loadRecent(id: string): Promise<ProgramFiles | undefined> {
  return read((database) => database.get("programs", id));
}

export async function storeRecent({ id, name, setup, files, path }: Program): Promise<void> {
  if (files.reduce((sum, { data }) => sum + data.length, 0) > LARGEST_RECENT_BYTES) return;
  const entry: RecentProgram = { id, name, machine: setup.machine, openedAt: Date.now() };
  // A view would be stored with the whole of the buffer that it lies in.
  const copies = files.map((file) => ({ ...file, data: file.data.slice() }));
  await write(name, (database) => {
    const transaction = database.transaction(["recent", "programs"], "readwrite");
    return commit(transaction, async () => {
      await transaction.objectStore("programs").put({ files: copies, start: path }, id);
      await transaction.objectStore("recent").put(entry, id);
    });
  });
  for (const old of (await listRecent()).slice(MOST_RECENT)) await deleteRecent(old.id);
}

/** The states that the user saved and its written files stay, for when it is opened again. */
export async function deleteRecent(id: string): Promise<void> {
  await storeSlot(id, AUTOMATIC_SLOT);
  await write("The change", (database) => {
    const transaction = database.transaction(["recent", "programs"], "readwrite");
    return commit(transaction, async () => {
      await transaction.objectStore("recent").delete(id);
      await transaction.objectStore("programs").delete(id);
    });
  });
}
