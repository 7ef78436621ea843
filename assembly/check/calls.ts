/** The calls that led to the step in progress, by which a fault in a library finds the user's line. */

import { cpu } from "../cpu/state";
import { describeBytes, describeStruct } from "../state";
import { CALLS_STATE, thisStep } from "./state";

/** A JSR. No program has one at address 0, so that stands for none. */
@unmanaged
export class Call {
  pc: u16;
  bank: i16;
}

export const CALL_SIZE: i32 = <i32>offsetof<Call>();
/** A chain is this many calls in a row, the innermost first. It reaches out of cc65's `printf`. */
export const CHAIN_LENGTH: i32 = 8;
export const CHAIN_SIZE: i32 = CHAIN_LENGTH * CALL_SIZE;

/** Each takes two bytes of the CPU's stack. */
const MOST_OPEN: i32 = 0x80;

@unmanaged
class OpenCalls {
  depth: u8;
}

const open = changetype<OpenCalls>(CALLS_STATE);
const CALLS: usize = CALLS_STATE + 8;
/** For each, the stack pointer as it was before, and will be after. */
const LEVELS: usize = CALLS + MOST_OPEN * CALL_SIZE;

export class Calls {
  /** Comes before each step. It goes by the stack pointer, as not every call ends in an RTS. */
  @inline static unwind(): void {
    while (open.depth > 0 && cpu.sp >= load<u8>(<i32>open.depth - 1, LEVELS)) open.depth--;
  }

  static enter(): void {
    push(thisStep.pc, thisStep.bank);
  }

  /** A handler was not called by the code that it came upon, so chains end here. */
  static interrupt(): void {
    push(0, 0);
  }

  static writeChain(chain: usize): void {
    memory.fill(chain, 0, CHAIN_SIZE);
    const depth: i32 = open.depth;
    for (let i = 0; i < min(depth, CHAIN_LENGTH); i++) {
      const call = callAt(depth - 1 - i);
      if (call.pc == 0) return;
      memory.copy(chain + i * CALL_SIZE, changetype<usize>(call), CALL_SIZE);
    }
  }
}

export function describeCalls(): void {
  describeStruct<OpenCalls>("openCalls", CALLS_STATE);
  describeBytes("calls", CALLS, MOST_OPEN * CALL_SIZE);
  describeBytes("callLevels", LEVELS, MOST_OPEN);
}

function push(pc: u16, bank: i16): void {
  const depth: i32 = open.depth;
  if (depth >= MOST_OPEN) return;
  const call = callAt(depth);
  call.pc = pc;
  call.bank = bank;
  store<u8>(depth, cpu.sp, LEVELS);
  open.depth++;
}

function callAt(index: i32): Call {
  return changetype<Call>(CALLS + index * CALL_SIZE);
}
