/** The requests for each kind of breakpoint. */

import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import { orComplaint } from "../../../web/debugger/complaint.ts";
import { addressText, type Debugger, type Range } from "../../../web/debugger/index.ts";
import { rangeText } from "../../../web/debugger/names.ts";
import { withoutFormat } from "../../../web/debugger/values/formats.ts";
import { InputError } from "../../../web/emulator/errors.ts";
import { placeOf } from "../addresses.ts";
import { exceptionOf, specOfFilter } from "../breakpoints/exceptions.ts";
import { sourceGroup, type Wish, wishKey } from "../breakpoints/ledger.ts";
import { termsOf } from "../breakpoints/terms.ts";
import { choiceOf } from "../frames.ts";
import type { Stage } from "../stage.ts";
import type { Row } from "../variables/references.ts";
import { ValueRows } from "../variables/values.ts";

type Answer = Dap.SetBreakpointsResponse["body"];
type DataInfo = Dap.DataBreakpointInfoResponse["body"];

const TRIGGERS = { read: "read", write: "write", readWrite: "access" } as const;
const ACCESS_TYPES = Object.keys(TRIGGERS) as Dap.DataBreakpointAccessType[];

export function setBreakpoints(stage: Stage, args: Dap.SetBreakpointsArguments): Answer {
  const { editor, sources } = stage;
  const { source, lines = [], breakpoints = lines.map((line) => ({ line })) } = args;
  const identity = sources.identify(source);
  const wishes = breakpoints.map((given: Dap.SourceBreakpoint): Wish => ({
    key: wishKey(given.line, given),
    place: { source, line: given.line },
    spec: () => {
      const at = `"${sources.fileOf(identity)}":${editor.ourLine(given.line)}`;
      return { on: "execute", at, ...termsOf(given) };
    },
  }));
  return { breakpoints: stage.breakpoints.set(sourceGroup(identity), wishes) };
}

export function breakpointLocations(
  stage: Stage,
  { source, line, endLine = line }: Dap.BreakpointLocationsArguments,
): Dap.BreakpointLocationsResponse["body"] {
  const { editor, sources } = stage;
  const lines = orComplaint(() =>
    stage.debuggee.debug.symbols.codeLines(sources.fileOf(sources.identify(source))),
  );
  const theirs = typeof lines === "string" ? [] : lines.map((ours) => editor.theirLine(ours));
  return {
    breakpoints: theirs.filter((at) => at >= line && at <= endLine).map((at) => ({ line: at })),
  };
}

export function setFunctionBreakpoints(
  stage: Stage,
  args: Dap.SetFunctionBreakpointsArguments,
): Answer {
  const wishes = args.breakpoints.map((given): Wish => ({
    key: wishKey(given.name, given),
    reason: "function breakpoint",
    spec: () => ({ on: "execute", at: given.name, ...termsOf(given) }),
  }));
  return { breakpoints: stage.breakpoints.set("functions", wishes) };
}

export function setInstructionBreakpoints(
  stage: Stage,
  args: Dap.SetInstructionBreakpointsArguments,
): Answer {
  const wishes = args.breakpoints.map((given): Wish => ({
    key: wishKey([given.instructionReference, given.offset], given),
    reason: "instruction breakpoint",
    spec: (debug) => {
      const at = addressText(placeOf(debug, given.instructionReference, given.offset));
      return { on: "execute", at, ...termsOf(given) };
    },
  }));
  return { breakpoints: stage.breakpoints.set("instructions", wishes) };
}

/** A `dataId` is what the console's `watch` would be given. */
export function dataBreakpointInfo(
  { debuggee }: Stage,
  args: Dap.DataBreakpointInfoArguments,
): DataInfo {
  const { debug, references } = debuggee;
  const { name, variablesReference, asAddress, bytes } = args;
  const find = (): Row =>
    variablesReference
      ? references.row(variablesReference, name)
      : new ValueRows(debug, choiceOf(debuggee, args.frameId)).evaluate(name);
  const info = orComplaint(() => {
    if (!asAddress) return infoOnRow(debug, find(), bytes);
    return infoOnBytes(debug, { ...placeOf(debug, name), length: bytes ?? 1, explicit: true });
  });
  return typeof info === "string" ? { dataId: null, description: info } : info;
}

function infoOnBytes({ names }: Debugger, range: Range): DataInfo {
  const dataId = rangeText(names.checked(range));
  return { dataId, description: dataId, accessTypes: ACCESS_TYPES, canPersist: true };
}

function infoOnRow(debug: Debugger, { name, expression, range }: Row, bytes?: number): DataInfo {
  const text = withoutFormat(expression ?? "");
  const followed = text ? debug.values.followed(text) : undefined;
  if (followed)
    return { dataId: followed.name, description: text, accessTypes: ["write"], canPersist: true };
  if (!range)
    throw new InputError(`${name} is not in memory, so a data breakpoint cannot watch it`);
  if (!text || bytes) return infoOnBytes(debug, { ...range, length: bytes ?? range.length });
  // A local's bytes stay watched after its function has returned, so the description says which they are.
  const dataId = debug.values.lastingName(text, range);
  const canPersist = dataId === text;
  const description = canPersist ? text : `${text} (${rangeText(range)})`;
  return { dataId, description, accessTypes: ACCESS_TYPES, canPersist };
}

export function setDataBreakpoints(stage: Stage, args: Dap.SetDataBreakpointsArguments): Answer {
  const wishes = args.breakpoints.map(({ dataId, accessType = "write", ...terms }): Wish => ({
    key: wishKey([dataId, accessType], terms),
    spec: () => {
      if (!ACCESS_TYPES.includes(accessType))
        throw new InputError(`the kinds of access are ${ACCESS_TYPES.join(", ")}`);
      return { on: TRIGGERS[accessType], at: dataId, whole: true, ...termsOf(terms) };
    },
  }));
  return { breakpoints: stage.breakpoints.set("data", wishes) };
}

export function setExceptionBreakpoints(
  stage: Stage,
  { filters = [], filterOptions = [] }: Dap.SetExceptionBreakpointsArguments,
): Answer {
  const chosen = [...filters.map((filterId) => ({ filterId })), ...filterOptions];
  const wishes = chosen.map(({ filterId, ...terms }): Wish => ({
    key: wishKey(filterId, terms),
    spec: () => ({ ...specOfFilter(filterId), ...termsOf(terms) }),
  }));
  const breakpoints = stage.breakpoints.set("exceptions", wishes);
  if (stage.isLaunched) void stage.debuggee.faults.followBreakpoints();
  return { breakpoints };
}

export function exceptionInfo({ debuggee }: Stage): Dap.ExceptionInfoResponse["body"] {
  const exception = debuggee.lastPause && exceptionOf(debuggee.lastPause);
  if (!exception) throw new InputError("the program has not stopped at an exception");
  return { ...exception, breakMode: "always" };
}
