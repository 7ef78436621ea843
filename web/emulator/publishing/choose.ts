/** Chooses which of a drive's files go along with a game. docs/publishing.md gives the rules. */

import { InputError } from "../errors.ts";
import { MAX_FILES } from "../files/limits.ts";
import { baseName, joinPath, type NamedFile, parentOf } from "../named-file.ts";
import type { Folder } from "../x16/drive/folder.ts";
import {
  type Clutter,
  clutterOf,
  hasNameOfSave,
  isText,
  OTHER_PROGRAM,
  SAVED_GAME,
  whyFolderIsClutter,
} from "./clutter.ts";
import { isEarlierPack } from "./earlier.ts";
import { Mentions } from "./mentions.ts";
import { whyBarred } from "./official-rom.ts";
import type { Trial } from "./trial.ts";
import { shutsOut, type Wish, wishFor } from "./wishes.ts";

/** A player's browser holds all of a game at once, several times over while it unpacks it. */
const MAX_GAME_BYTES = 256 << 20;
/** A larger file is a picture or a sound, and not a list of names. */
const MAX_NAMING_BYTES = 1 << 20;

export interface Verdict {
  /** One that ends in `/` is a folder. */
  path: string;
  size: number;
  isTaken: boolean;
  reason: string;
  /** No wish changes it. */
  isFixed?: boolean;
  /** The game may have written it, as its author played. */
  mayBeSave?: boolean;
}

export interface Evidence {
  /** What the game starts from. */
  programs: readonly (Uint8Array | string)[];
  /** The paths of those that are on the drive. */
  own: ReadonlySet<string>;
  /** Paths that its manifest gives. */
  listed: readonly string[];
  trial: Trial;
  wishes: readonly Wish[];
  /** Where the pack will be written, if that is on the drive. */
  output?: string;
}

interface Candidate {
  path: string;
  size: number;
  clutter?: Clutter;
}

const EMPTY = new Uint8Array();
export const THE_PROGRAM = "the program";
export const NOT_WANTED = "not wanted";
const EARLIER_PACK = "an earlier pack";

/** The verdicts, and the files that are taken, are in the order of their paths. */
export async function chooseFiles(
  folder: Folder,
  evidence: Evidence,
): Promise<{ verdicts: Verdict[]; files: NamedFile[] }> {
  const drive = remembering(folder);
  const { candidates, folders } = survey(drive, evidence);
  const needs = findNeeds(drive, candidates, evidence);
  const verdicts = candidates.map((file) => verdictOn(file, needs.get(file.path), evidence));
  checkTotal(verdicts);
  for (const verdict of verdicts) await veto(verdict, drive);
  verdicts.push(...folders, ...foldersForSaves(verdicts));
  verdicts.sort((a, b) => (a.path < b.path ? -1 : 1));
  const files = verdicts
    .filter(({ isTaken }) => isTaken)
    .map(({ path }) => ({ path, data: path.endsWith("/") ? EMPTY : drive.read(path)! }));
  return { verdicts, files };
}

/** Keeps what it has read, since each step asks again; but no more than a game's worth, as a drive may be huge. */
function remembering(drive: Folder): Folder {
  const kept = new Map<string, Uint8Array | undefined>();
  let room = MAX_GAME_BYTES;
  function read(path: string): Uint8Array | undefined {
    if (kept.has(path)) return kept.get(path);
    const data = drive.read(path);
    const size = data?.length ?? 0;
    if (size <= room) {
      room -= size;
      kept.set(path, data);
    }
    return data;
  }
  return { list: (path) => drive.list(path), read };
}

/** Every file that may go along, and the verdicts on folders that are empty or are not entered. */
function survey(
  drive: Folder,
  { trial, wishes, output, own }: Evidence,
): { candidates: Candidate[]; folders: Verdict[] } {
  const candidates: Candidate[] = [];
  const folders: Verdict[] = [];
  const certain = [...trial.read, ...own];
  function whyNotEntered(path: string): string | undefined {
    if (certain.some((file) => file.startsWith(`${path}/`))) return undefined;
    if (shutsOut(wishes, path)) return NOT_WANTED;
    return wishFor(wishes, path) ? undefined : whyFolderIsClutter(baseName(path));
  }

  const directories = [""];
  for (const directory of directories) {
    const entries = drive.list(directory);
    // Packing makes the folders that lead to its output, and the next pack must be no different.
    if (entries.length === 0 && directory !== "" && !`${output}/`.startsWith(`${directory}/`))
      folders.push(emptyFolder(directory));
    for (const { name, size, isDirectory, isLoop } of entries) {
      if (isLoop) continue;
      const path = joinPath(directory, name);
      const reason = path === output ? EARLIER_PACK : isDirectory && whyNotEntered(path);
      const read = (): Uint8Array => (size <= MAX_GAME_BYTES && drive.read(path)) || EMPTY;
      if (reason) folders.push(neverTaken(isDirectory ? `${path}/` : path, size, reason));
      else if (isDirectory) directories.push(path);
      else candidates.push({ path, size, clutter: clutterOf(path, read) });
    }
    if (candidates.length + directories.length > MAX_FILES) {
      throw new InputError(
        `its drive has more than ${MAX_FILES} files; give the game a folder of its own`,
      );
    }
  }
  return { candidates, folders };
}

export function alwaysTaken(path: string, size: number, reason: string): Verdict {
  return { path, size, isTaken: true, reason, isFixed: true };
}

export function neverTaken(path: string, size: number, reason: string): Verdict {
  return { path, size, isTaken: false, reason, isFixed: true };
}

function emptyFolder(path: string): Verdict {
  return alwaysTaken(`${path}/`, 0, "an empty folder");
}

/** Why the game needs each file for which there is a sign of that. Files that it needs may name more. */
function findNeeds(
  drive: Folder,
  candidates: readonly Candidate[],
  { programs, own, listed, trial }: Evidence,
): Map<string, string> {
  const needs = new Map<string, string>();
  const namers = programs.map((content) => ({ content, name: THE_PROGRAM, isCode: true }));
  function need({ path, size, clutter }: Candidate, reason: string, isByCode: boolean): void {
    needs.set(path, reason);
    const content = size <= MAX_NAMING_BYTES && drive.read(path);
    if (content && !clutter?.isPrivate)
      namers.push({ content, name: path, isCode: isByCode && !isText(content) });
  }
  for (const file of candidates) {
    if (own.has(file.path)) needs.set(file.path, THE_PROGRAM);
    else if (trial.read.has(file.path)) need(file, "read as the game starts", true);
    else if (listed.includes(file.path)) need(file, "in the manifest", true);
    // With nothing that starts by itself, any program may be the game.
    else if (programs.length === 0 && file.clutter === OTHER_PROGRAM) need(file, "a program", true);
  }

  const doubtful = candidates.filter(({ clutter }) => clutter);
  let asked = 0;
  function askNamers(): void {
    for (; asked < namers.length; asked++) {
      const { content, name, isCode } = namers[asked];
      // Asking every file about every other would take too long, and data is taken anyway.
      const open = (asked < programs.length ? candidates : doubtful).filter(
        ({ path, clutter }) => !needs.has(path) && (isCode || !clutter?.isPrivate),
      );
      const mentions = open.length > 0 && new Mentions(content);
      for (const file of open)
        if (mentions && mentions.has(file.path)) need(file, `named by ${name}`, isCode);
    }
  }
  askNamers();
  for (const file of candidates)
    if (!file.clutter && !needs.has(file.path)) need(file, "may be the game's data", false);
  askNamers();
  return needs;
}

function verdictOn(
  { path, size, clutter }: Candidate,
  need: string | undefined,
  { own, wishes, trial }: Evidence,
): Verdict {
  if (own.has(path)) return alwaysTaken(path, size, THE_PROGRAM);
  const mayBeSave =
    trial.written.has(path) || clutter === SAVED_GAME || (!!need && hasNameOfSave(path));
  const isTaken = wishFor(wishes, path) ?? need !== undefined;
  const reason = isTaken ? (need ?? "asked for") : need ? NOT_WANTED : clutter!.reason;
  return { path, size, isTaken, reason, mayBeSave };
}

function checkTotal(verdicts: readonly Verdict[]): void {
  const taken = verdicts.filter(({ isTaken }) => isTaken).sort((a, b) => b.size - a.size);
  if (taken.reduce((sum, { size }) => sum + size, 0) > MAX_GAME_BYTES) {
    throw new InputError(
      `its files come to more than a pack's limit of ${MAX_GAME_BYTES >> 20} MB; the largest is ${taken[0].path}`,
    );
  }
}

/** What may never go along, whoever asks. A small file that stays anyway is looked at too, to give the true reason. */
async function veto(verdict: Verdict, drive: Folder): Promise<void> {
  if (!verdict.isTaken && verdict.size > MAX_NAMING_BYTES) return;
  const data = drive.read(verdict.path);
  const reason = data ? await whyNever(data) : "cannot be read";
  if (reason) Object.assign(verdict, { isTaken: false, reason, isFixed: true });
}

export async function whyNever(data: Uint8Array): Promise<string | undefined> {
  return isEarlierPack(data) ? EARLIER_PACK : whyBarred(data);
}

/** A game cannot save into a folder that has gone with its author's saves. */
function foldersForSaves(verdicts: readonly Verdict[]): Verdict[] {
  const taken = verdicts.filter(({ isTaken }) => isTaken);
  const folders = verdicts
    .filter(({ mayBeSave }) => mayBeSave)
    .map(({ path }) => parentOf(path))
    .filter((folder) => folder !== "" && !taken.some(({ path }) => path.startsWith(`${folder}/`)));
  return [...new Set(folders)].map(emptyFolder);
}
