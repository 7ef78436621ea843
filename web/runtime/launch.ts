/** Works out what the worker needs to start a program, from the user's settings and ROMs. */

import { definedIn } from "../emulator/defined.ts";
import { inFile } from "../emulator/errors.ts";
import { MissingRomError, type SavedState } from "../emulator/formats/saved-state.ts";
import { has, withSettings } from "../emulator/machines.ts";
import { localTime } from "../emulator/x16/setup.ts";
import { checkRomCanStart } from "../emulator/x16/system-rom.ts";
import { sha256 } from "./hashes.ts";
import type { Ancestry } from "./keeping/autosave.ts";
import type { Kept } from "./keeping/written.ts";
import type { Preferences } from "./preferences.ts";
import type { Program } from "./program.ts";
import type { Launch } from "./protocol.ts";
import type { CartridgeChoices } from "./storage/settings.ts";

export interface StartOptions extends Pick<Launch, "state" | "tail" | "isPlayed" | "paused"> {
  /** A ROM that `state` may need, besides those that are stored. */
  rom?: Uint8Array;
  ancestry?: Ancestry;
  /** Whether `state` comes from a slot, rather than from a file. */
  isSlot?: boolean;
  /** For a 2600 cartridge, over the stored ones. A choice that is undefined is taken back. */
  choices?: CartridgeChoices;
  /** Empties the program's stored drive first. */
  discardsWritten?: boolean;
}

export async function prepareLaunch(
  program: Program,
  { state, tail, isPlayed, paused, rom, choices }: StartOptions,
  written: Kept,
  preferences: Preferences,
): Promise<Launch> {
  const own = has(program.setup, "systemRom") ? program.setup.rom : undefined;
  if (state) {
    const stored = await preferences.findRom(state.romHash);
    const needed = await romFor(state, [stored?.data, rom, own]);
    return { program, state, tail, isPlayed, written, paused, rom: needed };
  }
  const { ramKb, zeroRam } = preferences.settings.value;
  const setup = withSettings(program.setup, {
    seed: crypto.getRandomValues(new Uint16Array(1))[0],
    ramKb,
    zeroRam,
    ...definedIn(program.setup),
    ...definedIn({ ...choices, nvram: written.nvram, clock: localTime() }),
    rom: has(program.setup, "systemRom") && (own ?? chosenRom(preferences)),
  });
  return { program: { ...program, setup }, written, paused };
}

/** An earlier release may have taken on a ROM that cannot start. */
function chosenRom({ rom }: Preferences): Uint8Array | undefined {
  if (rom)
    inFile(`${rom.name}, the system ROM chosen in Settings`, () => checkRomCanStart(rom.data));
  return rom?.data;
}

async function romFor(
  { romHash, romRelease }: SavedState,
  candidates: (Uint8Array | undefined)[],
): Promise<Uint8Array | undefined> {
  if (romHash === undefined) return undefined;
  for (const rom of candidates) if (rom && (await sha256(rom)) === romHash) return rom;
  throw new MissingRomError(romHash, romRelease);
}
