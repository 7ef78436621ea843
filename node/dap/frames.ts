/** The call stack as an editor lists it: the CPU's calls, BASIC's GOSUBs, or the one above the other. */

import { addressText, type CodePoint, type Debugger } from "../../web/debugger/index.ts";
import type { FrameChoice } from "../../web/debugger/values/frames.ts";
import { runningCode } from "../../web/debugger/views/index.ts";
import { InputError } from "../../web/emulator/errors.ts";
import type { Debuggee } from "./debuggee.ts";

export interface Frame {
  name: string;
  point: CodePoint;
  /** How many of the CPU's calls out it is. A line of BASIC has none. */
  depth?: number;
}

/** The innermost comes first. A frame's id is its place here, counting from 1. */
export function framesOf(debug: Debugger): Frame[] {
  const program = debug.inspect.programPlace();
  if (!program) return machineFrames(debug);
  const gosubs = program.frames.filter(({ kind }) => kind === "gosub");
  const lines = [program.line, ...gosubs].map((point) => ({ name: point.label!, point }));
  return program.isInFront ? lines : [...machineFrames(debug), ...lines];
}

export function frameNumbered(debug: Debugger, id: number): Frame {
  const frame = framesOf(debug)[id - 1];
  if (!frame) throw new InputError(`there is no stack frame ${id} now`);
  return frame;
}

/** Whose locals an expression sees. While the machine runs, any frame that the editor names is long gone. */
export function choiceOf({ debug, isRunning }: Debuggee, frameId: number | undefined): FrameChoice {
  if (isRunning) return "none";
  return (frameId ? frameNumbered(debug, frameId).depth : undefined) ?? "nearest";
}

function machineFrames(debug: Debugger): Frame[] {
  const { names, inspect, symbols, values } = debug;
  const calls = [{ ...names.point(names.here), kind: "call" }, ...inspect.callStack()];
  return calls.map((call, depth) => {
    const routine = values.functionAt(call) ?? symbols.routineAt(call)?.name ?? addressText(call);
    const name = call.kind === "call" ? routine : `${routine} (${call.kind.toUpperCase()})`;
    return { name, point: runningCode(debug, call), depth };
  });
}
