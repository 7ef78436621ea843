/** Which step pushed each byte of the stack, so that return addresses can be told from data. */

import { Opcode, Step } from "./trace";

export const MARK_SIZE: i32 = <i32>offsetof<StackMark>();

export const STACK_MARKS = memory.data(0x100 * MARK_SIZE, 8);

@unmanaged
export class StackMark {
  pc: u16;
  bank: i16;
  vector: u16;
  /** JSR or BRK for a call, RTS once a return has spent the byte, and PHA for any other write. */
  opcode: u8;
  /** 1 for the step's first push, and so on. 0 if the push was not seen. */
  ordinal: u8;
}

/** These are in the CPU's loop, so each stores two or three neighbouring fields at a time. */
export class Marks {
  /** Only the low byte of `slot` counts. */
  @inline static push(slot: i32, pc: i32, bank: i32, vector: i32, opcode: i32, ordinal: i32): void {
    const at = (slot & 0xff) * MARK_SIZE;
    store<i32>(at, pc | (bank << 16), STACK_MARKS + offsetof<StackMark>("pc"));
    store<i32>(
      at,
      vector | (opcode << 16) | (ordinal << 24),
      STACK_MARKS + offsetof<StackMark>("vector"),
    );
  }

  /** A return spends its address, which would look live again if TXS later lowered the stack. */
  @inline static spend(slot: i32): void {
    store<u16>(
      slot * MARK_SIZE,
      Opcode.Rts | (1 << 8),
      STACK_MARKS + offsetof<StackMark>("opcode"),
    );
  }
}

/** For any write to the stack's page. Only a call makes more than one. */
export function markStack(address: i32, step: Step): void {
  const opcode = isCall(step) ? step.opcode : Opcode.Pha;
  const ordinal = isCall(step) ? (<i32>step.sp - address + 1) & 0xff : 1;
  Marks.push(address, step.pc, step.bank, step.vector, opcode, ordinal);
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
