/**
 * The calls in progress, from what pushed each byte of the stack. Where that is older than history,
 * two bytes are taken for a return address if they point just past a JSR that could have led here.
 */

import { STACK_PAGE } from "../../abi/core.ts";
import type { Driver } from "./driver.ts";
import { disassemble } from "./language/disassembler.ts";
import { BRK, JSR, NOP, OPCODES, RTI, RTS } from "./language/instruction-set.ts";
import type { CodePoint, Names } from "./names.ts";
import { banksAgree, type CodeAddress, peekWord } from "./place.ts";
import { interruptName, type StackMark } from "./probe/records.ts";
import { type Origin, TOP_SLOT } from "./pushes.ts";

/** A place that the program will come back to: a JSR or BRK, or where an interrupt came. */
export interface Caller extends CodePoint {
  kind: "call" | "brk" | "irq" | "nmi";
  /** The stack pointer after the return. */
  sp: number;
  /** It was inferred from the stack's content, not seen. */
  guessed: boolean;
}

const DEAD_ENDS = ["jmp", "bra", "rts", "rti", "brk", "stp", "jam"];
/** As many as follow a call of the X16's JSRFAR. */
const MOST_INLINE_BYTES = 3;

/** Whether the code at `entry` can come to `goal` without returning, as far as reading it can tell. */
function reaches(
  { machine, target }: Driver,
  entry: number,
  goal: CodeAddress,
): "yes" | "no" | "perhaps" {
  if (!banksAgree(goal.bank, machine.bankAt(goal.address))) return "perhaps";
  const { cpu } = machine.description;
  const peek = (address: number): number => machine.peek(address & 0xffff);
  const reached = new Set([entry]);
  let hasComputedJump = false;
  for (const address of reached) {
    if (target.fold(address, false) === target.fold(goal.address, false)) return "yes";
    const { mnemonic, mode } = OPCODES[cpu][peek(address)];
    const instruction = disassemble(cpu, address, peek);
    const next = (address + instruction.bytes.length) & 0xffff;
    const pushesAndReturns = /^ph[axy]$/.test(mnemonic) && peek(next) === RTS;
    if (pushesAndReturns || mnemonic === "rti" || mode === "ind" || mode === "iax")
      hasComputedJump = true;
    else if (mnemonic === "jmp" || mode === "rel" || mode === "zpr")
      reached.add(instruction.target!);
    if (!DEAD_ENDS.includes(mnemonic)) reached.add(next);
  }
  return hasComputedJump ? "perhaps" : "no";
}

/** A JSR that ends up to `slack` bytes before the address in `slot`, and calls a routine that `fits`. */
function guessCaller(
  { machine, target }: Driver,
  names: Names,
  slot: number,
  slack: number,
  fits: (routine: number) => boolean,
): Caller | undefined {
  for (let skipped = 0; skipped <= slack; skipped++) {
    const address = (peekWord(machine, STACK_PAGE + slot) - 2 - skipped) & 0xffff;
    if (target.isRegister(address) || machine.peek(address) !== JSR) continue;
    if (!fits(peekWord(machine, address + 1))) continue;
    return { ...names.point(names.mapped(address)), kind: "call", sp: slot + 1, guessed: true };
  }
  return undefined;
}

/** The caller whose last-pushed byte is in `slot`, if any. */
function seenCaller(names: Names, slot: number, mark: StackMark): Caller | undefined {
  const { opcode, ordinal, vector } = mark;
  const pushes = opcode === JSR ? 2 : opcode === BRK ? 3 : 0;
  if (ordinal !== pushes) return undefined;
  const kind = opcode === JSR ? "call" : vector === 0 ? "brk" : interruptName(vector);
  return {
    ...names.point(mark),
    kind: kind as Caller["kind"],
    sp: slot + pushes - 1,
    guessed: false,
  };
}

/** `inner` is where the routine that it called has got to. */
function callerAt(
  driver: Driver,
  names: Names,
  slot: number,
  origin: Origin,
  inner: CodeAddress,
): Caller | undefined {
  if (origin === "unpushed") return undefined;
  if (origin === "older than history") {
    return guessCaller(
      driver,
      names,
      slot,
      0,
      (routine) => reaches(driver, routine, inner) !== "no",
    );
  }
  if ([JSR, BRK, RTS, RTI, NOP].includes(origin.opcode)) return seenCaller(names, slot, origin);
  // A routine may rewrite its own return address, to pass over arguments that follow the call.
  const isRewriter = (routine: number): boolean => reaches(driver, routine, origin) === "yes";
  return guessCaller(driver, names, slot, MOST_INLINE_BYTES, isRewriter);
}

/** The innermost comes first. */
export function callStack(driver: Driver, names: Names): Caller[] {
  const origins = driver.pushes.origins();
  const callers: Caller[] = [];
  for (let slot = driver.machine.cpu.sp + 1; slot < TOP_SLOT; slot++) {
    // A byte that was pushed just after a call is no half of a return address.
    const above = origins.get(slot + 1);
    if (typeof above === "object" && seenCaller(names, slot + 1, above)) continue;
    const caller = callerAt(driver, names, slot, origins.get(slot)!, callers.at(-1) ?? names.here);
    if (!caller) continue;
    callers.push(caller);
    slot = caller.sp;
  }
  return callers;
}
