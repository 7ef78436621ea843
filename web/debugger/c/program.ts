/** The C in a program: what its sources declare, joined to where the linker put it. */

import type { Unit } from "./unit.ts";

export interface CProgram {
  units: Unit[];
}
