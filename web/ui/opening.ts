/** Every way of starting something: a game's card, files, a link, or the command line. */

import { InputError } from "../emulator/errors.ts";
import type { BuiltIn } from "../emulator/files/built-in.ts";
import type { Opened } from "../emulator/files/open.ts";
import { withSettings } from "../emulator/machines.ts";
import type { NamedFile } from "../emulator/named-file.ts";
import type { X16Setup } from "../emulator/x16/setup.ts";
import { inBackground } from "../runtime/files/index.ts";
import type { Unpacked } from "../runtime/files/service.ts";
import { mainHashOf } from "../runtime/hashes.ts";
import { PRESSES_OF_A_GAME } from "../runtime/keeping/standing.ts";
import type { StartOptions } from "../runtime/launch.ts";
import { naming } from "../runtime/player.ts";
import { BARE_X16, type Origin, type Program } from "../runtime/program.ts";
import type { Progress } from "../runtime/sources/download.ts";
import { fetchManifest, fetchProgram, nameInLink, resolveLink } from "../runtime/sources/links.ts";
import {
  builtInProgram,
  programFrom,
  programOfState,
  recentProgram,
  withEarlierFiles,
} from "../runtime/sources/programs.ts";
import { labelOf, readUserFiles, type UserFile } from "../runtime/sources/user-files.ts";
import { hasSaves } from "../runtime/storage/programs.ts";
import { supersedeAddedFiles } from "../runtime/storage/symbols.ts";
import { pick } from "./file-transfer.ts";
import { offerToGoOn, offerWayBack, play, playAndOffer } from "./going-on.ts";
import { attempt } from "./messages.tsx";
import { askingForRom } from "./missing-rom.ts";
import { openOwnState } from "./own-state.ts";
import { adoptRom } from "./roms.ts";
import { dropTaker, isPacked, loading, player, question } from "./state.ts";

/** What a link may say about the X16, over what the files say. */
export type LinkSettings = Pick<X16Setup, "ramKb" | "megahertz" | "keymap" | "longPress">;

interface Opening {
  /** What the progress bar calls the files. */
  label: string;
  origin: Origin;
  start?: string;
  settings?: LinkSettings;
}

let lastTicket = 0;

/** Shows progress while `fetch` works, then uses its result, unless a later request has overtaken it. */
export async function load<T>(
  label: string,
  fetch: (progress: Progress) => Promise<T>,
  use: (fetched: T) => Promise<void>,
): Promise<void> {
  const ticket = ++lastTicket;
  const isLatest = (): boolean => ticket === lastTicket;
  loading.value = { label };
  try {
    const fetched = await fetch((loaded, total) => {
      if (isLatest()) loading.value = { label, fraction: total && Math.min(1, loaded / total) };
    });
    if (isLatest()) await use(fetched);
  } finally {
    if (isLatest()) loading.value = undefined;
  }
}

export function cancelLoading(): void {
  lastTicket++;
  loading.value = undefined;
}

export function openGame(
  game: BuiltIn,
  start: (program: Program) => Promise<void> = playAndOffer,
): Promise<void> {
  return load(game, () => builtInProgram(game), start);
}

export function openBareX16(settings: LinkSettings = {}): Promise<void> {
  const program: Program = { ...BARE_X16, setup: { machine: "x16", ...settings } };
  return load(program.name, async () => program, playAndOffer);
}

/** Symbols and sources that come with no program go to the debugger, if it is open. */
export function openUserFiles(files: UserFile[]): Promise<void> {
  const opening: Opening = { label: labelOf(files), origin: { kind: "files" } };
  const fetch = (progress: Progress): Promise<NamedFile[]> => readUserFiles(files, progress);
  return load(opening.label, fetch, async (read) => {
    if (dropTaker.value?.(read)) return;
    await (isPacked ? openOwnState(read) : openFiles(opening, async () => read));
  });
}

export function pickAndOpen(kind: "files" | "folder"): void {
  pick(kind, openUserFiles);
}

export function openRecent(id: string): Promise<void> {
  const fetch = (): Promise<Program | undefined> => recentProgram(id);
  return load("the program", fetch, async (program) => {
    if (program) return naming(program.name, () => playAndOffer(program));
    const but = (await hasSaves(id)) ? ", but its saves are" : "";
    throw new InputError(`That program is not kept in this browser${but}. Open its files again.`);
  });
}

export async function openLink(
  parameter: "program" | "manifest",
  address: string,
  start: string | undefined,
  settings: LinkSettings,
): Promise<void> {
  const url = resolveLink(address);
  const fetch = parameter === "program" ? fetchProgram : fetchManifest;
  const origin: Origin = { kind: "link", parameter, url: url.href };
  const opening = { label: nameInLink(url), origin, start, settings };
  await openFiles(opening, (progress) => fetch(url, progress));
}

function openFiles(
  opening: Opening,
  fetch: (progress: Progress) => Promise<NamedFile[]>,
): Promise<void> {
  async function unpack(progress: Progress): Promise<Unpacked> {
    const files = await fetch(progress);
    progress(0, undefined);
    return inBackground("open", files, opening.start);
  }
  return load(opening.label, unpack, async (opened) => {
    if (opened.kind === "choice") return askWhich(opened.paths, opened.files, opening);
    if (opened.kind === "program")
      opened.setup = withSettings(opened.setup, opening.settings ?? {});
    await useOpened(opened, opening.origin);
  });
}

function askWhich(paths: string[], files: NamedFile[], opening: Opening): void {
  // Opening uses the files up, and if one program is refused the user may choose another.
  const copy = async (): Promise<NamedFile[]> => structuredClone(files);
  const answers = paths.map((start) => ({
    label: start,
    choose: () => openFiles({ ...opening, start }, copy),
  }));
  question.value = { title: "Which one should start?", answers };
}

export async function useOpened(
  opened: Opened,
  origin: Origin,
  options: StartOptions = {},
): Promise<void> {
  switch (opened.kind) {
    case "choice":
      throw new InputError(`Name one of these to start: ${opened.paths.join(", ")}`);
    case "rom":
      return adoptRom(opened);
    case "state":
      return askingForRom(opened.name, () => openState(opened, origin, options));
    case "program": {
      const mainHash = await mainHashOf(opened.setup);
      const program = await withEarlierFiles(await programFrom(opened, origin, mainHash));
      await supersedeAddedFiles(mainHash, opened.files).catch(() => {});
      await naming(opened.path || opened.name, () => playAndOffer(program, options));
      offerWayBack();
    }
  }
}

/** A state that the user brings is their latest game. One behind an address opens on every reload, and is not. */
async function openState(
  { name, state, rom: beside }: Opened & { kind: "state" },
  origin: Origin,
  options: StartOptions,
): Promise<void> {
  const { preferences } = player;
  const stored = await preferences.findRom(state.romHash);
  const rom = stored?.data ?? beside ?? options.rom;
  const owner = await programOfState(state, rom, player.program.value);
  const isBrought = origin.kind === "files";
  const program = isBrought ? owner : { ...owner, origin };
  const asGame = isBrought && { isPlayed: true, ancestry: { presses: PRESSES_OF_A_GAME } };
  await naming(name, () => play(program, { ...options, ...asGame, state, rom }));
  // The saves that are made from here on will need it too.
  if (beside && !stored)
    attempt(preferences.keepRom(state.romHash!, { name: `ROM of ${name}`, data: beside.slice() }));
  if (isBrought) offerWayBack();
  else await offerToGoOn(program, "run");
}
