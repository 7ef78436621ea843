/** All that a panel can ask to be shown. Each view is plain data, and making it changes nothing. */

import type { Breakpoint } from "../breakpoints.ts";
import type { Debugger } from "../debugger.ts";
import type { DisassembledLine, Status } from "../inspector.ts";
import type { CodePoint } from "../names.ts";
import type { CodeAddress, Place } from "../place.ts";
import type { FrameChoice } from "../values/frames.ts";
import { orFailure } from "../values/view.ts";
import { eventsView } from "./events.ts";
import { viewersOf } from "./machines.ts";
import type { Settings, Sheet } from "./viewer.ts";

export interface MemoryView {
  space: string;
  start: number;
  bytes: Uint8Array;
  cycles: number;
}

/** The spaces' sizes differ from one machine to the next, so a request may overshoot. */
function memoryView({ machine }: Debugger, space: string, start: number, most: number): MemoryView {
  const size = machine.description.spaces.find(({ name }) => name === space)?.size ?? 0;
  const length = Math.min(most, size - start);
  const bytes = length > 0 ? machine.read(start, length, space) : new Uint8Array();
  return { space, start, bytes, cycles: machine.cycles };
}

function nameView({ names, target }: Debugger, place: Place): string {
  const seen = place.space === "cpu" ? names.mapped(place.address) : target.logical(place);
  return (seen && names.nameOf(seen, true)) ?? "";
}

function sheetView({ machine }: Debugger, title: string, settings: Settings): Sheet {
  const viewer = viewersOf(machine).viewers.find((candidate) => candidate.title === title);
  return viewer?.make(machine, settings) ?? { sections: [] };
}

/** Code that a program has built in RAM has no source but the line that reserved room for it. */
export function runningCode({ symbols }: Debugger, point: CodePoint): CodePoint {
  const { source } = point;
  const isData = source && !symbols.codeLines(source.file).includes(source.line);
  return isData ? { ...point, source: undefined } : point;
}

function statusView(debug: Debugger): Status {
  const status = debug.inspect.status();
  return { ...status, location: runningCode(debug, status.location) };
}

/** Where to show that the machine has stopped. In a library, the source is that of the call, and in BASIC its line. */
function stopView(debug: Debugger): { cycles: number; point: CodePoint; isAtPrompt?: boolean } {
  const { cycles, location } = statusView(debug);
  const line = debug.inspect.frontLine();
  if (line) return { cycles, point: { ...location, label: line.label, source: line.source } };
  const { source } = debug.inspect.callingLine() ?? location;
  return { cycles, point: { ...location, source }, isAtPrompt: debug.inspect.isAtPrompt };
}

/** One that was set by symbol or address belongs in a source's gutter too. */
function withSource({ symbols }: Debugger, breakpoint: Breakpoint): Breakpoint {
  const { on, source, ranges } = breakpoint;
  if (on !== "execute" || source || ranges.length === 0) return breakpoint;
  return { ...breakpoint, source: symbols.lineAt(ranges[0]) };
}

export const VIEWS = {
  status: statusView,
  stop: stopView,
  breakpoints: (debug: Debugger) =>
    debug.breakpoints.list().map((breakpoint) => withSource(debug, breakpoint)),
  disassembly: (
    debug: Debugger,
    from: CodeAddress,
    count: number,
    before: number,
  ): DisassembledLine[] => debug.inspect.disassemble(from, count, before),
  timedDisassembly: (debug: Debugger, from: CodeAddress, count: number, before: number) =>
    debug.inspect.timedDisassembly(from, count, before),
  lastRuns: (debug: Debugger, file: string) => debug.inspect.lastRuns(file),
  lines: ({ machine }: Debugger) => machine.peekFrame().lines,
  problems: ({ checks }: Debugger) => (checks.on ? checks.listAll() : null),
  stack: (debug: Debugger) => debug.inspect.callStack(),
  interpreted: (debug: Debugger) => debug.inspect.programPlace() ?? null,
  trace: (debug: Debugger, count: number) => debug.inspect.trace(count),
  watch: ({ values }: Debugger, text: string, choice: FrameChoice) =>
    orFailure(() => values.view(text, choice)),
  members: ({ values }: Debugger, text: string, choice: FrameChoice, most: number) =>
    values.members(text, choice, most),
  depth: ({ values }: Debugger, choice: FrameChoice) => values.depthOf(choice),
  locals: ({ values }: Debugger, choice: FrameChoice) => values.locals(choice),
  globals: ({ values }: Debugger, part: string, most: number) => values.globals(part, most),
  memory: memoryView,
  name: nameView,
  events: eventsView,
  sheet: sheetView,
};

export type ViewName = keyof typeof VIEWS;
export type ViewOf<N extends ViewName> = ReturnType<(typeof VIEWS)[N]>;
export type ViewArguments<N extends ViewName> =
  Parameters<(typeof VIEWS)[N]> extends [Debugger, ...infer Rest] ? Rest : never;
export type ViewRequest = { [N in ViewName]: [N, ...ViewArguments<N>] }[ViewName];

/** These read the probe's logs, so it stays on while they show. */
export const LOGGED_VIEWS: readonly ViewName[] = [
  "stack",
  "trace",
  "events",
  "timedDisassembly",
  "lastRuns",
];

export function makeView(debug: Debugger, [name, ...rest]: ViewRequest): unknown {
  return Reflect.apply(VIEWS[name], undefined, [debug, ...rest]);
}
