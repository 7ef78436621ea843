/** What a machine has written that should outlast it, and how new writes join what is stored. */

import { isSameBytes } from "../../emulator/bytes.ts";
import type { KeptKind, Pages } from "../../emulator/kept-memory.ts";
import { foldName } from "../../emulator/named-file.ts";
import type { Change, Changes } from "../../emulator/x16/drive/drive-files.ts";
import type { SdState } from "../../emulator/x16/sd-image.ts";
import { combinePages, mergePages, type PageWrite, type StoredPages } from "./pages.ts";

export interface Written {
  files?: Changes;
  /** Every sector that differs from the SD card's image. */
  sectors?: SdState;
  nvram?: Uint8Array;
  /** Those of a SaveKey or a cartridge's flash. */
  pages?: Pages;
}

/** All that a program starts with: its own, and what all programs share. */
export interface Kept extends Omit<Written, "pages"> {
  memories?: Partial<Record<KeptKind["name"], StoredPages>>;
}

export interface StoredDrive extends Omit<Written, "nvram">, StoredPages {
  /** Cards that gave way to one from an earlier moment or another tab, oldest first. */
  earlierCards?: { replacedAt: number; sectors: SdState }[];
}

/** Each `before` is what the writer meant to replace. Whatever else is there, it has not seen. */
export interface DriveWrite {
  files: { path: string; change: Change; before?: Change }[];
  card?: { sectors: SdState; before: SdState };
  nvram?: Uint8Array;
  memory?: PageWrite;
}

/** A part of a running machine that is kept in step with storage. */
export interface InStep {
  /** Call it only at the end of history. Returns what must be stored, if anything. */
  synchronise(): DriveWrite | undefined;
  /** Call it after each frame. When it is true, synchronising should not wait. */
  hasJustWritten(): boolean;
  /** What has been stored from elsewhere. The machine gets it when it is next synchronised. */
  receive(written: Written): void;
  /** A write that fills emptied storage again. */
  everything(): DriveWrite | undefined;
}

export interface Merged {
  drive: StoredDrive;
  /** Files that the write would have replaced unseen, under the names that they now have. */
  setAside: [path: string, data: Uint8Array][];
  isCardSetAside: boolean;
  arePagesSetAside: boolean;
}

export function isSameChange(a: Change | undefined, b: Change | undefined): boolean {
  return a instanceof Uint8Array && b instanceof Uint8Array ? isSameBytes(a, b) : a === b;
}

/** One write that does what the two would do in turn. */
export function combine(first: DriveWrite, second: DriveWrite): DriveWrite {
  const files = new Map(first.files.map((file) => [file.path, file]));
  for (const file of second.files) {
    const { before } = files.get(file.path) ?? file;
    files.delete(file.path);
    files.set(file.path, { ...file, before });
  }
  const card = second.card && { ...second.card, before: (first.card ?? second.card).before };
  return {
    files: [...files.values()],
    card: card ?? first.card,
    nvram: second.nvram ?? first.nvram,
    memory: second.memory ? combinePages(first.memory, second.memory) : first.memory,
  };
}

/** Nothing is replaced that the writer had not seen: it is set aside instead. */
export function merge(stored: StoredDrive, write: DriveWrite, now: number): Merged {
  if (!write.memory) return { ...mergeMedia(stored, write, now), arePagesSetAside: false };
  const { isSetAside, ...drive } = mergePages(stored, write.memory, now);
  return { drive, setAside: [], isCardSetAside: false, arePagesSetAside: isSetAside };
}

function mergeMedia(
  stored: StoredDrive,
  write: DriveWrite,
  now: number,
): Omit<Merged, "arePagesSetAside"> {
  const files = new Map(stored.files);
  const spellings = new Map(
    [...files].filter(([, change]) => change !== null).map(([path]) => [foldName(path), path]),
  );
  const unseen: Merged["setAside"] = [];
  for (const { path, change, before } of write.files) {
    const spelled = (change && spellings.get(foldName(path))) ?? path;
    const old = files.get(spelled);
    if (old instanceof Uint8Array && !isSameChange(old, before) && !isSameChange(old, change))
      unseen.push([spelled, old]);
    if (old !== null) files.delete(spelled);
    files.set(path, change);
    if (change) spellings.set(foldName(path), path);
  }
  const setAside = unseen.map(([path, data]): [string, Uint8Array] => {
    // Two tabs that add to one log would otherwise set it aside again with every line.
    const hasRoom = (name: string): boolean =>
      !spellings.has(foldName(name)) || startsWith(data, files.get(name));
    let name = `${path}.OLD`;
    for (let number = 2; !hasRoom(name); number++) name = `${path}.OLD${number}`;
    spellings.set(foldName(name), name);
    return [name, data];
  });

  const { card } = write;
  const { sectors = [], earlierCards = [] } = stored;
  const isCardSetAside = !!card && !holds(card.before, sectors) && !holds(card.sectors, sectors);
  const drive = {
    files: [...new Map([...files, ...setAside])],
    sectors: card?.sectors ?? stored.sectors,
    earlierCards: isCardSetAside ? [...earlierCards, { replacedAt: now, sectors }] : earlierCards,
  };
  return { drive, setAside, isCardSetAside };
}

function startsWith(data: Uint8Array, start: Change | undefined): boolean {
  return start instanceof Uint8Array && isSameBytes(start, data.subarray(0, start.length));
}

function holds(card: SdState, wanted: SdState): boolean {
  const sectors = new Map(card);
  return wanted.every(([sector, data]) => isSameBytes(sectors.get(sector), data));
}
