// The time for which a call holds the 6507. The ARM runs only as far as the console has, so a run
// can end, and a frame or a snapshot fall, anywhere within a call.

import { cpu, Halt, Run } from "../../../cpu/state";
import { arm, ARM_CLOCK_RATE, ArmFault, ArmProbe, ArmStop, runArm } from "../../arm";
import { writeTia } from "../../tia/registers";
import { Watch } from "../watch";
import { nextInstruction, resumeGame, RETURN_ADDRESS, returnFromCall, spend } from "./call";
import { cdfAmplitude, serveCdfCall } from "./cdf";
import { armCycleAt } from "./clock";
import { dpcPlusAmplitude } from "./dpc-plus";
import { armFrame, harmony, isDpcPlus, Phase } from "./state";

/** A Harmony would wait for ever. No game goes without a picture for nearly this long. */
export const LONGEST_CALL_SECONDS = 2;

const AUDV0 = 0x19;
/** The interrupt hands the 6507 a load of the amplitude, and a store of it to AUDV0. */
const AUDIO_STORE_CYCLES = 5;

/** Passes time until `Run.deadline`, or until the call lets the 6507 go. */
export function holdCpu<P extends ArmProbe>(): void {
  const watched = changetype<P>(0).isEnabled();
  if (watched) Watch.willHold();
  while (cpu.halt == Halt.Held && cpu.cycle < Run.deadline) {
    // A watchpoint ends the run, which it can do only between the console's cycles.
    passTime<P>(watched ? cpu.cycle + 1 : Run.deadline);
  }
}

function passTime<P extends ArmProbe>(until: i64): void {
  while (cpu.halt == Halt.Held && cpu.cycle < until) {
    if (harmony.phase == Phase.Running) runGame<P>(until);
    else awaitPhaseEnd(until);
  }
  if (cpu.halt == Halt.Stopped) cpu.cycle = until;
}

/** Runs the game's code up to the console's cycle `until`, or to the next thing that happens. */
function runGame<P extends ArmProbe>(until: i64): void {
  const givingUp = harmony.calledAt + i64(LONGEST_CALL_SECONDS) * ARM_CLOCK_RATE;
  const event = harmony.feedsAudio ? min(harmony.interruptAt, givingUp) : givingUp;
  const end = armCycleAt(until);
  const start = arm.cycle;
  const stop = runArm<P>(min(end, event));
  armFrame.cycles += u32(arm.cycle - start);

  if (stop == ArmStop.ArmState) enterDriver();
  else if (stop == ArmStop.Fault) cpu.halt = u8(Halt.Stopped);
  else if (end < event) cpu.cycle = until;
  else if (event == givingUp) crash(ArmFault.Runaway, arm.pc);
  else interrupt();
}

/** The game's code has left Thumb state, which it should do only to reach the driver. */
function enterDriver(): void {
  if (arm.pc == RETURN_ADDRESS) returnFromCall();
  else if (isDpcPlus() || !serveCdfCall()) crash(ArmFault.ArmState, arm.stoppedAt);
}

function crash(fault: ArmFault, instruction: u32): void {
  arm.raise(fault, arm.pc, instruction);
  cpu.halt = u8(Halt.Stopped);
}

/** The ARM does nothing else until the 6507 has made the store, which takes a tenth of its time. */
function interrupt(): void {
  harmony.phase = u8(Phase.Interrupted);
  harmony.phaseEnd = nextInstruction() + AUDIO_STORE_CYCLES;
  harmony.oddNops = (harmony.phaseEnd & 1) != 0;
  spend(armCycleAt(harmony.phaseEnd) - arm.cycle);
}

function awaitPhaseEnd(until: i64): void {
  cpu.cycle = max(cpu.cycle, min(until, harmony.phaseEnd));
  if (cpu.cycle < harmony.phaseEnd) return;
  if (harmony.phase == Phase.Interrupted) {
    writeTia(AUDV0, isDpcPlus() ? dpcPlusAmplitude() : cdfAmplitude(), cpu.cycle);
    resumeGame();
  } else {
    cpu.halt = u8(Halt.Running);
  }
}
