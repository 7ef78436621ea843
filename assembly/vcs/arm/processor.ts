// The ARM7TDMI, in the Thumb state for which games are compiled.
//
// An instruction takes the sequential, non-sequential and internal cycles that the data sheet gives
// it, at one clock each. The chip's flash adds wait states to some, so our count is a lower bound.
//
// Nothing is kept from decoding, so code that changes needs no care. As with the 6507, the layers
// are classes only so that they can be generic and inlined into one loop for each probe.
//
// Sources: the chapter "THUMB Instruction Set" of ARM's ARM7TDMI data sheet, for the formats; Martin
// Korth's GBATEK, for what this processor does with unaligned addresses and odd register lists.

import { CARTRIDGE_MEMORY as SRAM } from "../layout";
import { Instructions } from "./instructions";
import { SRAM_START } from "./memory";
import { ArmProbe } from "./probe";
import { Cpu, undoAborted } from "./registers";
import { arm, ArmFault, ArmStop } from "./state";

/**
 * The loop is left this often. That keeps its count within 32 bits, and lets an engine that has
 * just optimised it change to the faster code.
 */
const LONGEST_STRETCH: i64 = 0x8000;
/** MOV R8, R8. */
const NOP: u32 = 0x46c0;

/** Runs whole instructions, and starts none at or after `untilCycle`. */
export function runArm<P extends ArmProbe>(untilCycle: i64): ArmStop {
  if (arm.fault != ArmFault.None) return ArmStop.Fault;
  Cpu.leftThumb = false;
  while (arm.cycle < untilCycle) {
    Cpu.deadline = arm.cycle + i64(min<u64>(untilCycle - arm.cycle, LONGEST_STRETCH));
    if (!changetype<Processor<P>>(0).run()) return ArmStop.Probe;
    if (Cpu.leftThumb) return ArmStop.ArmState;
    if (arm.fault != ArmFault.None) {
      undoAborted();
      return ArmStop.Fault;
    }
  }
  return ArmStop.Deadline;
}

@unmanaged
class Processor<P extends ArmProbe> extends Instructions<P> {
  /** Returns false if the probe stopped it. */
  run(): bool {
    Cpu.load();
    do {
      if (this.probe.isEnabled()) {
        Cpu.save();
        if (this.probe.stopsBefore()) return false;
      }
      this.execute(this.fetch());
    } while (--Cpu.left > 0);
    Cpu.save();
    return true;
  }

  @inline private fetch(): u32 {
    const address = Cpu.pc;
    Cpu.pc += 2;
    if (address < Cpu.flashSize) return load<u16>(Cpu.flash + address);
    if (address - SRAM_START < Cpu.sramSize) return load<u16>(address - SRAM_START, SRAM);
    this.fault(ArmFault.Fetch, address);
    return NOP;
  }
}
