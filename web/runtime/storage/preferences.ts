/** Stored settings, ROMs, and choices for each cartridge. */

import { definedIn } from "../../emulator/defined.ts";
import { read, write } from "./database.ts";
import type { StoredRom } from "./schema.ts";
import {
  type CartridgeChoices,
  readCartridgeChoices,
  readSettings,
  type Settings,
} from "./settings.ts";

export async function loadSettings(): Promise<Settings> {
  return readSettings(await read(["general"], ({ store }) => store.get("settings")));
}

/** Only the changed fields are replaced, so that two tabs do not undo each other's changes. */
export function storeSettings(changes: Partial<Settings>): Promise<void> {
  return write("The settings", ["general"], async ({ store }) => {
    await store.put({ ...readSettings(await store.get("settings")), ...changes }, "settings");
  });
}

export function loadRom(hash: string): Promise<StoredRom | undefined> {
  return read(["roms"], ({ store }) => store.get(hash));
}

export async function listRoms(): Promise<Map<string, StoredRom>> {
  const hashes = (await read(["roms"], ({ store }) => store.getAllKeys())) ?? [];
  const roms = await Promise.all(hashes.map(loadRom));
  return new Map(roms.flatMap((rom, i) => (rom ? [[hashes[i], rom]] : [])));
}

export async function storeRom(hash: string, rom: StoredRom): Promise<void> {
  await write(rom.name, ["roms"], ({ store }) => store.put(rom, hash));
}

export function deleteRom(hash: string): Promise<void> {
  return write("The change", ["roms"], ({ store }) => store.delete(hash));
}

export async function loadCartridgeChoices(id: string): Promise<CartridgeChoices> {
  return readCartridgeChoices(await read(["cartridges"], ({ store }) => store.get(id)));
}

/** As with the settings, only the changed fields are replaced. One that is undefined is removed. */
export function storeCartridgeChoices(id: string, changes: CartridgeChoices): Promise<void> {
  return write("The cartridge's settings", ["cartridges"], async ({ store }) => {
    await store.put(definedIn({ ...readCartridgeChoices(await store.get(id)), ...changes }), id);
  });
}
