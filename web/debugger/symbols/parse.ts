/** Reads a symbol file in whichever format it has, with the sources that it names. */

import { InputError } from "../../emulator/errors.ts";
import { decodeText } from "../../emulator/text.ts";
import { hasExtension } from "./file-names.ts";
import type { Reading } from "./formats/format.ts";
import { FORMATS } from "./formats/index.ts";
import { type ReadFile, sourceFinder } from "./sources.ts";
import type { LoadedSymbols } from "./symbol-file.ts";

const MAX_SYMBOL_FILE_BYTES = 64 * 2 ** 20;

export function isRecognised(bytes: Uint8Array): boolean {
  const text = decodeText(bytes.subarray(0, MAX_SYMBOL_FILE_BYTES));
  return FORMATS.some(({ recognises }) => recognises(text));
}

export async function parse(
  path: string,
  bytes: Uint8Array,
  read: ReadFile,
): Promise<LoadedSymbols> {
  if (bytes.length > MAX_SYMBOL_FILE_BYTES) throw new InputError("the file is over 64 MB");
  const text = decodeText(bytes);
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
