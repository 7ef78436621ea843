/** Decides which of the files that came with a program hold the symbols of what is in the machine. */

import { symbolsAmong } from "../../debugger/symbols/given.ts";
import { isSymbolFile } from "../../debugger/symbols/kinds.ts";
import { type FoundSymbols, problemsOf, type ReadFile } from "../../debugger/symbols/load.ts";
import { identify } from "../../emulator/files/identify.ts";
import type { Machine } from "../../emulator/machine.ts";
import { type NamedFile, parentOf, stemOf } from "../../emulator/named-file.ts";
import { startSameProgram } from "../keeping/media.ts";
import type { Program } from "../program.ts";
import { symbolsOf } from "./symbols.ts";

export async function findSymbols(
  machine: Machine,
  program: Program,
  read: ReadFile,
): Promise<FoundSymbols> {
  const { path, name, files, build } = program;
  // A served or packed program keeps its slots through rebuilds, and each state has the build that saved it.
  if (build && files.some(isSymbolFile) && !startSameProgram(program.setup, machine.setup)) {
    const problem = `This state has an earlier build of ${name}, which the symbols do not fit.`;
    return { ...(await symbolsOf(machine, "", read)), problems: [problem] };
  }
  const found = await symbolsOf(machine, path, read);
  if (found.files.some(({ system }) => !system)) return found;
  const apart = await symbolsAmong(symbolFilesApart(program), read);
  const problems = [...new Set([...found.problems, ...apart.problems, ...problemsOf(apart.files)])];
  return { ...found, files: [...apart.files, ...found.files], problems };
}

/**
 * Those that the user brought with a program, though they are not beside it under its name: any of
 * its name in another folder, and any that was picked singly and is not named for another program.
 */
function symbolFilesApart({ origin, path, files }: Program): NamedFile[] {
  if (origin.kind !== "files" && origin.kind !== "packed") return [];
  const others = files.filter((file) => file.path !== path && identify(file) !== "unknown");
  const taken = new Set(others.map((file) => stemOf(file.path)));
  const isOurs = (file: NamedFile): boolean =>
    stemOf(file.path) === stemOf(path) || (parentOf(path) === "" && parentOf(file.path) === "");
  return files.filter(
    (file) => isOurs(file) && isSymbolFile(file) && !taken.has(stemOf(file.path)),
  );
}
