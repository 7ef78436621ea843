import type { FileRoutine } from "../symbols/symbol-file.ts";
import type { Instruction } from "./instruction.ts";
import type { OwnLine } from "./own-lines.ts";

/** A run of instructions from one line. A line has several if it is in a macro, or is a loop's head. */
export interface Piece {
  line: OwnLine;
  instructions: Instruction[];
  /** The instructions that an assembler's line names. The call of a macro has none. */
  mnemonics: string[];
  /** The routine that it lies in. */
  routine?: FileRoutine;
  /** For a jump that has become one way of the branch of the line before, which way that is. */
  foldedInto?: "taken" | "notTaken";
}
