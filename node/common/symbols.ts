/** Gives a debugger the symbols of a program on disk. */

import { readFileSync, statSync } from "node:fs";
import { parse, sep } from "node:path";
import {
  type Debugger,
  type LoadedSymbols,
  loadSymbolFile,
  problemsOf,
  openSymbols,
  type ReadFile,
  SYMBOL_EXTENSIONS,
} from "../../web/debugger/index.ts";
import type { FoundSymbols } from "../../web/debugger/symbols/load.ts";
import type { Machine } from "../../web/emulator/machine.ts";
import { foldName } from "../../web/emulator/named-file.ts";
import { packageAssets } from "./assets.ts";
import { unlessFailing } from "./files.ts";
import { complain } from "./standard-streams.ts";

/** For `GAME.PRG`, these are `game.dbg`, `GAME.PRG.lbl` and so on. `file` is a name in its folder. */
export function isSymbolFileOf(program: string, file: string): boolean {
  const { name, base } = parse(program);
  return [name, base].some((start) =>
    SYMBOL_EXTENSIONS.some((extension) => foldName(file) === foldName(`${start}.${extension}`)),
  );
}

/** It blocks, since most paths that are tried have no file, and a trip to the thread pool costs far more. */
export async function readIfFile(path: string): Promise<Uint8Array | undefined> {
  return unlessFailing(() =>
    statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined,
  );
}

/** Returns the paths of the symbol files and sources that it has read. */
export async function loadSymbols(
  debug: Debugger,
  program: string | undefined,
  named: string[],
): Promise<string[]> {
  const paths: string[] = [];
  const read: ReadFile = async (path) => {
    const data = await readIfFile(path);
    if (data) paths.push(path);
    return data;
  };
  const { files, problems } = await readSymbols(debug.machine, program, named, read);
  if (program) debug.interpreter?.nameProgram(portable(program));
  const stale = debug.symbols.use(files, debug.target);
  for (const problem of [...problems, ...stale]) complain(problem);
  return paths;
}

/** The `named` files, or else those beside the program, and then the firmware's. */
export async function readSymbols(
  machine: Machine,
  program: string | undefined,
  named: string[],
  read: ReadFile,
): Promise<FoundSymbols> {
  const given: LoadedSymbols[] = [];
  for (const path of named) given.push(await loadSymbolFile(portable(path), read));
  const beside = program && named.length === 0 ? { path: portable(program), read } : undefined;
  const { files, problems } = await openSymbols(machine, packageAssets, beside);
  return { files: [...given, ...files], problems: [...problemsOf(given), ...problems] };
}

/** A path as the debugger takes it. */
export function portable(path: string): string {
  return path.replaceAll(sep, "/");
}
