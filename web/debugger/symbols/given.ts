/** Symbol files and sources that the user hands over, rather than those found beside a program. */

import { InputError } from "../../emulator/errors.ts";
import { baseName, isSamePath, type NamedFile } from "../../emulator/named-file.ts";
import { isSymbolFileName } from "./kinds.ts";
import { type FoundSymbols, type ReadFile, symbolFileOrNothing } from "./load.ts";

/**
 * Reads a given file in preference to one that is `around` the program. Where the folders disagree,
 * as when `src/` is given for `build/game.dbg`, a name that only one file has is a last resort.
 */
export function givenReader(files: readonly NamedFile[], around: ReadFile): ReadFile {
  const onlyOne = (agrees: (path: string) => boolean): Uint8Array | undefined => {
    const matches = files.filter(({ path }) => agrees(path));
    return matches.length === 1 ? matches[0].data : undefined;
  };
  return async (wanted) =>
    onlyOne((path) => path === wanted) ??
    onlyOne((path) => isSamePath(path, wanted)) ??
    (await around(wanted)) ??
    onlyOne((path) => isSamePath(path, baseName(wanted)));
}

/** Reads each symbol file among `files`. The `problems` are of those that were refused. */
export async function symbolsAmong(
  files: readonly NamedFile[],
  read: ReadFile,
): Promise<FoundSymbols> {
  const found: FoundSymbols = { files: [], problems: [] };
  for (const { path } of files.filter(({ path }) => isSymbolFileName(path))) {
    try {
      const file = await symbolFileOrNothing(path, read);
      if (file) found.files.push(file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      found.problems.push(error.message);
    }
  }
  return found;
}
