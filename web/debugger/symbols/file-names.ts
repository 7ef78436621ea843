/** What symbol files are called. Much needs to know this that has no need of their readers. */

import { baseName, foldName } from "../../emulator/named-file.ts";

/** Those of all the formats, the richest first. Some have a dot in them, as `list.txt` does. */
export const SYMBOL_EXTENSIONS: readonly string[] = [
  ...["dbg", "lst", "list.txt", "list", "txt", "rep", "report", "rpt", "sym", "symbol.txt"],
  ...["lbl", "vs", "labels", "vice-mon-list", "vice", "mon", "lab", "symbols"],
];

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
