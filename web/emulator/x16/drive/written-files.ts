/** The files that differ from those with which the machine was switched on. */

import type { Media } from "../../board.ts";
import { isSameBytes } from "../../bytes.ts";
import { baseName, parentOf } from "../../named-file.ts";
import { type CardImage, SECTOR_SIZE, type SdImage } from "../sd-image.ts";
import { DriveFiles } from "./drive-files.ts";
import { Fat32Folder } from "./fat32.ts";
import type { Folder } from "./folder.ts";

export interface WrittenFile {
  /** From the top of the drive or card, with `/` between folders. */
  path: string;
  /** A file that was renamed is one that is new and one that is deleted. */
  change: "new" | "changed" | "deleted";
  /** What it holds now. It is empty if the file was deleted. */
  data: Uint8Array;
}

/** In order of their paths. */
export function writtenFiles({ drive, sdCard }: Media): WrittenFile[] {
  const files = sdCard ? onCard(sdCard) : inFolder(drive.files);
  return files.sort((one, other) => (one.path < other.path ? -1 : 1));
}

function written(path: string, existed: boolean, data: Uint8Array | undefined): WrittenFile[] {
  if (data) return [{ path, change: existed ? "changed" : "new", data: Uint8Array.from(data) }];
  return existed ? [{ path, change: "deleted", data: new Uint8Array() }] : [];
}

function inFolder({ changes, base }: DriveFiles): WrittenFile[] {
  const original = new DriveFiles(base);
  return changes.flatMap(([path, change]) => {
    const existed = original
      .list(parentOf(path))
      .some(({ name, isDirectory }) => name === baseName(path) && !isDirectory);
    return written(path, existed, change instanceof Uint8Array ? change : undefined);
  });
}

/** The card knows only of sectors, so a file that was rewritten as it was does not show. */
function onCard(card: SdImage): WrittenFile[] {
  if (!card.changed) return [];
  const [before, now] = [card.image, withWrites(card)].map((image) => new Fat32Folder(image));
  const [old, present] = [before, now].map(pathsIn);
  return [...new Set([...old, ...present])].flatMap((path) => {
    const [was, is] = [
      old.has(path) ? before.read(path) : undefined,
      present.has(path) ? now.read(path) : undefined,
    ];
    return isSameBytes(was, is) ? [] : written(path, old.has(path), is);
  });
}

function pathsIn(folder: Folder): Set<string> {
  return new Set(
    [...new DriveFiles(folder).walk()].flatMap(({ name, isDirectory }) =>
      isDirectory ? [] : name,
    ),
  );
}

/** It makes no copy, since a card may have a gigabyte. */
function withWrites(card: SdImage): CardImage {
  return {
    length: card.image.length,
    subarray(start, end) {
      const first = Math.floor(start / SECTOR_SIZE);
      const sectors = new Uint8Array((Math.ceil(end / SECTOR_SIZE) - first) * SECTOR_SIZE);
      for (let at = 0; at < sectors.length; at += SECTOR_SIZE)
        sectors.set(card.read(first + at / SECTOR_SIZE), at);
      return sectors.subarray(start - first * SECTOR_SIZE, end - first * SECTOR_SIZE);
    },
  };
}
