/** What every symbol format is read into. */

import { InputError } from "../../emulator/errors.ts";

export interface Placed {
  address: number;
  /** If the file states one. */
  bank?: number;
  /** Where the bytes lie in the built image, which gives their bank if that is a ROM. */
  offset?: number;
}

export interface FileSymbol extends Placed {
  /** With its scopes, as in `deal::next`. */
  name: string;
  /** Other names that it answers to, such as `next`, or `score` for C's `_score`. */
  aliases: string[];
  /** A constant may be a plain number, so it names an address only if nothing else does. */
  kind: "label" | "local" | "constant";
  size?: number;
}

export interface FileRoutine extends Placed {
  name: string;
  size: number;
}

export interface FileLine extends Placed {
  file: string;
  line: number;
  size: number;
  /** Several lines can share an address: C, the assembly made from it, and a macro's body. */
  kind: "c" | "assembly" | "macro" | "data";
}

export interface SymbolFile {
  symbols: FileSymbol[];
  routines: FileRoutine[];
  lines: FileLine[];
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

/** Calls `read` on each line that is not blank, putting its number in front of any complaint. */
export function forEachLine(text: string, read: (line: string, number: number) => void): void {
  splitLines(text).forEach((line, index) => {
    if (line.trim() !== "") atLine(index + 1, () => read(line.trimEnd(), index + 1));
  });
}

export function atLine<T>(number: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`line ${number}: ${error.message}`, { cause: error });
  }
}
