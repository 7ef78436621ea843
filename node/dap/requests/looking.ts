/** The requests for the call stack, its variables and the sources. */

import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import { InputError } from "../../../web/emulator/errors.ts";
import { referenceTo } from "../addresses.ts";
import { THREAD } from "../editor.ts";
import { frameNumbered, framesOf } from "../frames.ts";
import type { Stage } from "../stage.ts";
import { chips, loops, registers } from "../variables/machine.ts";
import type { Group } from "../variables/references.ts";
import { ValueRows } from "../variables/values.ts";

export function threads(stage: Stage): Dap.ThreadsResponse["body"] {
  const cpu = stage.isLaunched ? stage.debuggee.debug.machine.description.cpu : "cpu";
  return { threads: [{ id: THREAD, name: cpu.toUpperCase() }] };
}

export function stackTrace(
  { debuggee: { debug }, editor, sources }: Stage,
  { startFrame = 0, levels }: Dap.StackTraceArguments,
): Dap.StackTraceResponse["body"] {
  const frames = framesOf(debug).map(({ name, point, depth }, index): Dap.StackFrame => {
    const place = sources.place(point.source);
    const isOwn = place && !debug.symbols.isFirmware(point.source!.file);
    return {
      id: index + 1,
      name,
      ...(place ? { ...place, column: editor.firstColumn } : { line: 0, column: 0 }),
      instructionPointerReference: depth === undefined ? undefined : referenceTo(point),
      presentationHint: isOwn ? "normal" : "subtle",
    };
  });
  const stackFrames = frames.slice(startFrame, levels ? startFrame + levels : undefined);
  return { stackFrames, totalFrames: frames.length };
}

export function scopes(
  { debuggee }: Stage,
  { frameId }: Dap.ScopesArguments,
): Dap.ScopesResponse["body"] {
  const { debug, references } = debuggee;
  const { depth, point } = frameNumbered(debug, frameId);
  const hasLocals = depth !== undefined && debug.values.functionAt(point) !== undefined;
  const loopRows = depth === undefined ? loops(debug) : [];
  const scope = (name: string, group: Group, more?: Partial<Dap.Scope>): Dap.Scope => ({
    name,
    variablesReference: references.add(group),
    expensive: false,
    ...more,
  });
  const all = [
    hasLocals &&
      scope("Locals", new ValueRows(debug, depth).locals, { presentationHint: "locals" }),
    scope("Globals", new ValueRows(debug, "none").globals),
    loopRows.length > 0 && scope("Loops", { rows: () => loopRows }),
    scope("Registers", registers(debug), { presentationHint: "registers" }),
    scope("Chips", chips(debug), { expensive: true }),
  ];
  return { scopes: all.filter((one) => one !== false) };
}

export function variables(
  { debuggee: { references } }: Stage,
  { variablesReference, filter, start = 0, count, format }: Dap.VariablesArguments,
): Dap.VariablesResponse["body"] {
  const group = references.group(variablesReference);
  const isArray = group.length !== undefined;
  if (filter === (isArray ? "named" : "indexed")) return { variables: [] };
  const end = count ? start + count : Infinity;
  const rows = group.rows(format?.hex === true, start, end);
  return {
    variables: (isArray ? rows : rows.slice(start, end)).map((row) => ({
      name: row.name,
      evaluateName: row.expression,
      ...references.describe(row),
    })),
  };
}

export function setVariable(
  { movable }: Stage,
  { variablesReference, name, value, format }: Dap.SetVariableArguments,
): Dap.SetVariableResponse["body"] {
  const row = movable.references.row(variablesReference, name, format?.hex);
  if (!row.set) throw new InputError(`${name} cannot be changed here`);
  const changed = row.set(value);
  movable.lookSoon();
  return movable.references.describe(changed);
}

export function loadedSources(stage: Stage): Dap.LoadedSourcesResponse["body"] {
  return { sources: stage.isLaunched ? stage.sources.all : [] };
}

export function source(stage: Stage, args: Dap.SourceArguments): Dap.SourceResponse["body"] {
  if (!stage.isLaunched) throw new InputError("no program has been launched");
  return { content: stage.sources.text({ sourceReference: args.sourceReference, ...args.source }) };
}
