/** Finds symbol files, tells their formats apart, and reads the sources that they name. */

import { InputError, rethrowInFile } from "../../emulator/errors.ts";
import { baseName, extensionOf } from "../../emulator/named-file.ts";
import { decodeText } from "../../emulator/text.ts";
import type { Reading, SymbolFormat } from "./formats/format.ts";
import { FORMATS } from "./formats/index.ts";
import type { SymbolFile } from "./symbol-file.ts";

/** Gives a file's bytes, or nothing if there is no such file. Paths use `/`. */
export type ReadFile = (path: string) => Promise<Uint8Array | undefined>;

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

/** The richest format first. */
export const SYMBOL_EXTENSIONS: readonly string[] = [
  ...new Set(FORMATS.flatMap(({ extensions }) => extensions)),
];

const MAX_SYMBOL_FILE_BYTES = 64 * 2 ** 20;

function formatOf(text: string): SymbolFormat | undefined {
  return FORMATS.find(({ recognises }) => recognises(text));
}

async function parse(bytes: Uint8Array, reading: Reading): Promise<SymbolFile & { rank: number }> {
  if (bytes.length > MAX_SYMBOL_FILE_BYTES) throw new InputError("the file is over 64 MB");
  const text = decodeText(bytes);
  if (text.trim() === "") throw new InputError("the file is empty");
  const extension = extensionOf(reading.path);
  const format = formatOf(text) ?? FORMATS.find(({ extensions }) => extensions.includes(extension));
  if (!format) throw new InputError("that is no kind of symbol file that beam65 knows");
  return { ...(await format.read(text, reading)), rank: FORMATS.indexOf(format) };
}

/**
 * Where to look for a source. Its name is relative to wherever the assembler ran, or is a path on
 * someone else's computer, so each tail of it is tried beside the symbol file and above it.
 */
function sourcePaths(name: string, symbolPath: string): string[] {
  const folder = symbolPath.slice(0, -baseName(symbolPath).length);
  const parts = name.split("/").filter((part) => part !== "" && part !== ".");
  const tails = parts.map((_, i) => parts.slice(i).join("/"));
  const asWritten = /^(?:\/|[a-z]:)/i.test(name) ? [name] : [];
  return [
    ...asWritten,
    ...tails.flatMap((tail) => ["", "../", "../../"].map((up) => folder + up + tail)),
  ];
}

function normalise(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === ".." && ![undefined, "", ".", ".."].includes(parts.at(-1))) parts.pop();
    else parts.push(part);
  }
  return parts.join("/");
}

async function readSource(name: string, near: string, read: ReadFile): Promise<string | undefined> {
  for (const path of sourcePaths(name, near)) {
    const bytes = await read(normalise(path));
    if (bytes) return decodeText(bytes);
  }
  return undefined;
}

async function withSources(
  path: string,
  bytes: Uint8Array,
  read: ReadFile,
): Promise<LoadedSymbols> {
  const warnings: string[] = [];
  const reading: Reading = {
    path,
    warn: (cause, line) => warnings.push(`${path}: ${line ? `line ${line}: ` : ""}${cause}`),
    source: (name) => readSource(name, path, read),
  };
  const parsed = await parse(bytes, reading).catch((error) => rethrowInFile(path, error));
  const names = [...new Set(parsed.lines.map(({ file }) => file))];
  const texts = await Promise.all(names.map(reading.source));
  const found = names.map((name, i) => [name, texts[i]]).filter(([, text]) => text !== undefined);
  return { ...parsed, path, warnings, sources: Object.fromEntries(found) };
}

export async function loadSymbolFile(path: string, read: ReadFile): Promise<LoadedSymbols> {
  const bytes = await read(path);
  if (!bytes) throw new InputError(`${path}: there is no such file`);
  return withSources(path, bytes, read);
}

/** The names that symbols for `GAME.PRG` may have: `GAME.dbg`, `game.dbg`, `GAME.PRG.dbg`... */
function namesBeside(program: string, extension: string): Set<string> {
  const name = baseName(program);
  const folder = program.slice(0, program.length - name.length);
  const stem = name.replace(/\.[^.]*$/, "");
  const names = [stem, stem.toLowerCase(), name].map((start) => `${start}.${extension}`);
  return new Set([...names, `${stem}.${extension.toUpperCase()}`].map((file) => folder + file));
}

export interface FoundSymbols {
  files: LoadedSymbols[];
  /** A message for each file that was there but could not be read. */
  problems: string[];
}

/** Reads the richest symbol file that lies beside a program and is sound. */
export async function findSymbols(program: string, read: ReadFile): Promise<FoundSymbols> {
  const problems: string[] = [];
  for (const extension of SYMBOL_EXTENSIONS) {
    for (const path of namesBeside(program, extension)) {
      const bytes = await read(path);
      // Many assemblers write a `.lst`, and only some are of use.
      if (!bytes || (extension === "lst" && !formatOf(decodeText(bytes)))) continue;
      try {
        return { files: [await withSources(path, bytes, read)], problems };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problems.push(error.message);
        break;
      }
    }
  }
  return { files: [], problems };
}
