/** The ways in which a front end's buttons and keys move the machine. */

import type { Debugger } from "../debugger.ts";
import type { Pause } from "../pause.ts";
import type { Task } from "../task.ts";

/** Whether the user is reading the interpreter's source as it runs a program. `file` is the source on show. */
export function showsInterpreter({ inspect, symbols, names }: Debugger, file?: string): boolean {
  const isInFirmware = symbols.isFirmware(symbols.lineAt(names.here)?.file ?? "");
  const isOnShow = file === undefined ? inspect.isCloseUp : symbols.isFirmware(file);
  return isInFirmware && isOnShow && inspect.programPlace() !== undefined;
}

/** `byLine` asks for source lines rather than instructions, where there is source. */
export const MOVES = {
  into: (debug, byLine) => (byLine ? debug.stepLine(false) : debug.step()),
  over: (debug, byLine) => (byLine ? debug.stepLine(true) : debug.stepOver()),
  out: (debug) => debug.stepOut(),
  backOver: (debug, byLine) => (byLine ? debug.backLine(true) : debug.backOver()),
  backOut: (debug) => debug.backOut(),
  scanline: (debug) => debug.stepScanline(),
  frame: (debug) => debug.stepFrame(),
  back: (debug, byLine) => (byLine ? debug.backLine() : debug.back()),
  backScanline: (debug) => debug.backScanline(),
  backFrame: (debug) => debug.backFrame(),
  reverse: (debug) => debug.reverse(),
  present: (debug) => debug.seek(debug.timeline.range.endCycle),
} satisfies Record<string, (debug: Debugger, byLine: boolean) => Task<Pause> | Pause>;

export type Move = keyof typeof MOVES;
