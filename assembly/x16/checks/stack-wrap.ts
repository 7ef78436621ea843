/** The stack pointer passing from $00 to $FF in a push, or from $FF to $00 in a pull. */

import { Fault, noteFault } from "../../check/faults";
import { Site, thisStep } from "../../check/state";
import { cpu, Vector } from "../../cpu/state";
import { describeStruct } from "../../state";
import { isSystemCode } from "./basic-line";
import { STACK_WRAP_STATE } from "./layout";

/** The fault's `value` is the stack pointer before, and its `limit` how many bytes were moved. */
export const enum Wrap {
  Push,
  Interrupt,
  Pull,
}

/** Its `Site` is the latest wrap that was blamed. All of it holds only since the last TXS or reset. */
@unmanaged
export class StackLaps extends Site {
  /** Wraps by pushing, less those by pulling. */
  laps: i32;
  hasOverflowed: bool;
}

const TXS = 0x9a;
const INTERRUPT_BYTES = 3;

const stack = changetype<StackLaps>(STACK_WRAP_STATE);

export function checkInstructionsStack(opcode: i32): void {
  if (opcode == TXS) return forget();
  const bytes = bytesPushed(opcode);
  if (bytes > <i32>cpu.sp) overflow(Wrap.Push, bytes);
  else if (<i32>cpu.sp - bytes > 0xff) underflow(-bytes);
}

export function checkInterruptsStack(vector: i32): void {
  if (vector == Vector.Reset) forget();
  else if (INTERRUPT_BYTES > <i32>cpu.sp) overflow(Wrap.Interrupt, INTERRUPT_BYTES);
}

export function describeStackWraps(): void {
  describeStruct<StackLaps>("stackLaps", STACK_WRAP_STATE);
}

/** Pulls count as less than none. */
// prettier-ignore
function bytesPushed(opcode: i32): i32 {
  switch (opcode) {
    case 0x00: return INTERRUPT_BYTES; // BRK
    case 0x20: return 2; // JSR
    case 0x08: case 0x48: case 0x5a: case 0xda: return 1; // PHP, PHA, PHY, PHX
    case 0x28: case 0x68: case 0x7a: case 0xfa: return -1; // PLP, PLA, PLY, PLX
    case 0x60: return -2; // RTS
    case 0x40: return -INTERRUPT_BYTES; // RTI
    default: return 0;
  }
}

/** A stack that is running away wraps all over the interrupt handler too, which is still one fault. */
function overflow(wrap: Wrap, bytes: i32): void {
  if (stack.laps++ < 0) return;
  const isBystander = wrap == Wrap.Interrupt || isSystemCode(cpu.pc);
  if (!(isBystander && stack.hasOverflowed)) stack.copy(thisStep);
  stack.hasOverflowed = true;
  report(stack, wrap, bytes);
}

/** Coming back over the edge is part of the wrap that has been reported. */
function underflow(bytes: i32): void {
  if (stack.laps-- <= 0) report(thisStep, Wrap.Pull, bytes);
}

function forget(): void {
  stack.laps = 0;
  stack.hasOverflowed = false;
}

function report(site: Site, wrap: Wrap, bytes: i32): void {
  const fault = noteFault(Fault.StackWrap, site);
  if (!fault) return;
  fault.variety = <u8>wrap;
  fault.value = cpu.sp;
  fault.limit = bytes;
}
