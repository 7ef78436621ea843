/** Collects a folder's files, for when they must all be at hand: to send to the app, or to choose from. */

import { joinPath, type NamedFile } from "../../web/emulator/named-file.ts";
import type { Folder } from "../../web/emulator/x16/drive/folder.ts";

const MAX_BYTES = 256 << 20;
const MAX_ENTRIES = 5000;
const SKIPPED = /^(\.|node_modules$)/;

export interface Gathered {
  files: NamedFile[];
  /** Says what was left out, if the folder was too large. */
  warning?: string;
}

/** Nearest first, so that a program which lies in a huge folder still gets the files beside it. */
export function gatherFolder(folder: Folder): Gathered {
  const files: NamedFile[] = [];
  const directories = [""];
  let [bytes, entries, left] = [0, 0, false];
  for (const directory of directories) {
    for (const { name, isDirectory, size, isLoop } of folder
      .list(directory)
      .toSorted((a, b) => a.size - b.size)) {
      const path = joinPath(directory, name);
      if (SKIPPED.test(name) || isLoop) continue;
      if (++entries > MAX_ENTRIES || bytes + size > MAX_BYTES) left = true;
      else if (isDirectory) directories.push(path);
      else {
        const data = folder.read(path);
        if (data) files.push({ path, data });
        bytes += size;
      }
    }
    if (entries > MAX_ENTRIES) break;
  }
  const warning = `only the nearest ${MAX_ENTRIES} files or ${MAX_BYTES >> 20} MB of the folder are used`;
  return left ? { files, warning } : { files };
}
