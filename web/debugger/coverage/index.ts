/** Which lines, branches and functions of a program's own sources have run. See docs/coverage.md. */

import { InputError } from "../../emulator/errors.ts";
import { definitionOf } from "../../emulator/machines.ts";
import type { Debugger } from "../debugger.ts";
import { OPCODES } from "../language/instruction-set.ts";
import type { ReadFile } from "../symbols/sources.ts";
import { BuiltCode } from "./built-code.ts";
import { Counters } from "./counters.ts";
import { figuresOf } from "./figures.ts";
import { InterpretedLines } from "./interpreted.ts";
import { Recogniser } from "./recogniser.ts";
import type { FileCoverage } from "./report.ts";
import { asWritten } from "./statements.ts";

export interface Coverage {
  /** A message for each part of the program that is left out. */
  warnings: string[];
  /** The counts up to now. */
  figures(): FileCoverage[];
}

/**
 * Counts from now on, for the symbols that the debugger has. The file at `programPath` is a source
 * too, if it is the text of a BASIC program. Throws if there would be nothing to report.
 */
export async function startCoverage(
  { machine, timeline, target, symbols, interpreter }: Debugger,
  read: ReadFile,
  programPath: string | undefined,
): Promise<Coverage> {
  const mainFile = definitionOf(machine.setup).mainFile(machine.setup);
  const bytes = mainFile instanceof Uint8Array ? mainFile : new Uint8Array();
  const code = new BuiltCode(bytes, OPCODES[machine.description.cpu], target);
  await code.read(
    symbols.loaded.filter(({ system }) => !system),
    read,
  );
  const interpreted =
    interpreter && (await InterpretedLines.open(machine, interpreter, programPath, read));
  if (code.pieces.length === 0 && !interpreted?.figures().lines.length) {
    const advice = interpreter?.hasProgram
      ? "run a BASIC program from its text, not from a PRG or a saved state"
      : "build it with ld65's --dbgfile (and -g) or with a listing, and keep that beside it or name it with --symbols";
    throw new InputError(
      `coverage needs the program's source lines: ${code.warnings.at(0) ?? advice}`,
    );
  }

  const pieces = asWritten(code.pieces);
  const recogniser = new Recogniser(machine, target, code);
  const counters = new Counters(timeline, () => {
    const recognition = recogniser.recognise();
    return interpreted?.note() ? { ...recognition, mask: 0 } : recognition;
  });
  return {
    warnings: code.warnings,
    figures: (): FileCoverage[] => {
      counters.collect();
      return [...figuresOf(pieces), ...(interpreted ? [interpreted.figures()] : [])];
    },
  };
}
