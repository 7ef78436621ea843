/** Reads a symbol file in whichever format it has, with the sources that it names. */

import { InputError } from "../../emulator/errors.ts";
import { decodeText } from "../../emulator/text.ts";
import type { Reading } from "./formats/format.ts";
import { READERS } from "./formats/index.ts";
import { hasExtension, type KindName, KINDS, MAX_SYMBOL_FILE_BYTES } from "./kinds.ts";
import { type ReadFile, sourceFinder } from "./sources.ts";
import type { LoadedSymbols } from "./symbol-file.ts";

const KIND_NAMES = Object.keys(KINDS) as KindName[];
const CA65_LISTING = /^ca65 V\d/;

export async function parse(
  path: string,
  bytes: Uint8Array,
  read: ReadFile,
): Promise<LoadedSymbols> {
  if (bytes.length > MAX_SYMBOL_FILE_BYTES) throw new InputError("the file is over 64 MB");
  const text = decodeText(bytes);
  if (text.trim() === "") throw new InputError("the file is empty");
  if (CA65_LISTING.test(text)) {
    throw new InputError(
      "a ca65 listing has no final addresses: give the .dbg from ld65 --dbgfile",
    );
  }
  const kind =
    KIND_NAMES.find((name) => KINDS[name].recognises(text)) ??
    KIND_NAMES.find((name) => hasExtension(path, KINDS[name].extensions));
  if (!kind) throw new InputError("that is no kind of symbol file that beam65 knows");
  const causes: string[] = [];
  const { sourcePath, ...finder } = sourceFinder(path, read);
  const reading: Reading = {
    path,
    warn: (cause, line) => causes.push(line ? `line ${line}: ${cause}` : cause),
    ...finder,
  };
  const parsed = await READERS[kind](text, reading);
  if (causes.length > 0 && parsed.symbols.length + parsed.lines.length === 0) {
    throw new InputError(causes[0]);
  }
  const names = [...new Set(parsed.lines.map(({ file }) => file))].filter(
    (name) => !parsed.absentSources?.includes(name),
  );
  const byName = async (find: Reading["source"]): Promise<Record<string, string>> => {
    const found = await Promise.all(names.map(async (name) => [name, await find(name)]));
    return Object.fromEntries(found.filter(([, answer]) => answer !== undefined));
  };
  const [sources, sourcePaths] = [await byName(reading.source), await byName(sourcePath)];
  const warnings = [...new Set(causes)].map((cause) => `${path}: ${cause}`);
  return {
    ...parsed,
    path,
    warnings,
    rank: KIND_NAMES.indexOf(kind),
    sources,
    sourcePaths,
  };
}
