/** Learns about a cartridge by running it unseen for a second or so of its own time. */

import { Button, Control, Figure } from "../../../../abi/vcs.ts";
import type { Core } from "../../core.ts";
import { powerOn, vcsExports } from "../console.ts";
import { socketControl } from "../control-numbers.ts";
import { romFor, type SchemeName } from "../schemes.ts";
import { ControllerClues, CONVINCING_FRAMES } from "./controllers/clues.ts";
import { Trace } from "./trace.ts";

export interface Findings {
  scheme: SchemeName;
  /** The median length of its frames, or nothing if it sent too few VSYNCs to make a picture. */
  lines: number | undefined;
  /** Whether it was still sending VSYNC towards the end. */
  isSteady: boolean;
  trace: Trace;
  /** Whether the trace follows the program to the end. */
  isFollowed: boolean;
  clues: ControllerClues;
}

export interface SurveyOptions {
  /** Follows every instruction, which is slower. Otherwise the trace has only the writes to ROM. */
  follows?: boolean;
  /** Asked now and then, once the program has switched banks. If so, it is followed no further. */
  isSettled?: (trace: Trace) => boolean;
  /** Asked after each round. A survey that has seen too little goes on for a few more. */
  hasSeenEnough?: (trace: Trace, hasPicture: boolean) => boolean;
}

const ROUND_FRAMES = 60;
const MOST_ROUNDS = 5;
/** When to ask if the scheme is settled: after the first few frames, and after each press. */
const REVIEW_FRAMES = [4, 12, 32, 48];

/** A few games run through a register now and then, but one that keeps at it is lost. */
const LOST_FETCHES = 2000;

const PRESS_FRAMES = 5;
/**
 * When each button goes down, and again in each later round. Many games stay in one bank and leave
 * their controllers alone until they are started.
 */
const PRESSES: [control: number, frame: number][] = [
  [Control.Reset, 25],
  [socketControl(0, Button.Fire), 40],
  [Control.Select, 70],
  [socketControl(0, Button.Right), 110],
  [socketControl(0, Button.Down), 170],
];

export function survey(
  core: Core,
  image: Uint8Array,
  scheme: SchemeName,
  { follows = false, isSettled, hasSeenEnough = () => true }: SurveyOptions = {},
): Findings {
  const { input, startTrace, surveyFrame, tracedFigure } = vcsExports(core);
  const rom = romFor(scheme, image);
  powerOn(core, rom, { scheme, tv: "ntsc", controllers: ["joystick", "joystick"] }, 0);
  startTrace();

  const lengths: number[] = [];
  const clues = new ControllerClues(core);
  const hasEnded = (): boolean =>
    tracedFigure(Figure.IsJammed) !== 0 ||
    tracedFigure(Figure.IsSpinning) !== 0 ||
    tracedFigure(Figure.WildFetches) > LOST_FETCHES;

  let isFollowed = follows;
  function keepsFollowing(): boolean {
    const isDue = REVIEW_FRAMES.includes(lengths.length) && tracedFigure(Figure.Switches) > 0;
    if (isFollowed && isDue && isSettled?.(new Trace(core))) isFollowed = false;
    return isFollowed;
  }

  function runRound(): Trace {
    do {
      const frame = lengths.length;
      for (const [control, first] of PRESSES) {
        const isDown = frame >= first && (frame - first) % ROUND_FRAMES < PRESS_FRAMES;
        input(control, Number(isDown));
      }
      lengths.push(surveyFrame(keepsFollowing()));
      if (frame < ROUND_FRAMES) clues.noteFrame();
    } while (lengths.length % ROUND_FRAMES !== 0 && !hasEnded());
    return new Trace(core);
  }

  let trace = runRound();
  let lines = medianLength(lengths);
  for (let round = 1; round < MOST_ROUNDS && !hasEnded(); round++) {
    if (hasSeenEnough(trace, lines !== undefined)) break;
    trace = runRound();
    lines ??= medianLength(lengths);
  }
  const isSteady = !hasEnded() && lengths.slice(-CONVINCING_FRAMES).some((length) => length > 0);
  return { scheme, lines, isSteady, trace, isFollowed, clues };
}

/** A frame that did not end with a VSYNC has a length of 0. */
function medianLength(lengths: number[]): number | undefined {
  const synced = lengths.filter((length) => length > 0).sort((a, b) => a - b);
  return synced.length >= CONVINCING_FRAMES ? synced[synced.length >> 1] : undefined;
}
