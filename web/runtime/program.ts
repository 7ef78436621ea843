import { BUILT_IN_GAMES, type BuiltInGame, openBuiltIn } from "../emulator/files/built-in.ts";
import type { OpenedProgram } from "../emulator/files/open.ts";
import type { SavedState } from "../emulator/formats/saved-state.ts";
import type { Setup } from "../emulator/setup.ts";
import { siteAssets } from "./assets.ts";

/** Where a program came from, which is also where its symbols and sources may be found. */
export type Origin =
  | { kind: "built-in"; game: BuiltInGame }
  | { kind: "link"; parameter: "program" | "manifest"; url: string }
  /** `beam65 PROGRAM` on this computer. */
  | { kind: "local"; project: string }
  /** Files that the user dropped or picked. */
  | { kind: "files" }
  /** A state, or an X16 with no program. */
  | { kind: "none" };

export interface Program extends Omit<OpenedProgram, "kind"> {
  /** What its states, written files and choices are stored under. */
  id: string;
  origin: Origin;
}

export const BARE_X16: Program = {
  id: "x16",
  name: "Commander X16",
  path: "",
  files: [],
  setup: { machine: "x16" },
  origin: { kind: "none" },
};

/** A program is known by its content, unless it is one that changes from build to build. */
export async function programFrom(opened: OpenedProgram, origin: Origin): Promise<Program> {
  const { name, path, files, setup } = opened;
  const program = { name, path, files, setup, origin };
  if (origin.kind === "built-in") return { ...program, id: origin.game };
  if (origin.kind === "local" && path !== "")
    return { ...program, id: `local:${origin.project}/${path}` };
  return { ...program, id: await contentId(setup) };
}

export async function builtInProgram(game: BuiltInGame): Promise<Program> {
  return programFrom(await openBuiltIn(game, siteAssets), { kind: "built-in", game });
}

/** The program that a state belongs to: `running` or a built-in game, with its slots, if it is one. */
export async function programOfState(state: SavedState, running?: Program): Promise<Program> {
  const { name, setup } = state;
  const id = await contentId(setup);
  if (running && (await contentId(running.setup)) === id) return running;
  for (const game of BUILT_IN_GAMES) {
    // The state holds all that it needs, so a failed download need not stop it.
    const builtIn = await builtInProgram(game).catch(() => undefined);
    if (builtIn && (await contentId(builtIn.setup)) === id) return builtIn;
  }
  return { ...BARE_X16, id, name, setup };
}

async function contentId(setup: Setup): Promise<string> {
  const content = mainContent(setup);
  if (!content) return BARE_X16.id;
  const digest = await crypto.subtle.digest("SHA-256", content as BufferSource);
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function mainContent(setup: Setup): Uint8Array | undefined {
  if (setup.machine === "vcs") return setup.image;
  const listing = setup.basic === undefined ? undefined : new TextEncoder().encode(setup.basic);
  return setup.program ?? setup.cartridge ?? listing ?? setup.sdCard;
}
