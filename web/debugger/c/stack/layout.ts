/** How far the C stack is below a function's frame base, at each of its instructions. */

import type { CodeAddress } from "../../place.ts";
import { type CFunction, lineAt } from "../program.ts";
import { ANYWHERE, type Explorer } from "./explorer.ts";
import { type Instruction, writesTo } from "./step.ts";
import { inOrder, survey } from "./survey.ts";

/** The moment just before an instruction. */
export interface Point extends Instruction {
  /** It is negative until the last parameter is pushed, and again as the parameters are popped. */
  depth: number;
  /** How many bytes the function has on the CPU's own stack. */
  height: number;
  onward: ReadonlySet<number>;
  line: number;
  /** What comes after it could not be followed. */
  lost: boolean;
  /** Only one byte of the stack's pointer has been changed so far. */
  torn: boolean;
}

/** In order of address. Code that is missing could not be followed. */
export type Layout = ReadonlyMap<number, Point>;

/** It is empty if the code contradicts itself, or what was declared. */
export function layOut(
  subject: CFunction,
  entry: CodeAddress,
  explorer: Explorer,
  pointer: number,
): Layout {
  const found = survey(subject, entry, explorer);
  const { parameterBytes } = subject;
  const layout = new Map<number, Point>();
  if (
    parameterBytes !== undefined &&
    found.exits.some(({ sp }) => sp !== ANYWHERE + parameterBytes)
  ) {
    return layout;
  }
  let [torn, depth] = [false, 0];
  for (const visit of inOrder(found)) {
    const { instruction, state, onward } = visit;
    const { pc, sp, height } = state;
    if (layout.has(pc)) return new Map();
    if (!torn) depth = ANYWHERE - sp;
    const line = lineAt(subject, pc);
    const lost = found.lost.includes(visit);
    layout.set(pc, { ...instruction, depth, height, onward, line, torn, lost });
    if (writesTo(instruction, pointer, 2)) torn = instruction.operand === pointer;
  }
  return layout;
}
