/**
 * Follows one C function from its entry, with its frame's base taken to be at `ANYWHERE`. What a call
 * pops cannot be read if it goes through a pointer or to another bank, so it is inferred.
 */

import type { CodeAddress } from "../../place.ts";
import { type CFunction, type CLocal, lineAt } from "../program.ts";
import {
  agreed,
  ANYWHERE,
  type Exploration,
  type Explorer,
  startAt,
  type Visit,
} from "./explorer.ts";
import { type State, writesTo } from "./step.ts";

/** A call whose effect is not known. */
interface Mystery {
  subject: CFunction;
  call: Visit;
  /** All that is known of the function so far. */
  known: Exploration;
  /** What follows the call, if it pops nothing. */
  after: Exploration;
  /** What has been inferred already, by the address of each call. */
  popped: ReadonlyMap<number, number>;
}

/** The runtime's routines that only take bytes off the stack. */
export function isDrop(name: string | undefined): boolean {
  return /^(?:incsp\d|addysp1?|leavey?0*|popax?)$/.test(name ?? "");
}

export function inOrder({ visits }: Exploration): Visit[] {
  return visits.toSorted((one, other) => one.state.pc - other.state.pc);
}

/** The stack must end as deep as on any other path to the same place, or to the return. */
function byMeeting({ subject, known, after }: Mystery): number | undefined {
  const depths = new Map(known.visits.map(({ state }) => [state.pc, state.sp]));
  const met = after.visits.find(({ state }) => depths.has(state.pc))?.state;
  if (met) return depths.get(met.pc)! - met.sp;
  const { parameterBytes } = subject;
  const exit = agreed(after.exits);
  return exit && parameterBytes !== undefined ? ANYWHERE + parameterBytes - exit.sp : undefined;
}

/** The stack's pointer between the statements of a line, unless locals come or go on that line. */
function restingPointer({ locals, complete }: CFunction, line: number): number | undefined {
  const isOpen = ({ block, line: declared = 0 }: CLocal): boolean =>
    !block || (line <= block.lastLine && (line > block.firstLine || line >= declared));
  const offsets = locals
    .filter((local) => local.role === "local" && isOpen(local))
    .map(({ home, block, line: declared = Infinity }) => {
      if (home.in === "data" || home.in === "extern") return 0;
      if (line <= declared || line === block?.lastLine) return undefined;
      return home.in === "stack" ? home.offset : home.in === "regbank" ? home.saved : undefined;
    });
  if (!complete || !offsets.every((offset) => offset !== undefined)) return undefined;
  return ANYWHERE + Math.min(0, ...offsets);
}

/** Between statements, the stack holds the locals and nothing else. */
function byStatement({ subject, call, after }: Mystery): number | undefined {
  const line = lineAt(subject, call.state.pc);
  const resting = restingPointer(subject, line);
  if (resting === undefined) return undefined;
  if (resting === call.state.sp) return 0;
  const rest = inOrder(after).filter(({ state }) => state.pc > call.state.pc);
  const end = rest.findIndex(({ state }) => lineAt(subject, state.pc) !== line);
  // A `break` or a `return` drops locals too.
  const drops = rest.slice(0, end).some(({ state }) => isDrop(subject.calls.get(state.pc)));
  return end < 0 || drops || !subject.wholeLines.has(line)
    ? undefined
    : resting - rest[end].state.sp;
}

/** A pointer is pushed before any arguments, fetched from beneath them, and dropped afterwards. */
function byIdiom({ subject: { calls }, call, known }: Mystery): number | undefined {
  const { address, operand, next } = call.instruction;
  const name = calls.get(address);
  if (name === "callax" && !isDrop(calls.get(next))) return 0;
  if (name !== "jmpvec") return undefined;
  const earlier = inOrder(known).filter(({ state }) => state.pc < address);
  const store = earlier.findLastIndex(({ instruction }) => writesTo(instruction, operand + 1, 1));
  const fetch = earlier[store - 1] as Visit | undefined;
  if (fetch?.instruction.mnemonic !== "lda") return undefined;
  const { mode } = fetch.instruction;
  return mode === "izp" ? 0 : mode === "izy" ? fetch.state.y : undefined;
}

/** As in `joy_read(0) | joy_read(1)`. Y gives the size of variadic arguments, or is a trampoline's target. */
function byRepetition({ subject, call, known, popped }: Mystery): number | undefined {
  const { address, operand } = call.instruction;
  const before = known.visits.find(({ instruction }) => instruction.next === address);
  if (
    subject.calls.has(address) ||
    /^(?:ldy|sty|iny|dey|tay)$/.test(before?.instruction.mnemonic ?? "")
  )
    return undefined;
  const same = known.visits.find(
    ({ instruction, state }) =>
      popped.has(state.pc) &&
      instruction.operand === operand &&
      lineAt(subject, state.pc) === lineAt(subject, address),
  );
  return same && popped.get(same.state.pc);
}

/** The surest first. */
const INFERENCES = [byMeeting, byStatement, byIdiom, byRepetition];

export function survey(subject: CFunction, entry: CodeAddress, explorer: Explorer): Exploration {
  const { address, size, pushed, calls } = subject;
  const popped = new Map<number, number>();
  const contains = (pc: number): boolean => pc >= address && pc < address + size;
  const explore = (start: State): Exploration =>
    explorer.explore(start, entry, { contains, anyStack: true, popped });
  for (;;) {
    const known = explore(startAt(address, ANYWHERE + pushed));
    const settled = popped.size;
    for (const call of known.lost) {
      const { instruction, state } = call;
      // A variadic function's last drop is of all its arguments, however many.
      if (instruction.mnemonic !== "jsr" || isDrop(calls.get(state.pc))) continue;
      const after = explore({ ...startAt(instruction.next, state.sp), height: state.height });
      const answers = INFERENCES.map((infer) => infer({ subject, call, known, after, popped }));
      const answer = answers.find((bytes) => bytes !== undefined);
      if (answer !== undefined) popped.set(state.pc, answer);
    }
    if (popped.size === settled) return known;
  }
}
