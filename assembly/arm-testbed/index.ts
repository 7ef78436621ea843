/** A cartridge's ARM with no console around it. */

import { describeRam, describeRom } from "../state";
import { describeArm, NoArmProbe, runArm } from "../vcs/arm";
import { ramAddress, romAddress } from "../vcs/cartridge/window";
import { Config } from "../vcs/config";

export { STATE_END, STATE_START } from "../state";
export { powerOnArm as powerOn } from "../vcs/arm";
export { configure } from "../vcs/config";

export function describeState(): void {
  describeArm();
  describeRam("sram", ramAddress(), Config.ramSize);
  describeRom("flash", romAddress(), Config.romSize);
}

export function run(untilCycle: f64): i32 {
  return runArm<NoArmProbe>(i64(untilCycle));
}
