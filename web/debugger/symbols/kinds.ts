/** Tells each kind of symbol file by its name and its text. The page needs this, but no reader. */

import { baseName, foldName, type NamedFile } from "../../emulator/named-file.ts";
import { decodeText } from "../../emulator/text.ts";

export interface Kind {
  /** How such a file's name ends, without the dot. Some have a dot in them, as `list.txt` does. */
  readonly extensions: readonly string[];
  /** Tools disagree about extensions, so the content decides. */
  recognises(text: string): boolean;
}

export const ACME_FILE_BANNER = /^; \*{8} Source: (.*\S)/gm;
export const TASS_HEADINGS = /^(?:;Line\s+)?;Offset\s.*;Hex\b.*/m;
/** Names are padded to one column, which tells these files from lists of settings. */
const TASS_FIRST_LABEL = /^\n*(?:.+:\d+:\d+: \S+ |[\w.]+\t+|(?=[\w.])[\w. ]{16,}):?= /;

/** The richest comes first. */
export const KINDS = {
  ca65DebugFile: {
    extensions: ["dbg"],
    recognises: (text) => /^\s*version\s+major=/.test(text),
  },
  dasmListing: {
    extensions: ["lst", "list.txt"],
    recognises: (text) => /^------- FILE /m.test(text),
  },
  tassListing: {
    extensions: ["lst", "list", "txt"],
    recognises: (text) => /^\s*; 64tass .* listing file/.test(text) || TASS_HEADINGS.test(text),
  },
  acmeReport: {
    extensions: ["rep", "report", "rpt", "lst", "list", "txt"],
    recognises: (text) => text.search(ACME_FILE_BANNER) >= 0,
  },
  dasmSymbols: {
    extensions: ["sym", "symbol.txt"],
    recognises: (text) => /^\s*--- Symbol List/.test(text),
  },
  viceLabels: {
    extensions: ["lbl", "vs", "labels", "sym", "vice-mon-list", "vice", "mon", "txt"],
    recognises: (text) => /^[ \t]*(?:al|add_label)[ \t]/im.test(text),
  },
  tassLabels: {
    extensions: ["lbl", "labels", "sym", "lab", "txt"],
    recognises: (text) => TASS_FIRST_LABEL.test(text),
  },
  acmeSymbols: {
    extensions: ["sym", "lbl", "labels", "symbols", "txt"],
    recognises: (text) => /^\n*(?:!addr)?\t[\p{L}\w]+(?:\+[123])?\t?= /u.test(text),
  },
} satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;

export const SYMBOL_EXTENSIONS: readonly string[] = [
  ...new Set(Object.values(KINDS).flatMap(({ extensions }) => extensions)),
];

export const MAX_SYMBOL_FILE_BYTES = 64 * 2 ** 20;

export function isSymbolFile({ path, data }: NamedFile): boolean {
  if (!isSymbolFileName(path)) return false;
  const text = decodeText(data.subarray(0, MAX_SYMBOL_FILE_BYTES));
  return Object.values(KINDS).some(({ recognises }) => recognises(text));
}

export function hasExtension(path: string, extensions: readonly string[]): boolean {
  return extensions.some((extension) => foldName(path).endsWith(`.${extension}`));
}

export function isSymbolFileName(path: string): boolean {
  return hasExtension(path, SYMBOL_EXTENSIONS);
}

/** Many tools write files with such a name, and only some are of use. */
export function hasGeneralExtension(path: string): boolean {
  return hasExtension(path, ["lst", "list", "rep", "report", "rpt", "mon", "lab", "txt"]);
}

/** The names that symbols for `GAME.PRG` may have: `GAME.dbg`, `game.dbg`, `GAME.PRG.dbg`... */
export function namesBeside(program: string, extension: string): string[] {
  const name = baseName(program);
  const folder = program.slice(0, program.length - name.length);
  const stem = name.replace(/\.[^.]*$/, "");
  const names = [stem, stem.toLowerCase(), name].map((start) => `${start}.${extension}`);
  return [...new Set([...names, `${stem}.${extension.toUpperCase()}`])].map(
    (file) => folder + file,
  );
}
