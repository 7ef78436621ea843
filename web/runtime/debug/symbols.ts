/** Finds a program's symbols and sources, wherever the program came from. */

import type { FoundSymbols, ReadFile } from "../../debugger/symbols/load.ts";
import { openSymbols, readerOf } from "../../debugger/symbols/open.ts";
import type { Machine } from "../../emulator/machine.ts";
import { extensionOf } from "../../emulator/named-file.ts";
import { siteAssets } from "../assets.ts";
import type { Program } from "../program.ts";
import { download } from "../sources/download.ts";
import { linkedFiles } from "./linked-files.ts";

/** A lone program that came by a link may have its symbols beside it, on the same site. */
export function readerFor({ files, origin, path }: Program): ReadFile {
  const readOwn = readerOf(files);
  if (origin.kind !== "link" || origin.parameter !== "program") return readOwn;
  const link = new URL(origin.url);
  if (extensionOf(link.pathname) !== extensionOf(path)) return readOwn;
  return linkedFiles(path, link, (url, name) => download(url, name).catch(() => undefined));
}

export function symbolsOf(machine: Machine, path: string, read: ReadFile): Promise<FoundSymbols> {
  return openSymbols(machine, siteAssets, path ? { path, read } : undefined);
}
