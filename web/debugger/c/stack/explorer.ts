/**
 * Finds how code moves the C stack, by following every path through it. The runtime's helpers and
 * the library are read in the same way as the program, so this holds for any version of them.
 */

import type { CodeAddress } from "../../place.ts";
import { constant, REGISTERS, type Registers } from "./registers.ts";
import { type Circumstances, type Instruction, type State, step } from "./step.ts";

/** Where the C stack is taken to be when only its movement matters. */
export const ANYWHERE = 0x8080;
/** Code that is reached at more depths than this is moving the stack in a loop. */
const MOST_DEPTHS = 16;
const MOST_STEPS = 200_000;

/** What a routine has done by the time that it returns. */
export interface Effect {
  popped: number;
  registers?: Registers;
  /** It may end by jumping to code that was not read. */
  passesOn?: boolean;
}

/** The program, as the explorer sees it. */
export interface Code extends Pick<Circumstances, "pointer" | "constantAt"> {
  /** The instruction at an address, for code that is running in `from`'s bank. */
  instruction(address: number, from: CodeAddress): Instruction;
  /** Its target is written as the program runs. */
  isVector(instruction: Instruction): boolean;
  /** What is known of a routine without reading it, or `"unreadable"` if it may not be there. */
  promise(address: number, from: CodeAddress, y?: number): Effect | "unreadable" | undefined;
}

export interface Visit {
  instruction: Instruction;
  state: State;
  /** The addresses that may come next. */
  onward: Set<number>;
}

export interface Exploration {
  visits: Visit[];
  /** The state at each return. */
  exits: State[];
  /** Where a path was given up, because what happens to the stack there is not known. */
  lost: Visit[];
  passesOn: boolean;
}

export interface Bounds extends Pick<Circumstances, "anyStack" | "recall"> {
  /** A jump beyond this is a last call. */
  contains?(address: number): boolean;
  /** What the caller has worked out for a call, by its address. */
  popped?: ReadonlyMap<number, number>;
}

export function startAt(pc: number, sp: number, registers: Registers = {}): State {
  return { ...registers, pc, sp, height: 0, pushes: [] };
}

/** What holds on both of two paths. It is `old` itself if that needs no change. */
function merge(old: State, other: State): State {
  const differing = REGISTERS.filter(
    (name) => old[name] !== undefined && old[name] !== other[name],
  );
  const pushes = old.pushes.map((value, i) => (value === other.pushes[i] ? value : undefined));
  const { kept } = old;
  const keeps =
    kept?.value === undefined ||
    (kept.address === other.kept?.address && kept.value === other.kept.value);
  if (differing.length === 0 && keeps && pushes.every((value, i) => value === old.pushes[i])) {
    return old;
  }
  const merged = { ...old, pushes, kept: keeps ? kept : { ...kept, value: undefined } };
  for (const name of differing) merged[name] = undefined;
  return merged;
}

/** The state that all of several agree on, unless their stacks differ. */
export function agreed(states: readonly State[]): State | undefined {
  const [first] = states;
  const alike = states.every(({ sp, height }) => sp === first.sp && height === first.height);
  return first && alike ? states.reduce(merge) : undefined;
}

function constants({ a, x, y }: Registers): Registers {
  return { a: constant(a), x: constant(x), y: constant(y) };
}

export class Explorer {
  private readonly effects = new Map<string, Effect | undefined>();
  private readonly entered = new Set<number>();

  constructor(private readonly code: Code) {}

  /** Follows each path from a state to a return. It finds nothing if the paths never settle. */
  explore(start: State, from: CodeAddress, bounds: Bounds = {}): Exploration {
    const { pointer, constantAt } = this.code;
    const known = { ...bounds, pointer, constantAt };
    const visits = new Map<number, Visit[]>();
    const exits = new Map<Visit, State>();
    const lost = new Set<Visit>();
    const waiting = [start];
    let passesOn = false;
    for (let steps = 0; waiting.length > 0; steps++) {
      const state = waiting.pop()!;
      if (bounds.contains?.(state.pc) === false) continue;
      const here = visits.get(state.pc) ?? [];
      if (steps > MOST_STEPS || here.length > MOST_DEPTHS) {
        return { visits: [], exits: [], lost: [], passesOn };
      }
      let visit = here.find(({ state: s }) => s.sp === state.sp && s.height === state.height);
      if (visit) {
        const merged = merge(visit.state, state);
        if (merged === visit.state) continue;
        visit.state = merged;
      } else {
        visit = { instruction: this.code.instruction(state.pc, from), state, onward: new Set() };
        visits.set(state.pc, [...here, visit]);
      }
      const { onward, exit, isLastCall } = this.follow(visit, from, known);
      if (exit) exits.set(visit, exit);
      else if (onward.length === 0) lost.add(visit);
      passesOn ||= isLastCall ?? false;
      for (const { pc } of onward) visit.onward.add(pc);
      waiting.push(...onward);
    }
    return {
      visits: [...visits.values()].flat(),
      exits: [...exits.values()],
      lost: [...lost],
      passesOn,
    };
  }

  /** What calling an address does, if every path that can be followed agrees. */
  effectOf(address: number, from: CodeAddress, given: Registers = {}): Effect | undefined {
    const registers = constants(given);
    const promise = this.code.promise(address, from, registers.y);
    if (promise) return promise === "unreadable" ? undefined : promise;
    if (this.entered.has(address)) return undefined;
    const key = [address, from.bank, registers.a, registers.x, registers.y].join();
    if (!this.effects.has(key)) {
      this.entered.add(address);
      const found = this.explore(startAt(address, ANYWHERE, registers), from);
      this.entered.delete(address);
      this.effects.set(key, summarise(found));
    }
    return this.effects.get(key);
  }

  private follow(
    { instruction, state }: Visit,
    from: CodeAddress,
    known: Bounds & Circumstances,
  ): { onward: State[]; exit?: State; isLastCall?: boolean } {
    const { address, mnemonic, mode, operand, next } = instruction;
    if (mnemonic === "rts" || mnemonic === "rti") return { onward: [], exit: state };
    if (mnemonic !== "jsr" && mnemonic !== "jmp")
      return { onward: step(state, instruction, known) };
    if (mode !== "abs" || this.code.isVector(instruction)) return { onward: [], isLastCall: true };
    if (mnemonic === "jmp" && (known.contains?.(operand) ?? !this.code.promise(operand, from))) {
      return { onward: [{ ...state, pc: operand }] };
    }
    const popped = known.popped?.get(address);
    const effect = popped === undefined ? this.effectOf(operand, from, state) : { popped };
    if (!effect) return { onward: [], isLastCall: mnemonic === "jmp" };
    const { height, pushes, kept } = state;
    const sp = (state.sp + effect.popped) & 0xffff;
    const after = { ...effect.registers, pc: next, sp, height, pushes, kept };
    return mnemonic === "jsr" ? { onward: [after] } : { onward: [], exit: after, isLastCall: true };
  }
}

function summarise({ visits, exits, lost, passesOn }: Exploration): Effect | undefined {
  const exit = agreed(exits);
  // One that pulls its return address may come back anywhere.
  if (exit?.height !== 0 || visits.some(({ state }) => state.height < 0)) return undefined;
  return {
    popped: exit.sp - ANYWHERE,
    registers: lost.length > 0 ? {} : constants(exit),
    passesOn,
  };
}
