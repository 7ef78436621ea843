/** Calls a routine from wherever the program stands, and leaves the program able to go on. */

import { Flag, Halt, STACK_PAGE } from "../../../abi/core.ts";
import {
  banksAgree,
  type CodeAddress,
  cpuPlace,
  type Debugger,
  finish,
} from "../../../web/debugger/index.ts";
import { isInArmCall } from "../../../web/emulator/arm-call.ts";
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

export function callRoutine(runner: Runner, routine: string, inputs: CallInputs): CallResult {
  const { debug } = runner;
  const { machine } = debug;
  if (isInArmCall(machine)) runner.check(finish(debug.step()), "before the ARM returned");
  // The rest of a WAI, and the interrupt that ends it, are no part of the routine's time.
  if (machine.cpu.halt === Halt.Waiting && !(machine.cpu.p & Flag.I))
    runner.runBackTo(machine.registers, "before WAI ended");
  const code = debug.names.codeAddress(routine);
  const restoreBank = mapBank(debug, routine, code);
  const before = machine.registers;
  const { a = before.a, x = before.x, y = before.y, carry = (before.p & Flag.C) !== 0 } = inputs;
  const returnAddress = (before.pc - 1) & 0xffff;
  debug.write(cpuPlace(STACK_PAGE | before.sp), [returnAddress >> 8]);
  debug.write(cpuPlace(STACK_PAGE | ((before.sp - 1) & 0xff)), [returnAddress & 0xff]);
  const p = (before.p & ~Flag.C) | (carry ? Flag.C : 0);
  setRegisters(debug, { pc: code.address, a, x, y, sp: (before.sp - 2) & 0xff, p });

  const start = machine.cycles;
  runner.runBackTo(before, `before ${routine} returned`);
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

/** Returns what undoes it. */
function mapBank(debug: Debugger, routine: string, { address, bank }: CodeAddress): () => void {
  const mapped = debug.machine.bankAt(address);
  if (banksAgree(bank, mapped)) return () => {};
  const register = debug.target.bankRegister?.(address);
  if (register === undefined) {
    throw new InputError(
      `${routine} is in bank ${bank}, but bank ${mapped} is mapped: run to code in its bank first`,
    );
  }
  const before = debug.machine.peek(register);
  debug.write(cpuPlace(register), [bank]);
  return () => debug.write(cpuPlace(register), [before]);
}

function setRegisters(debug: Debugger, registers: Registers): void {
  for (const [name, value] of Object.entries(registers))
    debug.setRegister(name as keyof Registers, value);
}
