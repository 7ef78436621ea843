/** From the counts of instructions to those of lines, branches and functions. */

import { push } from "../symbols/multimap.ts";
import { isCompiledKind } from "../symbols/symbol-file.ts";
import type { Piece } from "./built-code.ts";
import { type Decision, decisionsIn, isLoop, waysOf } from "./decisions.ts";
import type { Instruction } from "./instruction.ts";
import { emptyFile, type FileCoverage } from "./report.ts";

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function groups<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  const byKey = new Map<unknown, T[]>();
  for (const item of items) push(byKey, keyOf(item), item);
  return [...byKey.values()];
}

/** How often some code was begun from outside, since a loop within it may go back to its start. */
function entriesAt(first: Instruction, size: number): number {
  const loops = first.arrivals.filter(
    ({ position }) => position >= first.position && position < first.position + size,
  );
  // A run may have ended between such a branch and its target.
  return Math.max(
    first.runs - sum(loops.map(({ departures }) => departures)),
    Math.min(first.runs, 1),
  );
}

/**
 * cc65's optimiser jumps past a line's first loads if the registers hold those values already. It
 * also jumps into a line just to share its ending, but then past the load of A.
 */
function lateEntries({ instructions }: Piece): number {
  let entries = 0;
  let isPastA = false;
  for (const { mnemonic, opcode, next } of instructions.slice(0, -1)) {
    if (opcode.mode !== "imm" || !mnemonic.startsWith("ld") || !next) break;
    isPastA ||= mnemonic === "lda";
    const arrivals = next.arrivals.filter(
      (from) => !instructions.includes(from) && (from.isBranch || !isPastA),
    );
    entries += sum(arrivals.map(({ departures }) => departures));
  }
  return entries;
}

function runsOf(piece: Piece): number {
  const { line, instructions, mnemonics } = piece;
  const [first] = instructions;
  const runs = instructions.map((instruction) => instruction.runs);
  if (isCompiledKind(line.kind)) {
    if (isLoop(piece)) return Math.max(...runs);
    return entriesAt(first, line.size) + (line.kind === "c" ? lateEntries(piece) : 0);
  }
  // A listing gives the copies of a repeated instruction as one piece.
  const isOneInstruction =
    instructions.length === 1 ||
    (mnemonics.length === 1 && instructions.every(({ opcode }) => opcode === first.opcode));
  if (isOneInstruction) return sum(runs);
  return mnemonics.length > 0 ? first.runs : entriesAt(first, line.size);
}

/** A compiled line's pieces in one routine are parts of one statement. Any others are copies of the line. */
function runsOfLine(pieces: readonly Piece[]): number {
  const copies = groups(pieces, (piece) =>
    isCompiledKind(piece.line.kind) ? piece.routine : piece,
  );
  return sum(copies.map((parts) => Math.max(...parts.map(runsOf))));
}

/** By instruction, the piece of the line that was written first: a macro's call, and not its body. */
function outermostOf(pieces: readonly Piece[]): Map<Instruction, Piece> {
  const rank = ({ line }: Piece): number => line.size * 2 + Number(line.kind !== "macro");
  const ranked = pieces.toSorted((a, b) => rank(a) - rank(b));
  return new Map(
    ranked.flatMap((piece) => piece.instructions.map((instruction) => [instruction, piece])),
  );
}

function decisionsOf(piece: Piece): Decision[] {
  if (isCompiledKind(piece.line.kind)) return decisionsIn(piece);
  return piece.instructions.filter(({ isBranch }) => isBranch).map(waysOf);
}

export function figuresOf(pieces: readonly Piece[]): FileCoverage[] {
  const outermost = outermostOf(pieces);
  return groups(pieces, ({ line }) => line.path).map((inFile) => {
    const file = emptyFile(inFile[0].line.path);
    for (const onLine of groups(inFile, ({ line }) => line.line)) {
      const { line } = onLine[0].line;
      file.lines.push({ line, count: runsOfLine(onLine) });
      onLine
        .sort((a, b) => a.line.offset - b.line.offset)
        .flatMap((piece) =>
          decisionsOf(piece).filter(({ branch }) => outermost.get(branch) === piece),
        )
        .forEach(({ taken, notTaken }, index) =>
          file.branches.push({ line, index, taken, notTaken }),
        );
    }
    for (const piece of inFile) {
      const { line, routine, instructions } = piece;
      if (routine?.offset !== line.offset || outermost.get(instructions[0]) !== piece) continue;
      const name = line.kind === "c" ? routine.name.replace(/^_/, "") : routine.name;
      file.functions.push({
        name,
        line: line.line,
        count: entriesAt(instructions[0], routine.size),
      });
    }
    return file;
  });
}
