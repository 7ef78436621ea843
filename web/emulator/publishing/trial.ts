/** Runs a game unseen for a few seconds, as its players will get it: on our firmware. */

import type { Assets } from "../assets.ts";
import { Stop } from "../core.ts";
import { describeCrash } from "../crash.ts";
import { createMachine } from "../create-machine.ts";
import type { Machine } from "../machine.ts";
import { definitionOf } from "../machines.ts";
import type { Setup } from "../setup.ts";

const TRIAL_FRAMES = 300;

export interface Trial {
  /** Paths on the drive. */
  read: ReadonlySet<string>;
  written: ReadonlySet<string>;
  /** What went wrong, if anything did. */
  failure?: string;
}

export async function tryOut(setup: Setup, assets: Assets): Promise<Trial> {
  const machine: Machine = await createMachine(setup, assets);
  const { board } = machine;
  for (let frame = 0; frame < TRIAL_FRAMES && !machine.crashed; frame++)
    if (machine.run() & Stop.Exit) break;
  const error = definitionOf(setup).endsAtPrompt?.(setup) && board.finishedCommand?.error;
  const failure = machine.crashed ? describeCrash(machine) : error || undefined;
  const where = board.fittings.hasOurFirmware ? " on the built-in firmware" : "";
  const files = board.media?.drive.files;
  return {
    read: new Set(files?.used),
    written: new Set(files?.changes.map(([path]) => path)),
    failure: failure && `the game stopped in a trial run${where}: ${failure}`,
  };
}
