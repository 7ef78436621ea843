/**
 * Where a step by BASIC's lines ends, in either direction. That is always before a statement: the
 * first of a line, or one in the middle of a line to which NEXT or RETURN has come back from another.
 */

import { InputError } from "../../emulator/errors.ts";
import type { Machine } from "../../emulator/machine.ts";
import type { Driver } from "../driver.ts";
import type { Stride } from "../interpreter.ts";
import { eitherMatcher, type Matcher } from "../matchers.ts";
import { WatchBuilder } from "../probe/watch-builder.ts";
import { stretchesBefore, trailOfWatch } from "../stretches.ts";
import type { Task } from "../task.ts";
import { Vector } from "./layout.ts";
import { vectorMatcher } from "./matchers.ts";
import { gosubs } from "./stack.ts";
import { armVector, currentLine, hasCrossed, isAtLineStart } from "./state.ts";

/** A line, at some depth of GOSUBs. */
interface Visit {
  line: number;
  depth: number;
}

interface Statement extends Visit {
  cycle: number;
  startsLine: boolean;
}

/** The one that is about to run, unless it was typed or lies deeper than `deepest`. */
function statementAhead(machine: Machine, deepest: number): Statement | undefined {
  const line = currentLine(machine);
  const depth = gosubs(machine).length;
  if (line === undefined || depth > deepest) return undefined;
  return { line, depth, cycle: machine.cycles, startsLine: isAtLineStart(machine) };
}

function endsStep(statement: Statement, before: Visit | undefined): boolean {
  return (
    statement.startsLine || statement.line !== before?.line || statement.depth !== before.depth
  );
}

/** With no `line` running, any statement will do. */
function deepestFor(machine: Machine, line: number | undefined, stride: Stride): number {
  const depth = line === undefined ? 0 : gosubs(machine).length;
  if (stride !== "out") return stride === "over" && line !== undefined ? depth : Infinity;
  if (depth === 0) throw new InputError("no GOSUB is in progress");
  return depth - 1;
}

/** For a step from the `line` that is running, or else from the prompt. */
export function stepMatcher(machine: Machine, line: number | undefined, stride: Stride): Matcher {
  const deepest = deepestFor(machine, line, stride);
  const from = line === undefined ? undefined : { line, depth: gosubs(machine).length };
  const arrival = vectorMatcher(machine, Vector.Statement, () => {
    const statement = statementAhead(machine, deepest);
    return statement !== undefined && endsStep(statement, from);
  });
  return eitherMatcher(
    arrival,
    vectorMatcher(machine, Vector.Prompt, () => from !== undefined),
  );
}

/** The latest instant at which a step forwards would have ended. A step out ends at the GOSUB. */
export function findStepBack(
  driver: Driver,
  line: number | undefined,
  stride: Stride,
): Task<number | undefined> {
  const deepest = deepestFor(driver.machine, line, stride);
  return findStatement(driver, deepest, stride === "out" ? () => true : endsStep);
}

function* findStatement(
  driver: Driver,
  deepest: number,
  isWanted: typeof endsStep,
): Task<number | undefined> {
  const { machine, timeline, target } = driver;
  const now = machine.cycles;
  const builder = new WatchBuilder(target);
  armVector(builder, Vector.Statement);
  const watch = builder.build();
  /** The earliest so far, which cannot be judged until the one before it is known. */
  let earliest: Statement | undefined;
  for (const [start, end] of stretchesBefore(timeline, now, trailOfWatch(target, watch))) {
    const statements: Statement[] = [];
    yield* driver.scan(start, end, watch, ({ hits }) => {
      if (machine.cycles >= now || !hasCrossed(machine, hits, Vector.Statement)) return;
      const statement = statementAhead(machine, deepest);
      if (statement) statements.push(statement);
    });
    if (earliest) statements.push(earliest);
    const found = statements.findLast((one, i) => isWanted(one, statements[i - 1] ?? one));
    if (found) return found.cycle;
    earliest = statements.at(0);
  }
  return earliest?.cycle;
}
