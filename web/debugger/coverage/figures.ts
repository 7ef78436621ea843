/** From the counts of instructions to those of lines, branches and functions. */

import { push } from "../symbols/multimap.ts";
import { isCompiledKind } from "../symbols/symbol-file.ts";
import { type Decision, decisionsIn, isCountedLoop, isLoop, waysOf } from "./decisions.ts";
import type { Instruction } from "./instruction.ts";
import type { Piece } from "./piece.ts";
import type { FileCoverage } from "./report.ts";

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
      (from) => !isCountedLoop(from) && (from.isBranch || !isPastA),
    );
    entries += sum(arrivals.map(({ departures }) => departures));
  }
  return entries;
}

function runsOf(piece: Piece): number {
  const { line, instructions, mnemonics } = piece;
  const [first] = instructions;
  const runs = instructions.map((instruction) => instruction.runs);
  if (piece.foldedInto) return waysOf(first)[piece.foldedInto];
  if (isCompiledKind(line.kind)) {
    if (isLoop(piece)) return Math.max(...runs);
    return first.runs + (line.kind === "c" ? lateEntries(piece) : 0);
  }
  // A listing gives the copies of a repeated instruction as one piece.
  const isOneInstruction =
    instructions.length === 1 ||
    (mnemonics.length === 1 && instructions.every(({ opcode }) => opcode === first.opcode));
  if (isOneInstruction) return sum(runs);
  return mnemonics.length > 0 ? first.runs : entriesAt(first, line.size);
}

/** By instruction, the piece of the line that was written first: a macro's call, and not its body. */
function outermostOf(pieces: readonly Piece[]): Map<Instruction, Piece> {
  const rank = ({ line }: Piece): number => line.size * 2 + Number(line.kind !== "macro");
  const ranked = pieces.filter(({ foldedInto }) => !foldedInto).sort((a, b) => rank(a) - rank(b));
  return new Map(
    ranked.flatMap((piece) => piece.instructions.map((instruction) => [instruction, piece])),
  );
}

function decisionsOf(piece: Piece): Decision[] {
  if (isCompiledKind(piece.line.kind)) return decisionsIn(piece);
  return piece.instructions.filter(({ isBranch }) => isBranch).map(waysOf);
}

/**
 * What one copy of a line adds to the report. A compiled line's pieces are parts of one statement, and
 * an assembler's are each a use of it.
 */
function figuresOfLine(pieces: Piece[], outermost: ReadonlyMap<Instruction, Piece>): FileCoverage {
  const { path, line, kind } = pieces[0].line;
  const runs = pieces.map(runsOf);
  const count = isCompiledKind(kind) ? Math.max(...runs) : sum(runs);
  const branches = pieces
    .flatMap((piece) => decisionsOf(piece).filter(({ branch }) => outermost.get(branch) === piece))
    .map(({ taken, notTaken }, index) => ({ line, index, taken, notTaken }));
  const functions = pieces.flatMap((piece) => {
    const {
      routine,
      instructions: [first],
    } = piece;
    if (routine?.offset !== piece.line.offset || outermost.get(first) !== piece) return [];
    const name = kind === "c" ? routine.name.replace(/^_/, "") : routine.name;
    return { name, line, count: entriesAt(first, routine.size) };
  });
  return { path, lines: [{ line, count }], branches, functions };
}

/** Gives many records of each file, for `reportOf` to add up. */
export function figuresOf(pieces: readonly Piece[]): FileCoverage[] {
  const outermost = outermostOf(pieces);
  const ordered = pieces.toSorted((a, b) => a.line.offset - b.line.offset);
  return (
    groups(ordered, ({ line }) => `${line.path}:${line.line}`)
      // A function in a header has a copy in each module that includes it.
      .flatMap((onLine) =>
        groups(onLine, ({ line, routine }) => isCompiledKind(line.kind) && routine),
      )
      .map((copy) => figuresOfLine(copy, outermost))
  );
}
