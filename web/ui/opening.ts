/** Every way of starting something: a game's card, files, a link, or the command line. */

import { InputError } from "../emulator/errors.ts";
import type { BuiltInGame } from "../emulator/files/built-in.ts";
import type { Opened } from "../emulator/files/open.ts";
import type { NamedFile } from "../emulator/named-file.ts";
import type { X16Setup } from "../emulator/x16/setup.ts";
import { inBackground } from "../runtime/files/index.ts";
import type { Unpacked } from "../runtime/files/service.ts";
import { naming, type StartOptions } from "../runtime/player.ts";
import {
  BARE_X16,
  builtInProgram,
  type Origin,
  type Program,
  programFrom,
  programOfState,
} from "../runtime/program.ts";
import type { Progress } from "../runtime/sources/download.ts";
import { fetchManifest, fetchProgram, nameInLink, resolveLink } from "../runtime/sources/links.ts";
import { labelOf, readUserFiles, type UserFile } from "../runtime/sources/user-files.ts";
import { loadRecent, storeRecent } from "../runtime/storage/index.ts";
import { attempt, clearMessages, inform } from "./messages.tsx";
import { showPlayer } from "./navigation.ts";
import { dialog, loading, player, question, view } from "./state.ts";

/** What a link may say about the X16, over what the files say. */
export type LinkSettings = Pick<X16Setup, "ramKb" | "megahertz" | "keymap">;

type Resumption = "yes" | "no" | "offer";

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

/** `resumption` is whether to go on from the automatic slot, if there is one. */
export function openGame(game: BuiltInGame, resumption: Resumption = "offer"): Promise<void> {
  const fetch = (): Promise<Program> => builtInProgram(game);
  return load(game, fetch, async (program) => {
    const state = resumption === "yes" && (await player.autosave.load(program.id));
    if (state) await resume(program, state);
    else await (resumption === "offer" ? playAndOffer(program) : play(program));
  });
}

export function openBareX16(settings: LinkSettings = {}): Promise<void> {
  cancelLoading();
  return playAndOffer({ ...BARE_X16, setup: { machine: "x16", ...settings } });
}

export function openUserFiles(files: UserFile[]): Promise<void> {
  const opening: Opening = { label: labelOf(files), origin: { kind: "files" } };
  return openFiles(opening, (progress) => readUserFiles(files, progress));
}

export async function openRecent(id: string): Promise<void> {
  const recent = await loadRecent(id);
  if (!recent)
    throw new InputError("That program is not kept in this browser. Open its files again.");
  const { files, start } = recent;
  await openFiles({ label: start, origin: { kind: "files" }, start }, async () => files);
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
    if (opened.kind === "program" && opened.setup.machine === "x16") {
      opened.setup = { ...opened.setup, ...opening.settings };
    }
    await useOpened(opened, opening.origin);
  });
}

function askWhich(paths: string[], files: NamedFile[], opening: Opening): void {
  // Opening uses the files up, and if one program is refused the user may choose another.
  const copy = async (): Promise<NamedFile[]> => structuredClone(files);
  question.value = { paths, choose: (start) => attempt(openFiles({ ...opening, start }, copy)) };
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
    case "state": {
      const program = await programOfState(opened.state, player.program.value);
      const resumed = origin.kind === "files" ? program : { ...program, origin };
      return naming(opened.name, () => play(resumed, { ...options, state: opened.state }));
    }
    case "program": {
      const program = await programFrom(opened, origin);
      await naming(opened.path || opened.name, () => playAndOffer(program, options));
      // The list is a convenience: the user has the files, so nothing is lost if it cannot be kept.
      if (origin.kind === "files") await storeRecent(program).catch(() => {});
    }
  }
}

async function play(program: Program, options?: StartOptions): Promise<void> {
  await player.start(program, options);
  clearMessages();
  dialog.value = question.value = undefined;
  showPlayer(program);
}

async function playAndOffer(program: Program, options?: StartOptions): Promise<void> {
  await play(program, options);
  attempt(offerToResume(program));
}

/** The offer holds the state itself, so it stays good when new play has replaced the slot. */
async function offerToResume(program: Program): Promise<void> {
  const state = await player.autosave.load(program.id);
  if (!state || player.program.value !== program) return;
  inform("Go on from where you left off?", {
    label: "Go on",
    accept: () => resume(program, state),
  });
}

/** `bytes` are those of the program's automatic slot. */
export function resume(program: Program, bytes: Uint8Array): Promise<void> {
  return naming("The automatic slot", async () =>
    play(program, { state: await inBackground("readSavedState", bytes) }),
  );
}

/** A game in progress is never restarted unasked. */
async function adoptRom({ name, data, hash }: Extract<Opened, { kind: "rom" }>): Promise<void> {
  attempt(player.preferences.addRom(hash, { name, data: data.slice() }));
  const program = view.value === "player" ? player.program.value : undefined;
  const news = `The X16 now starts with ${name}.`;
  if (program?.setup.machine !== "x16") {
    inform(news, { label: "Start the X16", accept: openBareX16 });
  } else if (player.emulator.status.value?.ending) {
    await player.restart();
    inform(news);
  } else {
    inform(news, { label: "Restart now", accept: () => player.restart() });
  }
}
