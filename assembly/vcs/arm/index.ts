// The Harmony cartridge's microcontroller: an ARM7TDMI with flash, SRAM and timers.

import { describeStruct } from "../../state";
import { ARM_STATE } from "../layout";
import { ArmProbe } from "./probe";
import { arm, Arm, ArmFault, ArmStop } from "./state";

export { ArmProbe, NoArmProbe } from "./probe";
export { arm, Arm, ARM_CLOCK_RATE, ArmFault, ArmStop } from "./state";

export const SRAM_START: u32 = 0x40000000;

export function powerOnArm(): void {
  memory.fill(ARM_STATE, 0, offsetof<Arm>());
}

/** Call this at power-on, and after the state is replaced. */
export function refreshArm(): void {}

export function describeArm(): void {
  describeStruct<Arm>("arm", ARM_STATE);
}

/** Runs whole instructions, and starts none at or after `untilCycle`. */
export function runArm<P extends ArmProbe>(untilCycle: i64): ArmStop {
  if (arm.cycle >= untilCycle) return ArmStop.Deadline;
  if (changetype<P>(0).stopsBefore()) return ArmStop.Probe;
  arm.raise(ArmFault.Undefined, arm.pc, arm.pc);
  return ArmStop.Fault;
}
