/** Makes a `Program` of opened files, a built-in game, a recent one or a saved state. */

import {
  BUILT_IN_PROGRAMS,
  type BuiltIn,
  EARLIER_BUILDS,
  isBasicExample,
  openBuiltIn,
} from "../../emulator/files/built-in.ts";
import type { OpenedProgram } from "../../emulator/files/open.ts";
import type { SavedState } from "../../emulator/formats/saved-state.ts";
import { withSettings } from "../../emulator/machines.ts";
import { baseName } from "../../emulator/named-file.ts";
import { siteAssets } from "../assets.ts";
import { inBackground } from "../files/index.ts";
import { mainHashOf } from "../hashes.ts";
import { contentsOf, idOf, idOfPart, includes } from "../identity.ts";
import { BARE_X16, BARE_X16_ID, type Origin, type Program } from "../program.ts";
import { listRecent, loadRecent } from "../storage/programs.ts";

/**
 * A program is known by its content, unless it is one that changes from build to build.
 * Give `mainHash` if it is at hand, since the main file may be a whole SD card.
 */
export async function programFrom(
  opened: OpenedProgram,
  origin: Origin,
  mainHash?: string,
): Promise<Program> {
  const { name, path, files, setup, help } = opened;
  const program = { name, path, files, setup, help, origin };
  if (origin.kind === "built-in") return { ...program, id: origin.game };
  const main = mainHash ?? (await mainHashOf(setup));
  if (origin.kind === "local" && path !== "")
    return { ...program, id: `local:${origin.project}/${path}`, build: main };
  return { ...program, id: await idOf(await contentsOf(setup, main)) };
}

/** A file that is dropped again by itself keeps the symbols and sources that came with it before. */
export async function withEarlierFiles(program: Program): Promise<Program> {
  if (program.origin.kind !== "files" || program.files.length !== 1) return program;
  // Files that have one id differ in nothing that the program reads.
  const kept = await loadRecent(program.id).catch(() => undefined);
  if (!kept || !("files" in kept) || baseName(kept.start) !== baseName(program.path))
    return program;
  return { ...program, files: kept.files, path: kept.start };
}

/** What is saved after changing an example is there at the empty prompt, and the other way round. */
export async function builtInProgram(game: BuiltIn): Promise<Program> {
  const program = await programFrom(await openBuiltIn(game, siteAssets), {
    kind: "built-in",
    game,
  });
  return isBasicExample(game) ? { ...program, driveId: BARE_X16_ID } : program;
}

/** One from the start page's list. */
export async function recentProgram(id: string): Promise<Program | undefined> {
  const [kept, listed] = [await loadRecent(id), await listRecent()];
  const name = listed.find((entry) => entry.id === id)?.name;
  if (!kept || name === undefined) return undefined;
  const origin: Origin = { kind: "files" };
  if ("setup" in kept) return { ...BARE_X16, id, name, origin, setup: kept.setup };
  const { path, files, setup } = (await inBackground(
    "reopen",
    kept.files,
    kept.start,
  )) as OpenedProgram;
  return { id, name, path, files, setup, origin };
}

/**
 * The program that a state belongs to, with its slots and drive. An unknown one is made from the
 * state, and from `rom`, which is the one that the state names.
 */
export async function programOfState(
  state: SavedState,
  rom: Uint8Array | undefined,
  running: Program | undefined,
): Promise<Program> {
  const { name } = state;
  // The firmware in a state belongs to that state. A restart uses the ROM that the user has chosen.
  const setup = withSettings(state.setup, { rom });
  const contents = await contentsOf(setup);
  if (running && (await mainHashOf(running.setup)) === contents.main) {
    if (running.origin.kind === "local") return running;
    if (includes(await contentsOf(running.setup), contents)) return running;
  }
  for (const game of BUILT_IN_PROGRAMS) {
    // The state holds all that it needs, so a failed download need not stop it.
    const builtIn = await builtInProgram(game).catch(() => undefined);
    if (!builtIn) continue;
    if (EARLIER_BUILDS[contents.main] === game) return builtIn;
    if ((await mainHashOf(builtIn.setup)) === contents.main) return builtIn;
  }
  const id = await idOfPart(contents);
  if (id === BARE_X16_ID) return BARE_X16;
  const origin: Origin = { kind: "files" };
  return (await recentProgram(id)) ?? { ...BARE_X16, id, name, origin, setup };
}
