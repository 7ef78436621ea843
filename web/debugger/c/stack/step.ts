/** What one instruction does to the little that is known while code is being read, not run. */

import { type Cpu, type Mode, MODES, OPCODES } from "../../language/instruction-set.ts";
import {
  BRANCHES,
  constant,
  derive,
  flagsOf,
  load,
  OPERATIONS,
  type Registers,
  RELATIVE,
  type Value,
} from "./registers.ts";

export interface State extends Registers {
  pc: number;
  /** The C stack's pointer. */
  sp: number;
  /** How many bytes the CPU's own stack has gained. */
  height: number;
  /** Those of them that were seen to be pushed. */
  pushes: readonly Value[];
  /** The last `STY` outside the zero page. So a variadic routine keeps its arguments' size. */
  kept?: { address: number; value: Value };
}

export interface Instruction {
  address: number;
  mnemonic: string;
  mode: Mode;
  /** An immediate byte, or the address that is named before any indexing. */
  operand: number;
  /** The address after it. */
  next: number;
}

export function decode(cpu: Cpu, address: number, peek: (address: number) => number): Instruction {
  const { mnemonic, mode } = OPCODES[cpu][peek(address)];
  const next = (address + MODES[mode].length) & 0xffff;
  const last = peek((next - 1) & 0xffff);
  let operand = last;
  if (mode === "rel" || mode === "zpr") operand = (next + ((last << 24) >> 24)) & 0xffff;
  else if (MODES[mode].length > 2) operand = peek((address + 1) & 0xffff) | (last << 8);
  return { address, mnemonic, mode, operand, next };
}

const STORE = /^st[axyz]$/;
const MODIFY = /^(?:inc|dec|asl|lsr|ro[lr]|t[rs]b|[rs]mb\d)$/;
const PUSH_OR_PULL = /^p([hl])([axyp])$/;

export function isIndexed({ mode }: Instruction): boolean {
  return /^(?:zp|ab)[xy]$/.test(mode);
}

function isDirect({ mode }: Instruction): boolean {
  return mode === "zp" || mode === "abs";
}

/** Whether it names an address from `start` on, plain or indexed, and writes there. */
export function writesTo(instruction: Instruction, start: number, size: number): boolean {
  const { mnemonic, operand } = instruction;
  if (!STORE.test(mnemonic) && !MODIFY.test(mnemonic)) return false;
  // A loop that counts down to 1 names the byte before.
  if (isIndexed(instruction)) return operand >= start - 1 && operand < start + size;
  return isDirect(instruction) && operand >= start && operand < start + size;
}

export interface Circumstances {
  /** Where the C stack's pointer is. */
  pointer: number;
  /** Gives a byte that never changes, such as how far a `goto` must move the stack. */
  constantAt(address: number): Value;
  /** The stack could be anywhere, so a branch that depends on it may go either way. */
  anyStack?: boolean;
  /** Gives a byte that was kept before the reading began. */
  recall?(address: number): Value;
}

function read(state: State, instruction: Instruction, known: Circumstances): Value {
  const { mode, operand } = instruction;
  if (mode === "imm") return operand;
  if (!isDirect(instruction)) return undefined;
  const byte = operand - known.pointer;
  if (byte !== 0 && byte !== 1) return known.constantAt(operand);
  return ((state.sp >> (8 * byte)) & 0xff) | RELATIVE;
}

function write(state: State, instruction: Instruction, known: Circumstances): State | undefined {
  const { mnemonic, mode, operand } = instruction;
  const step = { inc: 1, dec: -1 }[mnemonic];
  let value: Value;
  if (STORE.test(mnemonic)) {
    value = { sta: state.a, stx: state.x, sty: state.y, stz: 0 }[mnemonic];
  } else {
    if (step) value = derive((n) => n + step, read(state, instruction, known));
    state = { ...state, ...flagsOf(value), carry: step ? state.carry : undefined };
  }
  if (mnemonic === "sty" && mode === "abs") return { ...state, kept: { address: operand, value } };
  if (!writesTo(instruction, known.pointer, 2)) return state;
  if (value === undefined || !(value & RELATIVE) || isIndexed(instruction)) return undefined;
  const shift = 8 * (operand - known.pointer);
  return { ...state, sp: (state.sp & ~(0xff << shift)) | ((value & 0xff) << shift) };
}

function pushOrPull(state: State, way: string, name: string): State {
  const { height, pushes } = state;
  const register = name === "p" ? undefined : (name as "a" | "x" | "y");
  if (way === "h") {
    return { ...state, height: height + 1, pushes: [...pushes, register && state[register]] };
  }
  const changes = register
    ? load(register, pushes.at(-1))
    : { ...flagsOf(undefined), carry: undefined };
  return { ...state, ...changes, height: height - 1, pushes: pushes.slice(0, -1) };
}

function branch(state: State, { mnemonic, operand }: Instruction, known: Circumstances): State[] {
  const taken = { ...state, pc: operand };
  if (mnemonic === "bra") return [taken];
  const test = BRANCHES[mnemonic];
  if (!test) return [state, taken];
  const [flag, wanted] = test;
  const value = known.anyStack ? constant(state[flag]) : state[flag];
  if (value !== undefined) return [(value & 1) === wanted ? taken : state];
  // The optimiser relies on this: after a BEQ that was not taken, a BNE always is.
  return [
    { ...state, [flag]: 1 - wanted },
    { ...taken, [flag]: wanted },
  ];
}

/**
 * What may follow an instruction other than a call, jump or return. Nothing does if it puts either
 * stack's pointer somewhere unknown.
 */
export function step(before: State, instruction: Instruction, known: Circumstances): State[] {
  const { mnemonic, mode, operand, next } = instruction;
  const state = { ...before, pc: next };
  if (mode === "rel" || mode === "zpr") return branch(state, instruction, known);
  const [, way, register] = PUSH_OR_PULL.exec(mnemonic) ?? [];
  if (way) return [pushOrPull(state, way, register)];
  if (STORE.test(mnemonic) || (MODIFY.test(mnemonic) && mode !== "acc")) {
    const after = write(state, instruction, known);
    return after ? [after] : [];
  }
  if (mnemonic === "ldy" && mode === "abs") {
    const y = state.kept?.address === operand ? state.kept.value : known.recall?.(operand);
    // An interrupt may change what is being waited for, so it decides no branch.
    return [{ ...state, y, ...flagsOf(undefined) }];
  }
  const operation = OPERATIONS[mnemonic];
  return operation ? [{ ...state, ...operation(state, read(state, instruction, known)) }] : [];
}
