/** The stack pointer passing from $00 to $FF in a push, or from $FF to $00 in a pull. */

import { Fault, FaultRecord, noteFault } from "../../check/faults";
import { cpu, Vector } from "../../cpu/state";
import { describeBytes, describeStruct } from "../../state";
import { isSystemCode } from "./basic-line";
import { STACK_SUSPECT, STACK_WRAP_STATE } from "./layout";
import { describePushers, findLeak, forgetPushers, notePusher } from "./stack-leak";
import { Suspect, SUSPECT_SIZE } from "./suspect";

/** The fault's `value` is the stack pointer before, and its `limit` how many bytes were moved. */
export const enum Wrap {
  Push,
  Interrupt,
  Pull,
  /** Another instruction wrapped the stack that this one filled. `limit` is how many bytes it left there. */
  Leak,
}

/** Since the last TXS or reset. */
@unmanaged
export class StackLaps {
  /** Wraps by pushing, less those by pulling. */
  laps: i32;
  fewestLaps: i32;
  hasOverflowed: bool;
}

const TXS = 0x9a;
const INTERRUPT_BYTES = 3;

const stack = changetype<StackLaps>(STACK_WRAP_STATE);
const lastOverflow = changetype<Suspect>(STACK_SUSPECT);

export function checkInstructionsStack(opcode: i32): void {
  if (opcode == TXS) return forget();
  const bytes = bytesPushed(opcode);
  if (bytes > 0) notePusher(bytes, !isSystemCode(cpu.pc));
  if (bytes > <i32>cpu.sp) overflow(Wrap.Push, bytes);
  else if (<i32>cpu.sp - bytes > 0xff) underflow(-bytes);
}

export function checkInterruptsStack(vector: i32): void {
  if (vector == Vector.Reset) return forget();
  notePusher(INTERRUPT_BYTES, false);
  if (INTERRUPT_BYTES > <i32>cpu.sp) overflow(Wrap.Interrupt, INTERRUPT_BYTES);
}

export function describeStackWraps(): void {
  describeStruct<StackLaps>("stackLaps", STACK_WRAP_STATE);
  describeBytes("lastOverflow", STACK_SUSPECT, SUSPECT_SIZE);
  describePushers();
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
  const isKnown = isBystander && stack.hasOverflowed;
  const leaked = findLeak(lastOverflow);
  if (leaked == 0 && !isKnown) lastOverflow.becomeThisStep();
  stack.hasOverflowed = true;
  detail(lastOverflow.blame(Fault.StackWrap), leaked > 0 ? Wrap.Leak : wrap, leaked || bytes);
}

/** Coming back over the edge is part of the wrap that has been reported, and so is going to and fro. */
function underflow(bytes: i32): void {
  if (--stack.laps >= stack.fewestLaps) return;
  stack.fewestLaps = stack.laps;
  detail(noteFault(Fault.StackWrap), Wrap.Pull, bytes);
}

function forget(): void {
  stack.laps = stack.fewestLaps = 0;
  stack.hasOverflowed = false;
  forgetPushers();
}

function detail(fault: FaultRecord | null, wrap: Wrap, bytes: i32): void {
  if (!fault) return;
  fault.variety = <u8>wrap;
  fault.value = cpu.sp;
  fault.limit = bytes;
}
