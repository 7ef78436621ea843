/** Takes a machine from power-on to where a programmer would say that the program starts. */

import { InputError } from "../emulator/errors.ts";
import { definitionOf } from "../emulator/machines.ts";
import type { BreakpointSpec } from "./breakpoints.ts";
import type { Debugger } from "./debugger.ts";
import { dollar } from "./format.ts";
import { addressText } from "./names.ts";
import { DONE, type Pause } from "./pause.ts";
import { ANY_BANK } from "./place.ts";
import type { Task } from "./task.ts";

/** What cc65 calls C's `main`. */
const C_MAIN = "_main";
/** Several times what the official ROM takes to start and to load the largest program. */
const MOST_FRAMES = 600;

/**
 * Goes to `main`, else to the program's first instruction, else to its first line of BASIC, and failing
 * all those to the first instruction after reset. A breakpoint on the way stops it there.
 */
export function* toEntry(debug: Debugger): Task<Pause> {
  const { machine, timeline } = debug;
  if (timeline.range.startCycle > 0) throw new InputError("history does not go back to power-on");
  // Either leaves the CPU just after its reset sequence.
  let pause = machine.cycles === 0 ? yield* debug.step() : debug.seek(0);
  const inCode = codeLandmarks(debug).map((at): BreakpointSpec => ({ on: "execute", at }));
  const inBasic: BreakpointSpec[] = debug.interpreter?.startsProgram ? [{ on: "line" }] : [];
  const reset = machine.cycles;
  for (const route of [inCode, inBasic]) {
    if (pause === DONE && machine.cycles === reset) pause = yield* follow(debug, route);
  }
  return pause;
}

/** It stays at the last landmark that the program gets to. */
function* follow(debug: Debugger, route: readonly BreakpointSpec[]): Task<Pause> {
  for (const landmark of route) {
    const { cycles } = debug.machine;
    const arrival = yield* reach(debug, landmark);
    if (arrival !== DONE) return arrival ?? debug.seek(cycles);
  }
  return DONE;
}

/** In order. Until the program is loaded, other code may run at `main`'s address. */
function codeLandmarks({ machine: { setup }, symbols }: Debugger): string[] {
  const entry = definitionOf(setup).entryOf(setup);
  const main = symbols.isGlobal(C_MAIN) ? [C_MAIN] : [];
  if (!entry) return main;
  const { first, last, bank = ANY_BANK } = entry;
  return [`${addressText({ address: first, bank })}..${dollar(last)}`, ...main];
}

/** Gives nothing if the program does not get there. */
function* reach(debug: Debugger, landmark: BreakpointSpec): Task<Pause | undefined> {
  const { machine, names, breakpoints } = debug;
  if (landmark.at && names.code(landmark.at).ranges[0].address === machine.cpu.pc) return DONE;
  const lastFrame = machine.frames + MOST_FRAMES;
  const remove = breakpoints.addTemporary(landmark);
  try {
    const pause = yield* debug.stepFrame(MOST_FRAMES);
    const hasArrived = pause === DONE && machine.frames < lastFrame;
    return hasArrived || pause.reason === "breakpoint" ? pause : undefined;
  } finally {
    remove();
  }
}
