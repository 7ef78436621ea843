// The Harmony cartridge, and the Melody board on which its games are sold. It has no mapper: an ARM
// at 70 MHz watches the address lines, and answers each cycle in software. That program, the
// "driver", is the first 2K or 3K of the image. It also calls the game's own ARM code when asked.
//
// The driver is never run here. dpc-plus.ts and cdf.ts do what it does, and read its bytes only to
// learn its version. The game's code runs on ../../arm, from call.ts and hold.ts.
//
// Sources: disassemblies of the drivers in batari Basic (batari-Basic/batari-Basic), in Craig
// Daniels' template (Aganarr/CDFJplus-template) and in the games Draconian, Lady Bug Arcade and Turbo
// Arcade; the headers DPCplus.h and cdfjplus.h of the first two, for the names. The first CDF
// driver's addresses agree with CartCDF.cxx and Thumbulator.cxx in Stella (stella-emu/stella).

import { describeArm, powerOnArm } from "../../arm";
import { watchOperands } from "../../bus-state";
import { CARTRIDGE_SELECT } from "../window";
import { describeCdf, identifyCdf, powerOnCdf, replaceCdfOperand } from "./cdf";
import {
  describeDpcPlus,
  identifyDpcPlus,
  powerOnDpcPlus,
  replaceDpcPlusOperand,
} from "./dpc-plus";
import { describeMusic, powerOnMusic } from "./music";
import { describeShared, harmony, isDpcPlus } from "./state";

export { isCdfHotspot, mapCdf, observeCdf } from "./cdf";
export { isDpcPlusHotspot, mapDpcPlus, observeDpcPlus, peekDpcPlus } from "./dpc-plus";
export { holdCpu } from "./hold";
export { isDpcPlus, isHarmony, startArmFrame } from "./state";

export function powerOnHarmony(): void {
  powerOnArm();
  powerOnMusic();
  if (isDpcPlus()) powerOnDpcPlus();
  else powerOnCdf();
  rebuildHarmony();
}

export function rebuildHarmony(): void {
  if (isDpcPlus()) identifyDpcPlus();
  else identifyCdf();
  watchOperands(harmony.fastFetch);
}

export class FastFetch {
  /** What goes on the bus for the `operand` at `address`, straight after the byte `previous`. */
  @inline static replace(address: i32, previous: i32, operand: i32): i32 {
    if (!(address & CARTRIDGE_SELECT)) return operand;
    if (isDpcPlus()) return replaceDpcPlusOperand(previous, operand);
    return replaceCdfOperand(address, previous, operand);
  }
}

export function describeHarmony(): void {
  describeArm();
  describeShared();
  describeMusic();
  if (isDpcPlus()) describeDpcPlus();
  else describeCdf();
}
