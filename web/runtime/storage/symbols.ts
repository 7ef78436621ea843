/** The files that the user has added in the debugger, by the hash of the build that they describe. */

import { type NamedFile, notAmong } from "../../emulator/named-file.ts";
import { read, write } from "./database.ts";

/** The user has the files, so those of older builds may go. */
const MOST_BUILDS = 8;

export async function loadAddedFiles(build: string): Promise<NamedFile[]> {
  return (await read(["symbols"], ({ store }) => store.get(build)))?.files ?? [];
}

export function storeAddedFiles(build: string, files: NamedFile[]): Promise<void> {
  return write("The symbols", ["symbols"], async ({ store }) => {
    if (files.length === 0) return store.delete(build);
    await store.put({ addedAt: Date.now(), files }, build);
    const [builds, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const newestFirst = [...builds.keys()].sort((a, b) => records[b].addedAt - records[a].addedAt);
    for (const old of newestFirst.slice(MOST_BUILDS)) await store.delete(builds[old]);
  });
}

/** Files that come with a build are newer than any of the same name that were added to it before. */
export async function supersedeAddedFiles(build: string, newer: NamedFile[]): Promise<void> {
  const added = await loadAddedFiles(build);
  const left = notAmong(added, newer);
  if (left.length < added.length) await storeAddedFiles(build, left);
}
