/** The fetchers, voices and ARM of a cartridge that has them. */

import type { Machine } from "../../../../emulator/machine.ts";
import type { Section, Viewer } from "../../viewer.ts";
import { cdfSections } from "./cdf.ts";
import { dpcPlusSections } from "./dpc-plus.ts";
import { dpcSections } from "./dpc.ts";

/** By the block of state that only such a cartridge has. */
const KINDS = Object.entries({ dpc: dpcSections, dpcPlus: dpcPlusSections, cdf: cdfSections });

function sectionsOf({ state }: Machine): ((machine: Machine) => Section[]) | undefined {
  return KINDS.find(([block]) => state.blocks.has(block))?.[1];
}

export const CARTRIDGE: Viewer = {
  title: "Cartridge",
  appliesTo: (machine) => sectionsOf(machine) !== undefined,
  make: (machine) => ({ sections: sectionsOf(machine)!(machine) }),
};
