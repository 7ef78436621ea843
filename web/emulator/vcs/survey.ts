/** Learns about a cartridge by running it unseen for a second or so of its own time. */

import { Control } from "../../../abi/vcs.ts";
import type { Core } from "../core.ts";
import { powerOn, vcsExports } from "./console.ts";
import { ControllerClues } from "./controller-detection.ts";
import type { SchemeName } from "./schemes.ts";
import { TIMINGS } from "./standards.ts";

export interface Findings {
  scheme: SchemeName;
  /** Whether it kept sending VSYNC, which a program on the wrong board seldom does. */
  makesPicture: boolean;
  is50Hz: boolean;
  clues: ControllerClues;
}

const FRAMES = 60;
/** Some games read their controllers only once RESET has started them. */
const RESET_FROM = 25;
const RESET_UNTIL = 30;
/** What is seen in fewer frames than this may be chance. */
const CONVINCING_FRAMES = 8;

export function survey(core: Core, image: Uint8Array, scheme: SchemeName): Findings {
  const { input, surveyFrame } = vcsExports(core);
  powerOn(core, image, { scheme, tv: "ntsc", controllers: ["joystick", "joystick"] }, 0);

  const lengths: number[] = [];
  const clues = new ControllerClues(core);
  for (let frame = 0; frame < FRAMES; frame++) {
    input(Control.Reset, Number(frame >= RESET_FROM && frame < RESET_UNTIL));
    const lines = surveyFrame();
    if (lines > 0) lengths.push(lines);
    clues.noteFrame();
  }

  const median = lengths.sort((a, b) => a - b)[lengths.length >> 1] ?? 0;
  return {
    scheme,
    makesPicture: lengths.length >= CONVINCING_FRAMES,
    is50Hz: median > (TIMINGS.ntsc.lines + TIMINGS.pal.lines) / 2,
    clues,
  };
}
