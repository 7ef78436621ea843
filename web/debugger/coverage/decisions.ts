/**
 * Which branches of a compiled line are decisions of the source's. A compiler also branches to carry
 * into a high byte, to mend a signed comparison and just to jump, and no test should have to cover those.
 */

import { endsFlow, type Instruction } from "./instruction.ts";
import type { Piece } from "./piece.ts";

export interface Decision {
  branch: Instruction;
  taken: number;
  notTaken: number;
}

/** A branch, or a branch over a jump, which is how a compiler reaches further than 127 bytes. */
interface Fork extends Decision {
  /** As if it were a single branch. */
  mnemonic: string;
  target: number;
  next?: Instruction;
}

const LOOP_WORD = /\b(?:for|while|do|until|repeat|goto|next)\b/i;
const LOGICAL_WORD = /&&|\|\||\b(?:and|or)\b/g;
/** The two branches that test each flag, and the instructions that give it a constant value. */
const FLAGS = [
  { branches: ["beq", "bne"], constant: /^ld[axy]\.imm$/ },
  { branches: ["bmi", "bpl"], constant: /^ld[axy]\.imm$/ },
  { branches: ["bcs", "bcc"], constant: /^(?:clc|sec)\./ },
];
/** These change no flag. */
const NEUTRAL = /^(?:st[axyz]|jmp|bra|b(?:eq|ne|mi|pl|c[cs]))$/;
const COMPARISON = /^(?:(?:ld[axy]|t[xy]a|in[xy]|de[xy]) )*(?:cmp|cp[xy])$/;
const COUNTING = /^(?:(?:in|de)[xy]|cpy)$/;
const HIGH_BYTE_IN_INDEX = /^(?:in|de)[xy](?: clc| sec)?$/;
const HIGH_BYTE_IN_MEMORY = /^(?:adc|asl|rol)(?: sta| ta[xy])* bcc inc$|^sbc sta bcs dec$/;
/** No compiler's comparison of one more byte is longer. */
const LONGEST_IDIOM = 5;

/** Whether a compiled line loops, as its source has it. */
export function isLoop({ line }: Piece): boolean {
  return LOOP_WORD.test(line.text);
}

/** Whether a branch closes a loop that the compiler counts in X or Y, as to copy an array. */
export function isCountedLoop(branch: Instruction): boolean {
  if (!branch.isBranch || branch.target >= branch.address) return false;
  return [branch.previous, branch.at(branch.target)].some((end) =>
    COUNTING.test(end?.mnemonic ?? ""),
  );
}

export function waysOf(branch: Instruction): Decision {
  return { branch, taken: branch.taken, notTaken: branch.runs - branch.taken };
}

function forkAt(branch: Instruction): Fork {
  const { mnemonic, target, next } = branch;
  const { taken, notTaken } = waysOf(branch);
  const isLong = next?.mnemonic === "jmp" && next.isJump && target === next.address + next.length;
  if (!isLong) return { branch, taken, notTaken, mnemonic, target, next };
  const pair = FLAGS.find(({ branches }) => branches.includes(mnemonic))?.branches;
  const opposite = pair?.find((other) => other !== mnemonic) ?? mnemonic;
  return {
    branch,
    taken: notTaken,
    notTaken: taken,
    mnemonic: opposite,
    target: next.target,
    next: next.next,
  };
}

/** Whether every way to a branch has settled its flag already. */
function isForegone(branch: Instruction): boolean {
  const flag = FLAGS.find(({ branches }) => branches.includes(branch.mnemonic));
  const seen = new Set<Instruction>();
  const isSettledAt = (here: Instruction): boolean => {
    const { previous, arrivals } = here;
    const ways = previous && !endsFlow(previous.opcode) ? [previous, ...arrivals] : arrivals;
    if (seen.has(here) || ways.length === 0) return false;
    seen.add(here);
    return ways.every(
      (way) =>
        flag!.branches.includes(way.mnemonic) ||
        flag!.constant.test(`${way.mnemonic}.${way.opcode.mode}`) ||
        (NEUTRAL.test(way.mnemonic) && isSettledAt(way)),
    );
  };
  return flag !== undefined && isSettledAt(branch);
}

/** The first few instructions from one on, up to but without the first that `isEnd`. */
function runFrom(
  first: Instruction | undefined,
  isEnd: (at: Instruction) => boolean,
): Instruction[] {
  const run: Instruction[] = [];
  for (let at = first; at && !isEnd(at) && run.length <= LONGEST_IDIOM; at = at.next) run.push(at);
  return run;
}

function spell(run: readonly Instruction[]): string {
  return run.map(({ mnemonic }) => mnemonic).join(" ");
}

/** Whether a branch only passes over the work on a number's next byte. */
function isArithmetic({ branch, next, target }: Fork): boolean {
  const { mnemonic, previous } = branch;
  if (mnemonic === "bvc" || mnemonic === "bvs") return previous?.mnemonic === "sbc";
  const skipped = spell(runFrom(next, (at) => (at.isJump ? at.target : at.address) === target));
  if (HIGH_BYTE_IN_INDEX.test(skipped) || COMPARISON.test(skipped)) return true;
  if (!previous || !next) return false;
  const upTo = [previous.previous ?? previous, previous].map((first) =>
    runFrom(first, (at) => at === next.next),
  );
  if (upTo.some((run) => HIGH_BYTE_IN_MEMORY.test(spell(run)))) return true;
  if (mnemonic !== "bne" || next.operand !== previous.operand + 1) return false;
  const [before, after] = [spell([previous, next]), next.next];
  return (
    before === "inc inc" ||
    (before === "lda dec" && after?.mnemonic === "dec" && after.operand === previous.operand)
  );
}

/** Whether a branch leads into the rest of the same test: that of the other byte, or of `>` the `=`. */
function isHalfOfTest({ branch, mnemonic, next }: Fork, second: Fork, isSurplus: boolean): boolean {
  const between = spell(runFrom(next, (at) => at === second.branch));
  if (between === "") return isSurplus;
  if (mnemonic !== "bne" || !["beq", "bne"].includes(second.mnemonic)) return false;
  if (branch.previous?.mnemonic === "cpx" && between === "cmp") return true;
  // Tests of two variables can look just the same.
  return isSurplus && COMPARISON.test(between);
}

/** The second half of a test, with the times that the first settled it. */
function joined(first: Fork, second: Fork): Fork {
  const isSameWay = first.target === second.target || first.mnemonic === second.mnemonic;
  const way = isSameWay ? "taken" : "notTaken";
  return { ...second, [way]: second[way] + first.taken };
}

export function decisionsIn(piece: Piece): Decision[] {
  const isCompilersLoop = (at: Instruction): boolean =>
    isCountedLoop(at) && at.target > piece.line.address;
  const forks = piece.instructions
    .filter((at) => at.isBranch && !isForegone(at) && (isLoop(piece) || !isCompilersLoop(at)))
    .map(forkAt)
    .filter((fork) => !isArithmetic(fork));
  const conditions = 1 + (piece.line.text.match(LOGICAL_WORD)?.length ?? 0);
  for (let i = 0; i + 1 < forks.length;) {
    const [first, second] = forks.slice(i);
    if (isHalfOfTest(first, second, forks.length > conditions))
      forks.splice(i, 2, joined(first, second));
    else i++;
  }
  return forks;
}
