// The ARM7TDMI, in the Thumb state for which games are compiled.
//
// An instruction takes the sequential, non-sequential and internal cycles that the data sheet gives
// it, at one clock each. The chip's flash adds wait states to some, so our count is a lower bound.
//
// The instructions are written once and inlined into two loops. The one on `DirectBus` is quick, and
// leaves each instruction that it declines to the one on `FullBus`, which gives the same results.
// Neither keeps anything from decoding, so code that changes needs no care.
//
// Sources: the chapter "THUMB Instruction Set" of ARM's ARM7TDMI data sheet, for the formats; Martin
// Korth's GBATEK, for the cycles, and for what this processor does with unaligned addresses and odd
// register lists.

import { DirectBus } from "./direct-bus";
import { Exchange, FullBus } from "./full-bus";
import { Instructions } from "./instructions";
import { abortInstruction, fetchMemory, isCode } from "./memory";
import { ArmProbe } from "./probe";
import { Cpu } from "./registers";
import { arm, ArmFault, ArmStop } from "./state";

/**
 * A loop is left this often. That keeps its count within 32 bits, and lets an engine that has just
 * optimised it change to the faster code.
 */
const LONGEST_STRETCH: u64 = 0x8000;

/** Runs whole instructions, and starts none at or after `untilCycle`. */
export function runArm<P extends ArmProbe>(untilCycle: i64): ArmStop {
  if (arm.fault != ArmFault.None) return ArmStop.Fault;
  Exchange.leftThumb = false;
  while (arm.cycle < untilCycle) {
    const cycles = i32(min(u64(untilCycle - arm.cycle), LONGEST_STRETCH));
    if (changetype<P>(0).isEnabled()) runFully<P>(cycles);
    else if (!runDirectly(cycles)) runFully<P>(1);

    if (Exchange.leftThumb) return ArmStop.ArmState;
    if (arm.fault != ArmFault.None) {
      arm.pc = arm.stoppedAt;
      return ArmStop.Fault;
    }
  }
  return ArmStop.Deadline;
}

/** Returns false if it stopped early, before an instruction that it cannot do. */
function runDirectly(cycles: i32): bool {
  const thumb = changetype<Instructions<DirectBus>>(0);
  const end = arm.cycle + cycles;
  Cpu.load(cycles);
  thumb.bus.open();
  while (i32(Cpu.pc) < i32(Cpu.limit)) thumb.execute(thumb.bus.fetch());
  Cpu.save();
  return arm.cycle >= end;
}

function runFully<P extends ArmProbe>(cycles: i32): void {
  const thumb = changetype<Instructions<FullBus<P>>>(0);
  Cpu.load(cycles);
  while (Cpu.left > 0 && arm.fault == ArmFault.None) {
    Cpu.savePlace();
    if (isCode(Cpu.pc)) thumb.execute(fetchMemory(Cpu.pc));
    else abortInstruction(ArmFault.Fetch, Cpu.pc);
  }
  Cpu.save();
}
