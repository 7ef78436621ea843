/** How far the C stack is below a function's frame base, at each of its instructions. */

import type { CodeAddress } from "../../place.ts";
import type { CFunction } from "../program.ts";
import {
  agreed,
  ANYWHERE,
  type Exploration,
  type Explorer,
  startAt,
  type Visit,
} from "./explorer.ts";
import { type Instruction, type State, writesTo } from "./step.ts";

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

/** The runtime's routines that only take bytes off the stack. */
export function isDrop(name: string | undefined): boolean {
  return /^(?:incsp\d|addysp1?|leavey?0*|popax?)$/.test(name ?? "");
}

/** Explores one function, with its frame's base taken to be at `ANYWHERE`. */
class Survey {
  private readonly popped = new Map<number, number>();
  found: Exploration;

  constructor(
    private readonly subject: CFunction,
    private readonly entry: CodeAddress,
    private readonly explorer: Explorer,
  ) {
    // What a call through a pointer pops is not in the code, but what follows it gives it away.
    do this.found = this.explore(startAt(entry.address, ANYWHERE + subject.pushed));
    while (this.settle((call) => this.byWhatFollows(call)) || this.settle((c) => this.byIdiom(c)));
  }

  private settle(infer: (call: Visit) => number | undefined): boolean {
    const before = this.popped.size;
    for (const call of this.found.lost) {
      const { address, mnemonic } = call.instruction;
      const popped = mnemonic === "jsr" && !this.popped.has(address) ? infer(call) : undefined;
      if (popped !== undefined) this.popped.set(address, popped);
    }
    return this.popped.size > before;
  }

  /** The stack must end as deep as on any other path to the same place, or to the return. */
  private byWhatFollows({ instruction, state }: Visit): number | undefined {
    const { sp, height } = state;
    const { visits, exits } = this.explore({ ...startAt(instruction.next, sp), height });
    const known = new Map(this.found.visits.map(({ state }) => [state.pc, state.sp]));
    const met = visits.find(({ state }) => known.has(state.pc))?.state;
    if (met) return known.get(met.pc)! - met.sp;
    const { parameterBytes } = this.subject;
    const exit = agreed(exits);
    return exit && parameterBytes !== undefined ? ANYWHERE + parameterBytes - exit.sp : undefined;
  }

  /** A pointer is pushed before any arguments, fetched from beneath them, and dropped afterwards. */
  private byIdiom({ instruction: call }: Visit): number | undefined {
    const { calls } = this.subject;
    const name = calls.get(call.address);
    if (name === "callax" && !isDrop(calls.get(call.next))) return 0;
    if (name !== "jmpvec") return undefined;
    const earlier = inOrder(this.found).filter(({ state }) => state.pc < call.address);
    const store = earlier.findLastIndex(({ instruction }) =>
      writesTo(instruction, call.operand + 1, 1),
    );
    const fetch = store > 0 ? earlier[store - 1] : undefined;
    if (fetch?.instruction.mnemonic !== "lda") return undefined;
    return fetch.instruction.mode === "izp"
      ? 0
      : fetch.instruction.mode === "izy"
        ? fetch.state.y
        : undefined;
  }

  private explore(start: State): Exploration {
    const { address, size } = this.subject;
    const contains = (pc: number): boolean => pc >= address && pc < address + size;
    const bounds = { contains, anyStack: true, popped: this.popped };
    return this.explorer.explore(start, this.entry, bounds);
  }
}

function inOrder({ visits }: Exploration): Visit[] {
  return visits.toSorted((one, other) => one.state.pc - other.state.pc);
}

/** It is empty if the code contradicts itself, or what was declared. */
export function layOut(
  subject: CFunction,
  entry: CodeAddress,
  explorer: Explorer,
  pointer: number,
): Layout {
  const { found } = new Survey(subject, entry, explorer);
  const { parameterBytes, lines } = subject;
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
    const line = lines.findLast(({ address }) => address <= pc)?.line ?? subject.firstLine;
    const lost = found.lost.includes(visit);
    layout.set(pc, { ...instruction, depth, height, onward, line, torn, lost });
    if (writesTo(instruction, pointer, 2)) torn = instruction.operand === pointer;
  }
  return layout;
}
