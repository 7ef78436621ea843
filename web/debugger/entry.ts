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
 * Goes to the first line of a BASIC program or to `main`, else to the first instruction, and failing both to the
 * first after reset. A breakpoint on the way stops it there.
 */
export function* toEntry(debug: Debugger): Task<Pause> {
  const { machine, timeline } = debug;
  if (timeline.range.startCycle > 0) throw new InputError("history does not go back to power-on");
  // Either leaves the CPU just after its reset sequence.
  let pause = machine.cycles === 0 ? yield* debug.step() : debug.seek(0);
  for (const landmark of landmarks(debug)) {
    if (pause !== DONE) break;
    const { cycles } = machine;
    const arrival = yield* reach(debug, landmark);
    if (!arrival) return debug.seek(cycles);
    pause = arrival;
  }
  return pause;
}

/** In order. Until the program is loaded, other code may run at `main`'s address. */
function landmarks(debug: Debugger): BreakpointSpec[] {
  if (debug.interpreter?.startsProgram) return [{ on: "line" }];
  return codeLandmarks(debug).map((at) => ({ on: "execute", at }));
}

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
