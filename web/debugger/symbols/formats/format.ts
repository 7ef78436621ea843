/** What the reader of one kind of symbol file is given, and what it must supply. */

import { InputError } from "../../../emulator/errors.ts";
import { splitLines, type SymbolFile } from "../symbol-file.ts";

/** One reading of one symbol file. */
export interface Reading {
  readonly path: string;
  /** Tells the user of something that was left out. `line` is in the symbol file. */
  warn(cause: string, line?: number): void;
  /** The text of a file that this one names, looked for wherever sources are. */
  source(name: string): Promise<string | undefined>;
  /** How many bytes that file has, to compare with what a tool recorded. */
  sourceSize(name: string): Promise<number | undefined>;
}

export type Reader = (text: string, reading: Reading) => SymbolFile | Promise<SymbolFile>;

/** Calls `read` on each line that is not blank. One that it refuses costs only a warning. */
export function forEachLine(
  text: string,
  reading: Pick<Reading, "warn">,
  read: (line: string, number: number) => void,
): void {
  splitLines(text).forEach((line, index) => {
    try {
      if (line.trim() !== "") read(line.trimEnd(), index + 1);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reading.warn(error.message, index + 1);
    }
  });
}
