/** Brings together the symbols that came with a program, and the files that the user has added. */

import type { Machine } from "../../emulator/machine.ts";
import { baseName, foldName, type NamedFile, notAmong } from "../../emulator/named-file.ts";
import { givenReader, symbolsAmong } from "../symbols/given.ts";
import { hasGeneralExtension, isSymbolFile } from "../symbols/kinds.ts";
import type { FoundSymbols, ReadFile } from "../symbols/load.ts";
import type { FrontEnd } from "./front-end.ts";

export interface Gathered {
  own: FoundSymbols;
  given: FoundSymbols;
  added: NamedFile[];
  /** The name of each file that was looked for, without its folder and in lower case. */
  wanted: string[];
}

/** Everything is read afresh, since a source can change what its symbol file yields. */
export async function gather<Program>(
  frontEnd: FrontEnd<Program>,
  machine: Machine,
  program: Program,
  added: NamedFile[],
): Promise<Gathered> {
  const asked = new Set<string>();
  const readAround = frontEnd.readerFor(program);
  const readerWith = (files: NamedFile[]): ReadFile => {
    const read = givenReader(files, readAround);
    return (path) => {
      asked.add(foldName(baseName(path)));
      return read(path);
    };
  };
  // Looking into a `README.txt` would count as wanting it.
  const likely = added.filter((file) => !hasGeneralExtension(file.path) || isSymbolFile(file));
  const given = await symbolsAmong(likely, readerWith(added));
  const sources = notAmong(added, given.files);
  const found = await frontEnd
    .findSymbols(machine, program, readerWith(sources))
    .catch((error: Error) => ({ files: [], problems: [error.message] }));
  const own = { ...found, files: notAmong(found.files, given.files) };
  return { own, given, added, wanted: [...asked] };
}
