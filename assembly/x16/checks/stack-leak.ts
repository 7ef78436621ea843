/**
 * Which instruction filled the stack. A stack that grows by a little in each frame first wraps in
 * whatever goes deepest, such as the firmware's interrupt handler, and that is not the code to mend.
 */

import { thisStep } from "../../check/state";
import { cpu } from "../../cpu/state";
import { describeBytes } from "../../state";
import { STACK_PUSHERS } from "./layout";
import { Suspect } from "./suspect";

const STACK_SIZE = 0x100;
/** For each byte of the stack, the bank and address of the program's instruction that pushed it, or 0. */
const PUSHERS_SIZE = STACK_SIZE * sizeof<i32>();
/** An instruction with this many bytes on the stack has been running away. */
const RUNAWAY_BYTES = 32;

export function notePusher(bytes: i32, isProgram: bool): void {
  const pusher = isProgram ? thisPusher() : 0;
  for (let i = 0; i < bytes; i++) {
    store<i32>(STACK_PUSHERS + ((<i32>cpu.sp - i) & 0xff) * sizeof<i32>(), pusher);
  }
}

/**
 * If an instruction has been running away, and the one in progress has not, makes it the `suspect` as
 * of this step. Returns how many bytes it has on the stack, or else 0.
 */
export function findLeak(suspect: Suspect): i32 {
  if (bytesOf(thisPusher()) >= RUNAWAY_BYTES) return 0;
  let leak = 0;
  let most = 0;
  for (let i = 0; i < STACK_SIZE; i++) {
    const pusher = pusherAt(i);
    if (pusher == 0 || pusher == leak) continue;
    const bytes = bytesOf(pusher);
    if (bytes > most) leak = pusher;
    most = max(most, bytes);
  }
  if (most < RUNAWAY_BYTES) return 0;
  suspect.becomeCode(leak & 0xffff, leak >> 16);
  return most;
}

export function forgetPushers(): void {
  memory.fill(STACK_PUSHERS, 0, PUSHERS_SIZE);
}

export function describePushers(): void {
  describeBytes("stackPushers", STACK_PUSHERS, PUSHERS_SIZE);
}

function thisPusher(): i32 {
  return ((<i32>thisStep.bank) << 16) | thisStep.pc;
}

function pusherAt(index: i32): i32 {
  return load<i32>(STACK_PUSHERS + index * sizeof<i32>());
}

function bytesOf(pusher: i32): i32 {
  let bytes = 0;
  for (let i = 0; i < STACK_SIZE; i++) bytes += i32(pusherAt(i) == pusher);
  return bytes;
}
