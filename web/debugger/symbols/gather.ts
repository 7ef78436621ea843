import type { Assets } from "../../emulator/assets.ts";
import { definitionOf } from "../../emulator/machines.ts";
import { baseName, joinPath, type NamedFile, parentOf } from "../../emulator/named-file.ts";
import type { Setup } from "../../emulator/setup.ts";
import { hasGeneralExtension, isSymbolFile } from "./kinds.ts";
import { findSymbols, type ReadFile } from "./load.ts";
import { isAbsolute, normalise } from "./sources.ts";

/**
 * A program's symbol files and the sources that those name: all that the debugger will want of
 * `read`. Their paths are from the program's folder.
 */
export async function gatherSymbols(program: string, read: ReadFile): Promise<NamedFile[]> {
  const [folder, name] = [parentOf(program), baseName(program)];
  const found = new Map<string, Uint8Array>();
  await findSymbols(name, async (path) => {
    const data = await read(isAbsolute(path) ? path : normalise(joinPath(folder, path)));
    if (data) found.set(path, data);
    return data;
  });
  return [...found]
    .map(([path, data]) => ({ path, data }))
    .filter((file) => !hasGeneralExtension(file.path) || isSymbolFile(file));
}

/** The same for our own game on that kind of machine. */
export function gatherOurSymbols(setup: Setup, assets: Assets): Promise<NamedFile[]> {
  return gatherSymbols(definitionOf(setup).ours.game, (path) =>
    assets(path).catch(() => undefined),
  );
}
