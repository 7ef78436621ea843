/**
 * The checks' memory. It is laid out and named like the machine's state, and follows that into
 * snapshots and saved files, but only while the checks are on. web/emulator/checker.ts is the host's side.
 */

import { cpu } from "../cpu/state";
import { frames } from "../output/frames";
import { describeStruct, STATE_END } from "../state";

export const CHECKS_START: usize = STATE_END;
export const CHECKS_END: usize = ASC_MEMORY_BASE;

const STEP_STATE: usize = CHECKS_START;
export const CALLS_STATE: usize = STEP_STATE + 0x100;
export const FLOW_STATE: usize = CALLS_STATE + 0x300;
/** Where a machine's own checks keep their structs. */
export const RULES_STATE: usize = FLOW_STATE + 0xc00;
export const FAULTS_STATE: usize = RULES_STATE + 0x3000;
/** What is known of each byte of RAM. Its size depends on the machine, so it comes last. */
export const SHADOW_STATE: usize = FAULTS_STATE + 0x1a000;

export const NO_LINE: i32 = -1;

/** One run of an instruction, on which a fault can be blamed. */
@unmanaged
export class Site {
  cycle: f64;
  /** How many frames had been finished. */
  frame: i32;
  pc: u16;
  bank: i16;
  /** The line of an interpreted program for which it ran. */
  line: i32 = NO_LINE;

  @inline copy(other: Site): void {
    this.cycle = other.cycle;
    this.frame = other.frame;
    this.pc = other.pc;
    this.bank = other.bank;
    this.line = other.line;
  }
}

/** The step in progress, or between steps the last one. */
export const thisStep = changetype<Site>(STEP_STATE);

export function beginStep(bank: i32, line: i32 = NO_LINE): void {
  thisStep.cycle = <f64>cpu.cycle;
  thisStep.frame = frames.count;
  thisStep.pc = cpu.pc;
  thisStep.bank = <i16>bank;
  thisStep.line = line;
}

/** Leaves all but the shadow at 0. */
export function clearChecks(): void {
  memory.fill(CHECKS_START, 0, SHADOW_STATE - CHECKS_START);
}

export function describeStep(): void {
  describeStruct<Site>("step", STEP_STATE);
}
