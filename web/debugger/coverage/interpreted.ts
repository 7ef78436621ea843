/** Counts the lines of a program that the machine's ROM interprets. */

import { isSameBytes } from "../../emulator/bytes.ts";
import type { Machine } from "../../emulator/machine.ts";
import { decodeText } from "../../emulator/text.ts";
import type { Interpreter, Listing, StoredLines } from "../interpreter.ts";
import type { ReadFile } from "../symbols/sources.ts";
import { splitLines } from "../symbols/symbol-file.ts";
import { emptyFile, type FileCoverage } from "./report.ts";

export class InterpretedLines {
  private readonly lines: StoredLines;
  /** By the number of each line that does something. */
  private readonly counts: Map<number, number>;
  /** Where statements have been seen to begin. A program can change that, and change it back. */
  private readonly starts = new Set<number>();

  private constructor(
    private readonly machine: Machine,
    private readonly interpreter: Interpreter,
    private readonly listing: Listing,
    private readonly path: string,
  ) {
    this.lines = interpreter.storedLines();
    this.counts = new Map(interpreter.workingLines().map((number) => [number, 0]));
  }

  /** Gives nothing unless the file at `path` is the text of the interpreter's program. */
  static async open(
    machine: Machine,
    interpreter: Interpreter,
    path: string | undefined,
    read: ReadFile,
  ): Promise<InterpretedLines | undefined> {
    const listing = interpreter.listing();
    const bytes = listing && path !== undefined && (await read(path));
    if (!bytes || splitLines(decodeText(bytes)).join("\n") !== listing.text.join("\n"))
      return undefined;
    return new InterpretedLines(machine, interpreter, listing, path);
  }

  /** Counts a line if the CPU is about to begin one. Returns whether it ever may at this address. */
  note(): boolean {
    const { machine, interpreter, counts } = this;
    if (!interpreter.isBetweenStatements) return this.starts.has(machine.cpu.pc);
    this.starts.add(machine.cpu.pc);
    const number = interpreter.startingLine() ?? -1;
    // Another program may have been loaded since, with lines of the same numbers.
    if (
      counts.has(number) &&
      isSameBytes(interpreter.storedLines().get(number)?.bytes, this.lines.get(number)!.bytes)
    )
      counts.set(number, counts.get(number)! + 1);
    return true;
  }

  figures(): FileCoverage {
    const { counts, listing, path } = this;
    const lines = listing.numbers.flatMap((number, i) =>
      counts.has(number) ? { line: i + 1, count: counts.get(number)! } : [],
    );
    return { ...emptyFile(path), lines };
  }
}
