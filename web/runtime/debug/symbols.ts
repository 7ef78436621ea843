/** Finds a program's symbols and sources, wherever the program came from. */

import type { FoundSymbols, ReadFile } from "../../debugger/symbols/load.ts";
import { openSymbols, readerOf } from "../../debugger/symbols/open.ts";
import type { Assets } from "../../emulator/assets.ts";
import { InputError } from "../../emulator/errors.ts";
import type { Machine } from "../../emulator/machine.ts";
import { extensionOf } from "../../emulator/named-file.ts";
import { siteAssets } from "../assets.ts";
import type { Program } from "../program.ts";
import { download } from "../sources/download.ts";
import { linkedFiles } from "./linked-files.ts";

const NOT_DOWNLOADED =
  "beam65's own symbols and sources could not be downloaded, so some names are missing. Reload the page when you are online, and open the debugger again.";

/** A lone program that came by a link may have its symbols beside it, on the same site. */
export function readerFor({ files, origin, path }: Program): ReadFile {
  const readOwn = readerOf(files);
  if (origin.kind !== "link" || origin.parameter !== "program") return readOwn;
  const link = new URL(origin.url);
  if (extensionOf(link.pathname) !== extensionOf(path)) return readOwn;
  return linkedFiles(path, link, (url, name) => download(url, name).catch(() => undefined));
}

export async function symbolsOf(
  machine: Machine,
  path: string,
  read: ReadFile,
): Promise<FoundSymbols> {
  let isShort = false;
  const assets: Assets = (name) =>
    siteAssets(name).catch((error: unknown) => {
      // Any other error is for a file that the site never had.
      isShort ||= error instanceof InputError;
      throw error;
    });
  const found = await openSymbols(machine, assets, path ? { path, read } : undefined).catch(
    (error: unknown): FoundSymbols => {
      if (!isShort) throw error;
      return { files: [], problems: [] };
    },
  );
  return isShort ? { ...found, problems: [...found.problems, NOT_DOWNLOADED] } : found;
}
