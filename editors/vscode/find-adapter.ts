/** Finds the beam65 that should debug a project. The extension carries none, so it never disagrees with the project's. */

import { realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";

const SCRIPT = join("dist", "beam65.js");
const INSTALLED = join("node_modules", "beam65", SCRIPT);

export interface Search {
  /** The project's folder. */
  folder: string;
  /** The setting `beam65.path`. */
  setting: string | undefined;
  /** The environment's `PATH`. */
  path: string | undefined;
  platform?: NodeJS.Platform;
}

export function findAdapter({
  folder,
  setting,
  path = "",
  platform = process.platform,
}: Search): [command: string, args: string[]] {
  const named = setting && resolve(folder, setting.replace(/^~(?=[/\\])/, homedir));
  // Beside each batch file is a shell script with the bare name, which Windows cannot run.
  const suffix = platform === "win32" ? ".cmd" : "";
  const candidates = named
    ? [named + suffix, named, join(named, SCRIPT)]
    : [
        ...foldersAround(folder).map((around) => join(around, INSTALLED)),
        // On Windows, npm puts only a batch file on the PATH, with the packages beside it.
        ...path
          .split(delimiter)
          .flatMap((bin) => (bin ? [join(bin, INSTALLED), join(bin, `beam65${suffix}`)] : [])),
      ];
  const found = candidates.find(isFile);
  if (!found) {
    throw new Error(
      named
        ? `The setting beam65.path leads to ${named}, but beam65 is not there.`
        : "beam65 was not found in this project or on the PATH. Install it with npm, or set beam65.path to its folder.",
    );
  }
  const file = realpathSync(found);
  // The editor's own Node is there even when a shell's version manager is not.
  return file.endsWith(".js") ? [process.execPath, [file, "dap"]] : [found, ["dap"]];
}

function foldersAround(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersAround(parent)];
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
