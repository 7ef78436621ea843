/** Reads a symbol file in whichever format it has, with the sources that it names. */

import { InputError, rethrowInFile } from "../../emulator/errors.ts";
import { baseName, foldName } from "../../emulator/named-file.ts";
import { decodeText } from "../../emulator/text.ts";
import type { Reading } from "./formats/format.ts";
import { FORMATS } from "./formats/index.ts";
import { type ReadFile, sourceFinder } from "./sources.ts";
import type { SymbolFile } from "./symbol-file.ts";

export type { ReadFile } from "./sources.ts";

/** Plain data, so it can be read on one thread and used on another. */
export interface LoadedSymbols extends SymbolFile {
  path: string;
  /** It is the firmware's: its sources are named `firmware/...`, and a program's names hide its own. */
  system?: boolean;
  /** The text of each source that was found, by the name that `lines` give it. */
  sources: Record<string, string>;
  /** @internal A message for each thing in the file that was left out. */
  warnings?: string[];
  /** @internal The place of its format among all of them. The facts of a lower one win. */
  rank?: number;
}

/** The richest format first. Some have a dot in them, as `list.txt` does. */
export const SYMBOL_EXTENSIONS: readonly string[] = [
  ...new Set(FORMATS.flatMap(({ extensions }) => extensions)),
];

const MAX_SYMBOL_FILE_BYTES = 64 * 2 ** 20;

function hasExtension(path: string, extensions: readonly string[]): boolean {
  return extensions.some((extension) => foldName(path).endsWith(`.${extension}`));
}

export function isSymbolFileName(path: string): boolean {
  return hasExtension(path, SYMBOL_EXTENSIONS);
}

/** Many tools write files with such a name, and only some are of use. */
export function hasGeneralExtension(path: string): boolean {
  return hasExtension(path, ["lst", "list", "rep", "report", "rpt", "mon", "lab", "txt"]);
}

function textOf(bytes: Uint8Array): string {
  if (bytes.length > MAX_SYMBOL_FILE_BYTES) throw new InputError("the file is over 64 MB");
  return decodeText(bytes);
}

async function parse(path: string, text: string, read: ReadFile): Promise<LoadedSymbols> {
  if (text.trim() === "") throw new InputError("the file is empty");
  const format =
    FORMATS.find(({ recognises }) => recognises(text)) ??
    FORMATS.find(({ extensions }) => hasExtension(path, extensions));
  if (!format) throw new InputError("that is no kind of symbol file that beam65 knows");
  const causes: string[] = [];
  const reading: Reading = {
    path,
    warn: (cause, line) => causes.push(line ? `line ${line}: ${cause}` : cause),
    ...sourceFinder(path, read),
  };
  const parsed = await format.read(text, reading);
  if (causes.length > 0 && parsed.symbols.length + parsed.lines.length === 0) {
    throw new InputError(causes[0]);
  }
  const names = [...new Set(parsed.lines.map(({ file }) => file))].filter(
    (name) => !parsed.absentSources?.includes(name),
  );
  const texts = await Promise.all(names.map(reading.source));
  const found = names.map((name, i) => [name, texts[i]]).filter(([, text]) => text !== undefined);
  const warnings = [...new Set(causes)].map((cause) => `${path}: ${cause}`);
  return {
    ...parsed,
    path,
    warnings,
    rank: FORMATS.indexOf(format),
    sources: Object.fromEntries(found),
  };
}

async function load(path: string, bytes: Uint8Array, read: ReadFile): Promise<LoadedSymbols> {
  try {
    return await parse(path, textOf(bytes), read);
  } catch (error) {
    return rethrowInFile(path, error);
  }
}

export async function loadSymbolFile(path: string, read: ReadFile): Promise<LoadedSymbols> {
  const bytes = await read(path);
  if (!bytes) throw new InputError(`${path}: there is no such file`);
  return load(path, bytes, read);
}

function isOtherToolsFile(path: string, bytes: Uint8Array): boolean {
  if (!hasGeneralExtension(path)) return false;
  const text = decodeText(bytes.subarray(0, MAX_SYMBOL_FILE_BYTES));
  return !FORMATS.some(({ recognises }) => recognises(text));
}

/** Gives nothing if the file is not there, or is something else with a general extension such as `.lst`. */
export async function symbolFileOrNothing(
  path: string,
  read: ReadFile,
): Promise<LoadedSymbols | undefined> {
  const bytes = await read(path);
  return bytes && !isOtherToolsFile(path, bytes) ? load(path, bytes, read) : undefined;
}

/** One message for each file that has warnings. */
export function problemsOf(files: readonly LoadedSymbols[]): string[] {
  return files.flatMap(({ warnings: [first, ...more] = [] }) => {
    if (first === undefined) return [];
    const others =
      more.length > 0 ? `, with ${more.length} more such warning${more.length > 1 ? "s" : ""}` : "";
    return [`${first} (the rest of the file is used${others})`];
  });
}

export interface FoundSymbols {
  files: LoadedSymbols[];
  /** A message for each file that was there but could not be read, or not all of it. */
  problems: string[];
}

/** The names that symbols for `GAME.PRG` may have: `GAME.dbg`, `game.dbg`, `GAME.PRG.dbg`... */
function namesBeside(program: string, extension: string): Set<string> {
  const name = baseName(program);
  const folder = program.slice(0, program.length - name.length);
  const stem = name.replace(/\.[^.]*$/, "");
  const names = [stem, stem.toLowerCase(), name].map((start) => `${start}.${extension}`);
  return new Set([...names, `${stem}.${extension.toUpperCase()}`].map((file) => folder + file));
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
