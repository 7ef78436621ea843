/** A folder on disk as drive 8. Nothing outside it can be read or written, even through a link. */

import {
  mkdirSync,
  readdirSync,
  realpathSync,
  rmdirSync,
  rmSync,
  statSync,
  lstatSync,
} from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { InputError } from "../web/emulator/errors.ts";
import { joinPath, parentOf } from "../web/emulator/named-file.ts";
import type { Change, Changes } from "../web/emulator/x16/drive/drive-files.ts";
import type { Entry, Folder } from "../web/emulator/x16/drive/folder.ts";
import { writeFileAtomically } from "./atomic-file.ts";
import { onDisk, readUserFile } from "./files.ts";

export class DiskFolder implements Folder {
  private readonly root: string;
  // Each answer is kept, so that history replays the same whatever happens on disk meanwhile.
  private readonly listings = new Map<string, Entry[]>();
  private readonly contents = new Map<string, Uint8Array | undefined>();

  constructor(readonly path: string) {
    this.root = onDisk(path, () => {
      if (!statSync(path).isDirectory()) throw new InputError("that is not a folder");
      return realpathSync(path);
    });
  }

  list(path: string): Entry[] {
    let entries = this.listings.get(path);
    if (!entries) {
      const names = this.attempt(path, (real) => readdirSync(real)) ?? [];
      entries = names.flatMap((name): Entry[] => {
        const stats = this.attempt(joinPath(path, name), (real) => statSync(real));
        if (stats?.isDirectory()) return [{ name, isDirectory: true, size: 0 }];
        return stats?.isFile() && !name.includes("\\")
          ? [{ name, isDirectory: false, size: stats.size }]
          : [];
      });
      this.listings.set(path, entries);
    }
    return entries;
  }

  read(path: string): Uint8Array | undefined {
    if (!this.contents.has(path)) this.contents.set(path, this.attempt(path, readUserFile));
    return this.contents.get(path);
  }

  /** Makes the machine's changes on disk, once it has finished. Throws the first failure, last. */
  store(changes: Changes): void {
    let failure: InputError | undefined;
    for (const [path, change] of changes) {
      // A removal may be the second half of a rename whose first half has just failed.
      if (failure && change === null) continue;
      try {
        onDisk(join(this.path, path), () => this.apply(path, change));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        failure ??= error;
      }
    }
    if (failure) throw failure;
  }

  private apply(path: string, change: Change): void {
    const parent = this.attempt(parentOf(path), (real) => real);
    if (parent === undefined) {
      if (change === null) return;
      throw new InputError("its folder is missing, or lies outside the drive");
    }
    const target = join(parent, basename(path));
    const existing = lstatSync(target, { throwIfNoEntry: false });
    if (change === "directory") {
      if (existing?.isFile()) rmSync(target);
      if (!existing || existing.isFile()) mkdirSync(target);
      return;
    }
    if (existing?.isDirectory()) rmdirSync(target);
    if (change === null) rmSync(target, { force: true });
    else writeFileAtomically(this.attempt(path, (real) => real) ?? target, change);
  }

  /** Gives undefined if the path leads outside, or cannot be read. */
  private attempt<T>(path: string, action: (real: string) => T): T | undefined {
    try {
      const real = realpathSync(join(this.root, path));
      const inside = real === this.root || real.startsWith(join(this.root, sep));
      return inside ? action(real) : undefined;
    } catch {
      return undefined;
    }
  }
}

/** The folder that a program on disk sees as its drive. */
export function folderOf(program: string): DiskFolder {
  return new DiskFolder(dirname(program));
}
