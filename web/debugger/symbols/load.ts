/** Finds and loads symbol files. */

import { counted } from "../../emulator/english.ts";
import { InputError, rethrowInFile } from "../../emulator/errors.ts";
import { hasGeneralExtension, isSymbolFile, namesBeside, SYMBOL_EXTENSIONS } from "./kinds.ts";
import { parseOnce } from "./parse-once.ts";
import type { ReadFile } from "./sources.ts";
import type { LoadedSymbols } from "./symbol-file.ts";

export type { ReadFile } from "./sources.ts";
export type { LoadedSymbols } from "./symbol-file.ts";

function load(path: string, bytes: Uint8Array, read: ReadFile): Promise<LoadedSymbols> {
  return parseOnce(path, bytes, read).catch((error) => rethrowInFile(path, error));
}

export async function loadSymbolFile(path: string, read: ReadFile): Promise<LoadedSymbols> {
  const bytes = await read(path);
  if (!bytes) throw new InputError(`${path}: there is no such file`);
  return load(path, bytes, read);
}

/** Gives nothing if the file is not there, or is something else with a general extension such as `.lst`. */
export async function symbolFileOrNothing(
  path: string,
  read: ReadFile,
): Promise<LoadedSymbols | undefined> {
  const bytes = await read(path);
  if (!bytes || (hasGeneralExtension(path) && !isSymbolFile({ path, data: bytes })))
    return undefined;
  return load(path, bytes, read);
}

/** One message for each file that has warnings. */
export function problemsOf(files: readonly LoadedSymbols[]): string[] {
  return files.flatMap(({ warnings: [first, ...more] = [] }) => {
    if (first === undefined) return [];
    const others = more.length > 0 ? `, with ${counted(more.length, "more such warning")}` : "";
    return [`${first} (the rest of the file is used${others})`];
  });
}

export interface FoundSymbols {
  files: LoadedSymbols[];
  /** A message for each file that was there but could not be read, or not all of it. */
  problems: string[];
  /** @internal That of the program, which may be its own source. */
  programPath?: string;
}

/** Only the first is read, since on many disks these are all one file. */
async function firstOf(paths: Iterable<string>, read: ReadFile): Promise<FoundSymbols> {
  try {
    for (const path of paths) {
      const file = await symbolFileOrNothing(path, read);
      if (file) return { files: [file], problems: problemsOf([file]) };
    }
    return { files: [], problems: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { files: [], problems: [error.message] };
  }
}

/** Reads every symbol file that lies beside a program. */
export async function findSymbols(program: string, read: ReadFile): Promise<FoundSymbols> {
  const found = await Promise.all(
    SYMBOL_EXTENSIONS.map((extension) => firstOf(namesBeside(program, extension), read)),
  );
  return {
    files: found.flatMap(({ files }) => files),
    problems: found.flatMap(({ problems }) => problems),
  };
}
