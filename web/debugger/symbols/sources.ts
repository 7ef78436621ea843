/** Finds the sources that a symbol file names. */

import { baseName } from "../../emulator/named-file.ts";
import { decodeText } from "../../emulator/text.ts";
import type { Reading } from "./formats/format.ts";

/** Gives a file's bytes, or nothing if there is no such file. Paths use `/`. */
export type ReadFile = (path: string) => Promise<Uint8Array | undefined>;

interface Source {
  path: string;
  text: string;
  size: number;
}

const FOLDERS_UP = ["", "../", "../../"];

export function isAbsolute(path: string): boolean {
  return /^(?:\/|[a-z]:)/i.test(path);
}

export function normalise(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === ".." && ![undefined, "", ".", ".."].includes(parts.at(-1))) parts.pop();
    else parts.push(part);
  }
  return parts.join("/");
}

/**
 * A source's name is relative to wherever the assembler ran, or is a path on someone else's
 * computer, so each tail of it is tried beside the symbol file and above it.
 */
export function sourcePaths(name: string, symbolPath: string): string[] {
  const folder = symbolPath.slice(0, -baseName(symbolPath).length);
  const parts = name.split("/").filter((part) => part !== "" && part !== ".");
  const tails = parts.map((_, i) => parts.slice(i).join("/"));
  const near = tails.flatMap((tail) => FOLDERS_UP.map((up) => folder + up + tail));
  return [...new Set([...(isAbsolute(name) ? [name] : []), ...near].map(normalise))];
}

interface SourceFinder extends Pick<Reading, "source" | "sourceSize"> {
  /** Where it was found. */
  sourcePath(name: string): Promise<string | undefined>;
}

/** Finds the sources that the symbol file at `path` names, and looks for each only once. */
export function sourceFinder(path: string, read: ReadFile): SourceFinder {
  const found = new Map<string, Promise<Source | undefined>>();
  const search = async (name: string): Promise<Source | undefined> => {
    for (const candidate of sourcePaths(name, path)) {
      const bytes = await read(candidate);
      if (bytes) return { path: candidate, text: decodeText(bytes), size: bytes.length };
    }
    return undefined;
  };
  const find = (name: string): Promise<Source | undefined> => {
    if (!found.has(name)) found.set(name, search(name));
    return found.get(name)!;
  };
  return {
    source: async (name) => (await find(name))?.text,
    sourceSize: async (name) => (await find(name))?.size,
    sourcePath: async (name) => (await find(name))?.path,
  };
}
