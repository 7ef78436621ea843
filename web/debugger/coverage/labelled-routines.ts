/** ca65 tells of a routine only if it is a `.proc`, and many programs have just labels. */

import type { FileRoutine, FileSymbol } from "../symbols/symbol-file.ts";
import { endsFlow, type Instruction } from "./instruction.ts";
import type { Piece } from "./piece.ts";

/** Gives a routine to the pieces that have none, from each label that is called or that no code leads to. */
export function addLabelledRoutines(
  pieces: readonly Piece[],
  symbols: readonly FileSymbol[],
): void {
  const labels = new Map(
    symbols
      .filter(({ kind }) => kind === "label")
      .map((label) => [`${label.address} ${label.offset}`, label]),
  );
  const all = pieces.flatMap(({ instructions }) => instructions);
  const called = new Set(
    all.filter(({ mnemonic }) => mnemonic === "jsr").map(({ operand }) => operand),
  );
  const isEntry = ({ address, previous, arrivals }: Instruction): boolean =>
    called.has(address) ||
    ((!previous || endsFlow(previous.opcode)) && arrivals.every((from) => from.address >= address));

  let open: FileRoutine | undefined;
  for (const piece of pieces
    .filter(({ routine }) => !routine)
    .sort((a, b) => a.line.offset - b.line.offset)) {
    const { address, offset, size } = piece.line;
    const label = labels.get(`${address} ${offset}`);
    if (label && offset !== open?.offset && isEntry(piece.instructions[0]))
      open = { name: label.name, address, offset, size };
    if (!open) continue;
    open.size = Math.max(open.size, offset + size - open.offset!);
    piece.routine = open;
  }
}
