/** Gathers all the symbols that go with a machine: its program's, and the firmware's. */

import type { Assets } from "../../emulator/assets.ts";
import { isSameBytes } from "../../emulator/bytes.ts";
import type { Machine } from "../../emulator/machine.ts";
import { definitionOf } from "../../emulator/machines.ts";
import { foldName, type NamedFile } from "../../emulator/named-file.ts";
import { firmwareSymbols } from "./firmware.ts";
import { documentedSymbols } from "./kernal.ts";
import {
  findSymbols,
  loadSymbolFile,
  type FoundSymbols,
  type LoadedSymbols,
  type ReadFile,
} from "./load.ts";

/** Reads from files that are already at hand, in any letter case. */
export function readerOf(files: readonly NamedFile[]): ReadFile {
  const byName = new Map(files.map(({ path, data }) => [foldName(path), data]));
  return async (path) => byName.get(foldName(path));
}

/**
 * Our own games are known by their bytes. So a saved state or a renamed copy has its source too,
 * and one from another release, whose addresses differ, has none.
 */
async function symbolsOfOurs(
  image: Uint8Array | string | undefined,
  path: string,
  read: ReadFile,
): Promise<LoadedSymbols[]> {
  if (!(image instanceof Uint8Array) || !isSameBytes(await read(path), image)) return [];
  return [await loadSymbolFile(path.replace(/\.\w+$/, ".dbg"), read)];
}

/** Give the files to `Debugger.symbols.use`. `program` says where to look for its own. */
export async function openSymbols(
  { setup, board }: Machine,
  assets: Assets,
  program?: { path: string; read: ReadFile },
): Promise<FoundSymbols> {
  const { ours, mainFile } = definitionOf(setup);
  const readAsset: ReadFile = (path) => assets(path).catch(() => undefined);
  const beside = program && (await findSymbols(program.path, program.read));
  const own = beside?.files.length
    ? beside.files
    : await symbolsOfOurs(mainFile(setup), ours.game, readAsset);
  const rom = board.systemRom;
  const firmware = rom?.isOurs ? await firmwareSymbols(rom.image, assets) : [];
  const documented = rom?.hasKernal ? [documentedSymbols(rom.image)] : [];
  return {
    files: [...own, ...firmware, ...documented],
    problems: beside?.problems ?? [],
    programPath: program?.path,
  };
}
