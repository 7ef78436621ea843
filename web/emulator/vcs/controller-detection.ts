/** Works out what a program expects in the two ports. */

import { Space } from "../../../abi/vcs.ts";
import type { Core } from "../core.ts";
import { vcsExports, type Wiring } from "./console.ts";
import type { ControllerKind, ControllerWiring } from "./controls.ts";
import type { VcsSetup } from "./setup.ts";

/** What is seen in fewer frames than this may be chance, such as a loop that clears memory. */
const CONVINCING_FRAMES = 8;

/** Timing a paddle takes a read every few lines. */
const PADDLE_READS = 16;
const SWACNT = 0x281;

function controllerUsed(core: Core, port: 0 | 1): ControllerKind {
  const { surveyedPotReads, surveyedDump, peek } = vcsExports(core);
  const reads = [surveyedPotReads(port * 2), surveyedPotReads(port * 2 + 1)];
  const drivesRows = ((peek(Space.Cpu, SWACNT) >> (port === 0 ? 4 : 0)) & 0x0f) === 0x0f;
  if (drivesRows && Math.min(...reads) > 0) return "keypad";
  return surveyedDump() && Math.max(...reads) >= PADDLE_READS ? "paddles" : "joystick";
}

function verdict(seen: ControllerKind[]): ControllerKind {
  const convincing = (kind: ControllerKind): boolean =>
    seen.filter((other) => other === kind).length >= CONVINCING_FRAMES;
  return (["keypad", "paddles"] as const).find(convincing) ?? "joystick";
}

/** What a survey has seen of the ports. */
export class ControllerClues {
  readonly seen: [ControllerKind[], ControllerKind[]] = [[], []];

  constructor(private readonly core: Core) {}

  /** The survey calls this after each frame. */
  noteFrame(): void {
    for (const port of [0, 1] as const) this.seen[port].push(controllerUsed(this.core, port));
  }
}

/** The controllers, if the setup leaves nothing about them to be found. */
export function chosenControllers({ controllers }: VcsSetup): ControllerWiring | undefined {
  return controllers && { controllers };
}

interface Evidence {
  core: Core;
  image: Uint8Array;
  board: Pick<Wiring, "scheme" | "tv">;
  setup: VcsSetup;
  clues: ControllerClues;
}

export function chooseControllers({ setup, clues }: Evidence): ControllerWiring {
  if (/driving controller/i.test(setup.name ?? "")) return { controllers: ["driving", "driving"] };
  return { controllers: [verdict(clues.seen[0]), verdict(clues.seen[1])] };
}
