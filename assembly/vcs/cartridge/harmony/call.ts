// How a call begins and ends. While the ARM is busy it cannot answer the 6507, so it leaves $EA on
// the data lines, and the 6507 runs NOPs. Afterwards it hands the 6507 a JMP to where it left off.
// Here the 6507 is held for that long instead. hold.ts passes the time between.
//
// The driver's own cycles are counted from its instructions, by the ARM7TDMI's timings.

import { cpu, Halt, requestPoll } from "../../../cpu/state";
import { arm } from "../../arm";
import { armCycleAt, consoleCycleAt } from "./clock";
import { TICK_CYCLES } from "./music";
import { armFrame, harmony, Phase } from "./state";

/** The function that runs the game's code with the driver's interrupt on. 255 leaves it off. */
export const CALL_WITH_AUDIO = 254;

/** Where the game's code returns to. The place differs between drivers, but is ARM code in RAM. */
export const RETURN_ADDRESS: u32 = 0x40000590;
/** The top of 8K of RAM, less the 32 bytes of the chip's flash loader, and a word. */
export const USUAL_STACK: u32 = 0x40001fdc;

const ENTRY_CYCLES = 49;
const EXIT_CYCLES = 28;
const JMP_CYCLES = 3;

/** The 6507 is writing the function's number, in the last cycle of its instruction. */
function beginCall(): void {
  const start = cpu.cycle + 1;
  cpu.halt = u8(Halt.Held);
  requestPoll();
  harmony.oddNops = (start & 1) != 0;
  harmony.calledAt = arm.cycle = max(arm.cycle, armCycleAt(start));
  armFrame.calls++;
  spend(ENTRY_CYCLES);
}

/** Calls the game's Thumb code. */
export function callGame(entry: u32, stack: u32, feedsAudio: bool): void {
  beginCall();
  arm.sp = stack;
  arm.lr = RETURN_ADDRESS;
  arm.enter(entry);
  harmony.feedsAudio = feedsAudio;
  resumeGame();
}

/** Takes the time for a function of the driver's own, whose work is already done. */
export function callDriver(cycles: i32): void {
  beginCall();
  spend(cycles);
  returnFromCall();
}

export function resumeGame(): void {
  harmony.phase = u8(Phase.Running);
  harmony.interruptAt = (arm.cycle / TICK_CYCLES + 1) * TICK_CYCLES;
}

export function returnFromCall(): void {
  spend(EXIT_CYCLES);
  harmony.phase = u8(Phase.Returning);
  harmony.phaseEnd = nextInstruction() + JMP_CYCLES;
}

/** Counts cycles that the driver takes. */
export function spend(cycles: i64): void {
  arm.cycle += cycles;
  armFrame.cycles += u32(cycles);
}

/**
 * The first of the console's cycles on which the 6507 can fetch an opcode other than NOP. The driver
 * waits for the address to change, which it does as the second cycle of a NOP begins.
 */
export function nextInstruction(): i64 {
  const earliest = consoleCycleAt(arm.cycle) + 2;
  return earliest + ((earliest ^ i64(harmony.oddNops)) & 1);
}
