/** The user's settings and ROMs. They take effect at once, and hold for this visit if storage fails. */

import { signal } from "@preact/signals";
import * as storage from "./storage/preferences.ts";
import type { StoredRom } from "./storage/schema.ts";
import { type CartridgeChoices, readSettings, type Settings } from "./storage/settings.ts";

export class Preferences {
  readonly settings = signal<Settings>(readSettings(undefined));
  /** By hash. */
  readonly roms = signal<ReadonlyMap<string, StoredRom>>(new Map());
  /** The changes to each cartridge's choices that storage has not taken. */
  private readonly unstored = new Map<string, CartridgeChoices>();

  async load(): Promise<void> {
    this.settings.value = await storage.loadSettings();
    this.roms.value = await storage.listRoms();
  }

  /** The ROM that the X16 starts with, unless that is the built-in firmware. */
  get rom(): StoredRom | undefined {
    return this.roms.value.get(this.settings.value.rom ?? "");
  }

  change(changes: Partial<Settings>): Promise<void> {
    this.settings.value = { ...this.settings.value, ...changes };
    return storage.storeSettings(changes);
  }

  /** The one that a state names, if it names one. Another tab may have added it. */
  async findRom(hash: string | undefined): Promise<StoredRom | undefined> {
    if (hash === undefined) return undefined;
    return this.roms.value.get(hash) ?? storage.loadRom(hash);
  }

  keepRom(hash: string, rom: StoredRom): Promise<void> {
    this.roms.value = new Map(this.roms.value).set(hash, rom);
    return storage.storeRom(hash, rom);
  }

  /** For storage that may have been emptied, since saves do not open without their ROM. */
  async storeRomsAgain(): Promise<void> {
    for (const [hash, rom] of this.roms.peek()) await storage.storeRom(hash, rom);
  }

  async removeRom(hash: string): Promise<void> {
    this.roms.value = new Map([...this.roms.value].filter(([other]) => other !== hash));
    if (this.settings.value.rom === hash) await this.change({ rom: null });
    await storage.deleteRom(hash);
  }

  async choicesFor(programId: string): Promise<CartridgeChoices> {
    const unstored = this.unstored.get(programId);
    return { ...(await storage.loadCartridgeChoices(programId)), ...unstored };
  }

  async changeChoices(programId: string, changes: CartridgeChoices): Promise<void> {
    const unstored = { ...this.unstored.get(programId), ...changes };
    this.unstored.set(programId, unstored);
    await storage.storeCartridgeChoices(programId, unstored);
    if (this.unstored.get(programId) === unstored) this.unstored.delete(programId);
  }
}
