/** The latest steps, in a ring. The host also counts backwards through it to undo them. */

import { cpu } from "../cpu/state";
import { isUntraced, mailbox } from "./mailbox";

export const enum Opcode {
  Brk = 0x00,
  Jsr = 0x20,
  Rti = 0x40,
  Pha = 0x48,
  Rts = 0x60,
  Wai = 0xcb,
  Nop = 0xea,
}

export const TRACE_LENGTH: i32 = 0x10000;
export const STEP_SIZE: i32 = (<i32>offsetof<Step>() + 7) & ~7;
export const LONGEST_INSTRUCTION: u32 = 3;

export const TRACE = memory.data(TRACE_LENGTH * STEP_SIZE, 8);
/** Where the current step lies while the trace is empty. */
export const UNTRACED_STEP: usize = TRACE + (TRACE_LENGTH - 1) * STEP_SIZE;

/** The CPU as a step began, and the last data access that the step made. */
@unmanaged
export class Step {
  cycle: f64;
  pc: u16;
  bank: i16;
  /** 0 for an instruction. */
  vector: u16;
  address: u16;
  a: u8;
  x: u8;
  y: u8;
  sp: u8;
  p: u8;
  /** A `Hit`, or 0 if there was no data access. */
  access: u8;
  value: u8;
  /** The instruction's bytes, first lowest. */
  code: u32;
  /** The cycle of the scanline at which the step before had finished. */
  dueAt: u8;
  /** That at which the opcode was fetched, which is another if RDY held the CPU in between. */
  fetchedAt: u8;
  /** A cartridge gave the CPU another operand, which is in `code`, than the one in its ROM. */
  isReplaced: bool;
  /** The first byte of the one in its ROM. */
  romOperand: u8;

  @inline get opcode(): i32 {
    return this.code & 0xff;
  }

  /** Keeps a byte that was read if it is part of the instruction. */
  @inline noteCode(address: i32, value: i32): void {
    const offset = <u32>(address - <i32>this.pc);
    if (offset >= LONGEST_INSTRUCTION) return;
    store<u8>(changetype<usize>(this) + offset, value, offsetof<Step>("code"));
  }
}

export function currentStep(): Step {
  return changetype<Step>(TRACE + ((mailbox.stepCount - 1) & (TRACE_LENGTH - 1)) * STEP_SIZE);
}

/** Empties the trace and the log of events, but keeps the current step. */
export function clearTrace(): void {
  memory.copy(UNTRACED_STEP, changetype<usize>(currentStep()), STEP_SIZE);
  mailbox.stepCount = mailbox.eventCount = 0;
}

/** An interrupt is a forced BRK, and a call that the host serves fetches nothing, so is a NOP. */
export function traceStep(bank: i32, vector: i32, lineCycle: i32): void {
  if (!isUntraced()) mailbox.stepCount++;
  const step = currentStep();
  step.cycle = <f64>cpu.cycle;
  step.pc = cpu.pc;
  step.bank = <i16>bank;
  step.vector = <u16>vector;
  step.a = cpu.a;
  step.x = cpu.x;
  step.y = cpu.y;
  step.sp = cpu.sp;
  step.p = cpu.p;
  step.access = 0;
  step.isReplaced = false;
  step.code = vector ? Opcode.Brk : Opcode.Nop;
  step.dueAt = step.fetchedAt = <u8>lineCycle;
}
