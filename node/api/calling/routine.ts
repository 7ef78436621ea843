/** Calls a routine from wherever the program stands, and leaves the program able to go on. */

import { Flag, Halt, STACK_PAGE, Vector } from "../../../abi/core.ts";
import {
  banksAgree,
  type CodeAddress,
  cpuPlace,
  type Debugger,
  dollar,
  finish,
} from "../../../web/debugger/index.ts";
import { REGISTER_NAMES } from "../../../web/debugger/names.ts";
import { isInArmCall } from "../../../web/emulator/arm-call.ts";
import { wordAt } from "../../../web/emulator/bytes.ts";
import { InputError } from "../../../web/emulator/errors.ts";
import type { Registers } from "../../../web/emulator/machine.ts";
import type { Runner } from "../runner.ts";

/** What a routine is given. A register or flag that is left out keeps its value. */
export interface CallInputs {
  a?: number;
  x?: number;
  y?: number;
  carry?: boolean;
}

/** The registers and flags as the routine left them. */
export interface CallResult extends Required<CallInputs> {
  zero: boolean;
  negative: boolean;
  overflow: boolean;
  /** From the routine's first instruction to the end of its RTS, with any interrupts. */
  cycles: number;
}

export interface Routine {
  name: string;
  code: CodeAddress;
  /** Compiled code takes it for granted that decimal mode is off. */
  isCompiled?: boolean;
}

/** Runs on to where the CPU can take a call. */
export function wakeCpu(runner: Runner): void {
  const { debug } = runner;
  const { machine } = debug;
  if (isInArmCall(machine)) runner.check(finish(debug.step()), "before the ARM returned");
  // The rest of a WAI, and the interrupt that ends it, are no part of the routine's time.
  if (machine.cpu.halt === Halt.Waiting && !(machine.cpu.p & Flag.I))
    runner.runBackTo(machine.registers, "before WAI ended");
}

/** `prepare` runs once it is certain that the call can be made. */
export function callRoutine(
  runner: Runner,
  routine: Routine,
  inputs: CallInputs,
  prepare?: () => void,
): CallResult {
  const { debug } = runner;
  const { machine } = debug;
  const before = machine.registers;
  const caller = callerFor(debug, routine);
  const { a = before.a, x = before.x, y = before.y, carry = (before.p & Flag.C) !== 0 } = inputs;
  for (const [name, value] of Object.entries({ A: a, X: x, Y: y })) {
    if (value !== (value & 0xff)) throw new InputError(`${value} does not fit in ${name}`);
  }
  const restoreBank = mapBank(debug, routine);
  prepare?.();
  const returnAddress = (before.pc - 1) & 0xffff;
  debug.write(cpuPlace(stackAddress(caller.sp)), [returnAddress >> 8]);
  debug.write(cpuPlace(stackAddress(caller.sp - 1)), [returnAddress & 0xff]);
  const p = (caller.p & ~Flag.C) | (carry ? Flag.C : 0);
  setRegisters(debug, { pc: routine.code.address, a, x, y, sp: (caller.sp - 2) & 0xff, p });

  const start = machine.cycles;
  runner.runBackTo(caller, `before ${routine.name} returned`);
  const after = machine.registers;
  setRegisters(debug, before);
  restoreBank();
  const has = (flag: number): boolean => (after.p & flag) !== 0;
  return {
    a: after.a,
    x: after.x,
    y: after.y,
    carry: has(Flag.C),
    zero: has(Flag.Z),
    negative: has(Flag.N),
    overflow: has(Flag.V),
    cycles: machine.cycles - start,
  };
}

function stackAddress(sp: number): number {
  return STACK_PAGE | (sp & 0xff);
}

/** The registers with which the call is made. A reset leaves the stack and decimal mode to the program. */
function callerFor({ machine, target }: Debugger, { name, isCompiled }: Routine): Registers {
  const { registers } = machine;
  const isAtReset = registers.pc === wordAt(machine.read(Vector.Reset, 2), 0);
  const sp = isAtReset ? 0xff : registers.sp;
  // A 2600's kernel points the stack at the TIA, to write to it with PHP.
  if ([sp, sp - 1].some((at) => target.isRegister(stackAddress(at)))) {
    throw new InputError(
      `${name} cannot be called here, since the stack pointer is ${dollar(sp, 2)}, where there is no RAM: run on until the program has a stack`,
    );
  }
  return { ...registers, sp, p: isAtReset || isCompiled ? registers.p & ~Flag.D : registers.p };
}

/** Returns what undoes it. */
function mapBank(debug: Debugger, { name, code: { address, bank } }: Routine): () => void {
  const mapped = debug.machine.bankAt(address);
  if (banksAgree(bank, mapped)) return () => {};
  const register = debug.target.bankRegister?.(address);
  if (register === undefined) {
    throw new InputError(
      `${name} is in bank ${bank}, but bank ${mapped} is mapped: run to code in its bank first`,
    );
  }
  const before = debug.machine.peek(register);
  debug.write(cpuPlace(register), [bank]);
  return () => debug.write(cpuPlace(register), [before]);
}

function setRegisters(debug: Debugger, registers: Registers): void {
  for (const name of REGISTER_NAMES) debug.setRegister(name, registers[name]);
}
