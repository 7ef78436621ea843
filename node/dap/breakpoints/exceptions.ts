/** The faults that an editor shows as exceptions, and the filters with which it chooses among them. */

import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import { CHECK_KINDS } from "../../../web/debugger/checks/kinds.ts";
import { pointText } from "../../../web/debugger/console/text.ts";
import { type BreakpointSpec, type Pause, pauseText } from "../../../web/debugger/index.ts";
import { InputError } from "../../../web/emulator/errors.ts";

interface Filter extends Dap.ExceptionBreakpointsFilter {
  spec: BreakpointSpec;
}

const BASIC_ERROR = "basic-error";
const BRK = "brk";

const FILTERS: Filter[] = [
  {
    filter: "checks",
    label: "All checks",
    description:
      "Stops the first time that an instruction does what would go wrong on real hardware",
    spec: { on: "check" },
  },
  ...CHECK_KINDS.map((kind): Filter => ({
    filter: kind,
    label: `Check: ${kind}`,
    spec: { on: "check", at: kind },
  })),
  {
    filter: BASIC_ERROR,
    label: "BASIC errors",
    description: "Stops at the line, before BASIC prints the error",
    default: true,
    spec: { on: "error" },
  },
  { filter: BRK, label: "BRK", description: "Stops before a BRK instruction", spec: { on: "brk" } },
];

export const EXCEPTION_FILTERS: Dap.ExceptionBreakpointsFilter[] = FILTERS.map(
  ({ spec: _spec, ...filter }) => ({ default: false, supportsCondition: true, ...filter }),
);

export function specOfFilter(id: string): BreakpointSpec {
  const found = FILTERS.find(({ filter }) => filter === id);
  if (!found) throw new InputError(`there is no exception filter "${id}"`);
  return found.spec;
}

/** A CPU that has stopped cannot go on, so that needs no filter. */
export function exceptionOf(
  pause: Pause,
): { exceptionId: string; description: string } | undefined {
  if (pause.reason === "halted")
    return { exceptionId: "cpu-stopped", description: pauseText(pause) };
  if (pause.reason !== "breakpoint") return undefined;
  if (pause.problem) {
    const { problem, hit } = pause;
    // The sentence is about the instruction that is to blame, which may have run well before.
    const blamed = problem.cycle < hit.stepCycle ? `At ${pointText(problem)}: ` : "";
    return { exceptionId: problem.kind, description: blamed + problem.message };
  }
  const { on, cause = "" } = pause.breakpoint;
  if (on === "brk") return { exceptionId: BRK, description: "The CPU has come to a BRK" };
  return on === "error" ? { exceptionId: BASIC_ERROR, description: cause } : undefined;
}
