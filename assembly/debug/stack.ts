/** Which step pushed each byte of the stack, so that return addresses can be told from data. */

import { Opcode, Step } from "./trace";

export const MARK_SIZE: i32 = <i32>offsetof<StackMark>();

export const STACK_MARKS = memory.data(0x100 * MARK_SIZE, 8);

@unmanaged
export class StackMark {
  pc: u16;
  bank: i16;
  vector: u16;
  opcode: u8;
  /** 1 for the step's first push, and so on. 0 if the push was not seen. */
  ordinal: u8;
}

/** Each takes a slot of the stack, of which only the low byte counts. */
export class Marks {
  @inline private static at(slot: i32): StackMark {
    return changetype<StackMark>(STACK_MARKS + (slot & 0xff) * MARK_SIZE);
  }

  @inline static push(slot: i32, step: Step, ordinal: i32): void {
    const mark = Marks.at(slot);
    mark.pc = step.pc;
    mark.bank = step.bank;
    mark.vector = step.vector;
    mark.opcode = <u8>step.opcode;
    mark.ordinal = <u8>ordinal;
  }

  /** A return spends its address, which would look live again if TXS later lowered the stack. */
  @inline static spend(slot: i32): void {
    const mark = Marks.at(slot);
    mark.opcode = <u8>Opcode.Rts;
    mark.ordinal = 1;
  }
}

/** For any write to the stack's page. Only a call makes more than one. */
export function markStack(address: i32, step: Step): void {
  Marks.push(address, step, isCall(step) ? (<i32>step.sp - address + 1) & 0xff : 1);
}

export function markSpent(step: Step, sp: i32): void {
  if (!isReturn(step, sp)) return;
  for (let slot = <i32>step.sp + 1; slot <= sp; slot++) Marks.spend(slot);
}

export function isCall(step: Step): bool {
  return step.opcode == Opcode.Jsr || step.opcode == Opcode.Brk;
}

/** Whether a step, which left the stack pointer at `sp`, was a return. The host's own are NOPs. */
export function isReturn(step: Step, sp: i32): bool {
  const opcode = step.opcode;
  return (
    (opcode == Opcode.Rts || opcode == Opcode.Rti || opcode == Opcode.Nop) && sp > <i32>step.sp
  );
}
