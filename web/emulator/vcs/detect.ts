/** Decides whatever a setup leaves open: the mapper, the TV standard and the controllers. */

import type { Core } from "../core.ts";
import { knownCartridge, readCartridge } from "./cartridge.ts";
import type { Wiring } from "./console.ts";
import { chooseControllers, chosenControllers } from "./controller-detection.ts";
import type { SchemeName } from "./schemes.ts";
import type { VcsSetup } from "./setup.ts";
import { type Findings, survey } from "./survey.ts";

export interface Detected {
  /** The ROM, as the mapper wants it. */
  image: Uint8Array;
  wiring: Wiring;
  title: string | undefined;
}

/** Tries the likely schemes until one makes a picture. */
function bestTrial(core: Core, image: Uint8Array, schemes: SchemeName[]): Findings {
  const trials: Findings[] = [];
  for (const scheme of schemes) {
    const findings = survey(core, image, scheme);
    if (findings.makesPicture) return findings;
    trials.push(findings);
  }
  return trials[0];
}

/** Leaves the core in no state to run: power it on afterwards. */
export function detect(core: Core, setup: VcsSetup): Detected {
  const { image, schemes } = readCartridge(setup.image, setup.scheme);
  const known = knownCartridge(setup.image);
  const title = known?.title;
  const tv = setup.tv ?? known?.tv;
  const chosen = chosenControllers(setup);
  if (tv && chosen && schemes.length === 1) {
    return { image, wiring: { scheme: schemes[0], tv, ...chosen }, title };
  }
  const { scheme, is50Hz, clues } = bestTrial(core, image, schemes);
  const foundTv = is50Hz ? (/secam/i.test(setup.name ?? "") ? "secam" : "pal") : "ntsc";
  const board = { scheme, tv: tv ?? foundTv };
  const plugged = chosen ?? chooseControllers({ core, image, board, setup, clues });
  return { image, wiring: { ...board, ...plugged }, title };
}
