/** What the server gives to the app's debugger: a program's own symbol files, and their sources. */

import { statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { readerOf, type ReadFile } from "../../web/debugger/index.ts";
import { gatherSymbols } from "../../web/debugger/symbols/gather.ts";
import { extensionOf, type NamedFile } from "../../web/emulator/named-file.ts";
import { readUserFile } from "../common/files.ts";
import { isSymbolFileOf } from "../common/symbols.ts";

/** Outside the program's folder, a symbol file can ask only for these. */
const SOURCE_EXTENSIONS = [
  ...["s", "asm", "inc", "i", "mac", "a65", "s65", "65s", "a", "acme", "tas", "dasm"],
  ...["c", "h", "p8", "bas", "bb"],
];

/**
 * Reads the symbols just as the app will, and keeps each file that was asked for.
 * `beside` is the program's folder.
 */
export async function servedSources(
  program: string,
  beside: readonly NamedFile[],
): Promise<NamedFile[]> {
  const symbolFiles = beside.filter(({ path }) => isSymbolFileOf(program, path));
  const served = new Map(symbolFiles.map(({ path, data }) => [data, path]));
  for (const { path, data } of await gatherSymbols(basename(program), readerNear(program, beside)))
    if (!served.has(data)) served.set(data, path);
  return [...served].map(([data, path]) => ({ path, data }));
}

/** Reads by paths from the program's folder. */
export function readerNear(program: string, beside: readonly NamedFile[]): ReadFile {
  const readBeside = readerOf(beside);
  return async (path) => (await readBeside(path)) ?? readAbove(program, path);
}

/** A build often runs a level or two above its program. */
function readAbove(program: string, path: string): Uint8Array | undefined {
  if (!SOURCE_EXTENSIONS.includes(extensionOf(path))) return undefined;
  // The search tries each name again with `../` before it, and must not climb twice.
  for (const up of path.startsWith("../") ? ["."] : [".", "..", "../.."]) {
    const place = resolve(dirname(program), up, path);
    try {
      if (statSync(place).isFile()) return readUserFile(place);
    } catch {
      // The program runs as well without a source.
    }
  }
  return undefined;
}
