// The Harmony cartridge's microcontroller, NXP's LPC2103 or a larger relative: an ARM7TDMI, with the
// cartridge's ROM as its flash, the cartridge's RAM as its SRAM, and timers.
//
// Sources: processor.ts names those for the ARM. The registers that games use, and how much memory
// they expect, are as Stella's and Gopher2600's ARM emulations have them. The clocks' settings are
// those that the drivers in real games' images make.

import { describeStruct, setDefaults } from "../../state";
import { ARM_STATE } from "../layout";
import { defineForms } from "./forms";
import { describePeripherals, powerOnPeripherals } from "./peripherals";
import { arm, Arm } from "./state";

export { SRAM_START } from "./memory";
export { startTimer } from "./peripherals";
export { ArmProbe, NoArmProbe } from "./probe";
export { runArm } from "./processor";
export { arm, Arm, ARM_CLOCK_RATE, ArmFault, ArmStop } from "./state";

export function powerOnArm(): void {
  defineForms();
  setDefaults(arm);
  powerOnPeripherals();
}

export function describeArm(): void {
  describeStruct<Arm>("arm", ARM_STATE);
  describePeripherals();
}
