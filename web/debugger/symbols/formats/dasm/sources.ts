/** Finds the files that a listing was made from. */

import { joinPath, parentOf } from "../../../../emulator/named-file.ts";
import { splitLines } from "../../symbol-file.ts";
import type { Reading } from "../format.ts";
import type { Entry } from "./rows.ts";
import { parseStatement, type Statement } from "./statement.ts";

export interface Source {
  /** With the folder in which it was found. */
  name: string;
  /** One for each line. There are none if the file was not found. */
  statements?: Statement[];
  /** Whether it was found, and says what the listing says that it does. */
  isSound: boolean;
}

/** By the name that the listing gives. */
export type Sources = ReadonlyMap<string, Source>;

/** A listing does not tell what `-I` was given. A wrong guess shows when the lines are compared. */
const USUAL_FOLDERS = ["include", "includes", "inc"];

function pathOf(written: string): string {
  return written.replace(/\\+/g, "/").replace(/^"(?:\.\/)*|^(?:\.\/)+|\/?"$|\/$/g, "");
}

/** Empties each block comment of all but its line ends. `rest` matches a comment of one line. */
export function withoutBlockComments(text: string, rest: RegExp): string {
  const comment = new RegExp(`(${rest.source})|/\\*[^]*?(?:\\*/|$)`, "g");
  return text.replace(comment, (whole, kept) => kept ?? whole.replace(/[^\r\n]/g, ""));
}

async function find(name: string, folders: string[], reading: Reading): Promise<Source> {
  for (const path of new Set(folders.map((folder) => joinPath(folder, name)))) {
    const text = await reading.source(path);
    if (text === undefined) continue;
    const statements = splitLines(withoutBlockComments(text, /;.*/)).map(parseStatement);
    return { name: path, statements, isSound: true };
  }
  return { name, isSound: false };
}

function fileOf(entry: Entry): string | undefined {
  if (entry.role === "enter") return entry.file;
  // A file that only the first pass included has defined its macros for all of them.
  const wasSkipped = entry.role === "marker" && entry.operation === "include" && entry.skipped;
  return wasSkipped ? entry.operand : undefined;
}

export async function findSources(entries: readonly Entry[], reading: Reading): Promise<Sources> {
  const sources = new Map<string, Source>();
  const byPath = new Map<string, Source>();
  const declared: string[] = [];
  for (const entry of entries) {
    if (entry.role === "aside" && entry.operation === "incdir" && !entry.skipped) {
      declared.push(pathOf(entry.operand));
    }
    const file = fileOf(entry);
    if (file === undefined || sources.has(file)) continue;
    const [main] = sources.values();
    const guesses = main ? [parentOf(main.name), ...USUAL_FOLDERS] : [];
    const found = await find(pathOf(file), ["", ...declared, ...guesses], reading);
    if (!byPath.has(found.name)) byPath.set(found.name, found);
    sources.set(file, byPath.get(found.name)!);
  }
  return sources;
}
