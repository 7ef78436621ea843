/** Mends the places where cc65 gives a line an instruction that belongs to the statement before. */

import { endsFlow } from "./instruction.ts";
import type { Piece } from "./piece.ts";

const ELSE = /^[\s}]*else\b/;
const JUMP_STATEMENT = /^\s*(?:return|break|continue|goto)\b/;
/** A branch, or a branch over a jump. */
const LONGEST_FOLDED = 2;

/** Returns the pieces that still have code. */
export function asWritten(pieces: readonly Piece[]): Piece[] {
  const c = pieces.filter(({ line }) => line.kind === "c");
  const byLast = new Map(c.map((piece) => [piece.instructions.at(-1), piece]));
  const endings = new Set(
    c.filter(({ line }) => line.text.trim() === "}").map(({ instructions }) => instructions[0]),
  );
  for (const piece of c) {
    const { line, instructions } = piece;
    const [first] = instructions;
    // The jump over an `else` is the end of the `if`.
    if (ELSE.test(line.text) && endsFlow(first.opcode)) instructions.shift();
    // The optimiser makes one branch of `if (done)` and the `return` below it.
    const test = first.previous && byLast.get(first.previous);
    const isFolded = first.isBranch && instructions.length <= LONGEST_FOLDED;
    if (!test || !isFolded || !JUMP_STATEMENT.test(line.text)) continue;
    test.instructions.push(...instructions);
    // The branch may lead over the jump, or over the function's ending.
    const { next } = first;
    const isOver = next && (endsFlow(next.opcode) || endings.has(next));
    piece.foldedInto = isOver ? "notTaken" : "taken";
  }
  return pieces.filter(({ instructions }) => instructions.length > 0);
}
