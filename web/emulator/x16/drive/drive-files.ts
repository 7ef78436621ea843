/**
 * The drive's files: a folder that is only read, and over it all that the machine has changed.
 * The changes are part of each snapshot. Whoever owns the machine decides when to store them.
 */

import { z } from "zod/mini";
import { bytesSchema } from "../../byte-schema.ts";
import {
  baseName,
  cleanPath,
  foldName,
  joinPath,
  type NamedFile,
  parentOf,
} from "../../named-file.ts";
import type { Entry, Folder } from "./folder.ts";

/** A file's new content, a new directory, or null for something removed. */
export type Change = Uint8Array | "directory" | null;

const safePath = z.string().check(z.refine((path) => path !== "" && path === cleanPath(path)));
export const changesState = z.array(
  z.tuple([safePath, z.union([bytesSchema, z.literal("directory"), z.null()])]),
);
export type Changes = z.infer<typeof changesState>;

/** Links can make a folder contain itself. */
const MAX_DEPTH = 16;

export class DriveFiles {
  /** Oldest first. The list is replaced, never changed, so comparing it tells if anything is new. */
  changes: Changes = [];
  /** The base's files that have been read, which a saved state must therefore hold. */
  readonly used = new Set<string>();

  constructor(readonly base: Folder) {}

  /** The size of all changed files. */
  get changedBytes(): number {
    return this.changes.reduce(
      (sum, [, change]) => sum + (change instanceof Uint8Array ? change.length : 0),
      0,
    );
  }

  /** In order of name, so that a listing is the same on every host. */
  list(directory: string): Entry[] {
    const entries = new Map(this.base.list(directory).map((entry) => [entry.name, entry]));
    for (const [path, change] of this.changes) {
      if (parentOf(path) !== directory) continue;
      const name = baseName(path);
      if (change === null) entries.delete(name);
      else if (change === "directory") entries.set(name, { name, isDirectory: true, size: 0 });
      else entries.set(name, { name, isDirectory: false, size: change.length });
    }
    const key = (entry: Entry): string => `${foldName(entry.name)}\0${entry.name}`;
    return [...entries.values()].sort((a, b) => (key(a) < key(b) ? -1 : 1));
  }

  read(path: string): Uint8Array | undefined {
    const change = this.changes.find(([changed]) => changed === path)?.[1];
    if (change !== undefined) return change instanceof Uint8Array ? change : undefined;
    this.used.add(path);
    return this.base.read(path);
  }

  change(path: string, change: Change): void {
    this.changes = [...this.changes.filter(([changed]) => changed !== path), [path, change]];
  }

  /** Adds or removes a file from outside, under the spelling that it or its folders already have. */
  put(path: string, data: Uint8Array | null): void {
    const parts = cleanPath(path).split("/").filter(Boolean);
    let spelled = "";
    for (const [depth, part] of parts.entries()) {
      const entry = this.list(spelled).find(({ name }) => foldName(name) === foldName(part));
      spelled = joinPath(spelled, entry?.name ?? part);
      if (depth === parts.length - 1) this.change(spelled, data);
      else if (!entry?.isDirectory && data) this.change(spelled, "directory");
    }
  }

  /** Everything below a directory, each with its whole path as its name, but for names that match `skip`. */
  *walk(directory: string = "", skip?: RegExp): Generator<Entry> {
    for (const entry of this.list(directory)) {
      if (skip?.test(entry.name)) continue;
      const name = joinPath(directory, entry.name);
      yield { ...entry, name };
      if (entry.isDirectory && name.split("/").length < MAX_DEPTH) yield* this.walk(name, skip);
    }
  }

  /** Every file as it now is. */
  all(): NamedFile[] {
    return [...this.walk()].flatMap(({ name: path, isDirectory }) => {
      const data = isDirectory ? undefined : this.read(path);
      return data ? [{ path, data }] : [];
    });
  }
}
