/** A folder on disk as drive 8. Nothing outside it can be read or written, even through a link. */

import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { InputError } from "../../web/emulator/errors.ts";
import { joinPath, parentOf } from "../../web/emulator/named-file.ts";
import type { Drive } from "../../web/emulator/x16/drive/drive.ts";
import type { Entry, Folder } from "../../web/emulator/x16/drive/folder.ts";
import { onDisk, readUserFile, unlessFailing } from "./files.ts";
import { storeChanges } from "./folder/index.ts";
import { PASSING_NAME, stampOf } from "./folder/item.ts";
import type { Seen } from "./folder/plan.ts";
import { whileLocked } from "./lock.ts";
import { complain, some } from "./standard-streams.ts";

/** Our own locks and rescued files, and names that a path on the drive cannot hold. */
const UNLISTED = /^\.beam65-|^beam65-unsaved-|\\/;

export class DiskFolder implements Folder {
  private readonly root: string;
  private readonly openedAt = Date.now();
  // Each answer is kept, so that history replays the same whatever happens on disk meanwhile.
  private readonly listings = new Map<string, Entry[]>();
  private readonly contents = new Map<string, Uint8Array | undefined>();
  private readonly seen = new Map<string, Seen>();
  /** What a store that is under way, or was killed, has left in the folders that were listed. */
  private readonly leftovers: string[] = [];

  constructor(readonly path: string) {
    this.root = onDisk(path, () => {
      if (!statSync(path).isDirectory()) throw new InputError("that is not a folder");
      return realpathSync(path);
    });
  }

  list(path: string): Entry[] {
    if (!this.listings.has(path)) {
      const entries = this.inside(join(this.root, path), (real) =>
        readdirSync(real).flatMap((name) => this.look(joinPath(path, name), real, name) ?? []),
      );
      this.listings.set(path, entries ?? []);
    }
    return this.listings.get(path)!;
  }

  read(path: string): Uint8Array | undefined {
    if (!this.contents.has(path)) {
      const content = this.inside(join(this.root, path), readUserFile);
      this.contents.set(path, content);
      const seen = this.seen.get(path);
      if (seen) seen.content = content;
    }
    return this.contents.get(path);
  }

  /** Makes the drive's changes on disk, once its machine has finished. See `storeChanges`. */
  store(drive: Drive): void {
    if (drive.changes.length + this.leftovers.length === 0) return;
    const { path, root, seen } = this;
    whileLocked(root, () => {
      const leftovers = this.leftovers.filter((leftover) => existsSync(leftover));
      if (leftovers.length > 0)
        complain(`an earlier run did not finish saving; see ${some(leftovers)}`);
      storeChanges({ path, root, seen }, drive);
    });
  }

  /** Gives undefined for what the drive does not show. */
  private look(path: string, folder: string, name: string): Entry | undefined {
    if (UNLISTED.test(name)) return undefined;
    if (PASSING_NAME.test(name)) return void this.leftovers.push(join(this.path, path));
    const location = join(folder, name);
    const own = unlessFailing(() => lstatSync(location));
    const [target, stats] = own?.isSymbolicLink()
      ? (this.inside(location, (real) => [real, statSync(real)] as const) ?? [location])
      : [location, own];
    if (!stats?.isFile() && !stats?.isDirectory()) return undefined;
    const isDirectory = stats.isDirectory();
    const changedAt = Math.floor(stats.ctimeMs);
    const isFresh = changedAt > this.openedAt && changedAt <= Date.now();
    this.seen.set(path, {
      location,
      target,
      isDirectory,
      stamp: isFresh ? undefined : stampOf(stats),
    });
    const isLoop = isDirectory && this.isOnWayTo(path, target);
    return { name, isDirectory, size: isDirectory ? 0 : stats.size, ...(isLoop && { isLoop }) };
  }

  /** Whether the real folder `target` is one of those that `path` leads through. */
  private isOnWayTo(path: string, target: string): boolean {
    const parent = parentOf(path);
    if (parent === "") return target === this.root;
    return this.seen.get(parent)?.target === target || this.isOnWayTo(parent, target);
  }

  /** Gives undefined if the path leads outside, or cannot be read. */
  private inside<T>(path: string, action: (real: string) => T): T | undefined {
    return unlessFailing(() => {
      const real = realpathSync(path);
      return real === this.root || real.startsWith(join(this.root, sep)) ? action(real) : undefined;
    });
  }
}

/** The folder that a program on disk sees as its drive. */
export function folderOf(program: string): DiskFolder {
  return new DiskFolder(dirname(program));
}
