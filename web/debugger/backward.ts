/** Searches of the past. Each replays ever earlier stretches of history until one has an answer. */

import { TRACE_LENGTH } from "../../abi/probe.ts";
import type { Machine } from "../emulator/machine.ts";
import type { Timeline } from "../emulator/timeline/index.ts";
import { type Breakpoint, type Breakpoints, isInterpreted } from "./breakpoints.ts";
import { instantOfFault } from "./checks/instant.ts";
import { type Driver, isAhead } from "./driver.ts";
import { BRK, JSR, NOP, RTI, RTS } from "./language/instruction-set.ts";
import { LineStep, type Position, sameVisit, type Visit } from "./line-steps.ts";
import type { Pause } from "./pause.ts";
import type { Hit, Step } from "./probe/records.ts";
import type { Symbols } from "./symbols/symbols.ts";
import type { Task } from "./task.ts";

/** Beyond this many frames, a stretch starts at a keyframe, which costs nothing to reach. */
const LONGEST_SHORT_STRETCH = 8;

/** Stretches of history that end at `before`, the latest first. The answer is usually near. */
export function* stretchesBefore(timeline: Timeline, before: number): Generator<[number, number]> {
  for (let end = before, frames = 1; end > timeline.range.startCycle; frames *= 2) {
    const start =
      frames > LONGEST_SHORT_STRETCH
        ? timeline.keyframeBefore(end - 1)
        : timeline.cycleOfFrame(timeline.frameAt(end - 1) - frames + 1);
    yield [start, end];
    end = start;
  }
}

/** Fills the trace with ever earlier stretches that end at `before`, until `pick` finds a step in it. */
function* searchTrace(
  driver: Driver,
  before: number,
  pick: () => Step | undefined,
): Task<Step | undefined> {
  const { timeline, probe } = driver;
  for (let end = before; end > timeline.range.startCycle;) {
    const start = timeline.cycleOfFrame(timeline.frameAt(end - 1));
    yield* driver.replay(start, end, driver.plainWatch);
    const found = pick();
    if (found) return found;
    // A frame can have more steps than the trace holds.
    end = probe.stepCount === TRACE_LENGTH ? probe.step(TRACE_LENGTH - 1).cycle : start;
  }
  return undefined;
}

/** Shows `matches` each step before a cycle, the latest first, and returns the first that it accepts. */
function latestStep(
  driver: Driver,
  before: number,
  matches: (step: Step) => boolean,
): Task<Step | undefined> {
  const { probe } = driver;
  return searchTrace(driver, before, () => {
    for (let age = 0; age < probe.stepCount; age++) {
      const step = probe.step(age);
      if (matches(step)) return step;
    }
    return undefined;
  });
}

/** The instant `count` steps ago, unless history is shorter than that. */
export function* findStepsBack(driver: Driver, count: number): Task<number | undefined> {
  const { machine, probe } = driver;
  if (driver.logs.areCurrent && count <= probe.stepCount) return probe.step(count - 1).cycle;
  let remaining = count;
  const step = yield* searchTrace(driver, machine.cycles, () => {
    if (remaining <= probe.stepCount) return probe.step(remaining - 1);
    remaining -= probe.stepCount;
    return undefined;
  });
  return step?.cycle;
}

/** An interrupt counts as a call. */
function isCall({ vector, code }: Step): boolean {
  return vector !== 0 || code[0] === JSR || code[0] === BRK;
}

/** Where the host stands in for a KERNAL routine, the trace shows its return as a NOP. */
function isReturn(step: Step, spAfter: number): boolean {
  return [RTS, RTI, NOP].includes(step.code[0]) && spAfter > step.sp;
}

/** The instant of the latest call that was made with the stack pointer at `sp`. */
export function* findCall(driver: Driver, sp: number): Task<number | undefined> {
  const { cycles } = driver.machine;
  return (yield* latestStep(driver, cycles, (step) => isCall(step) && step.sp === sp))?.cycle;
}

/** The instant of the instruction before this one, passing over all of a call or an interrupt. */
export function* findStepBackOver(driver: Driver): Task<number | undefined> {
  const { machine, timeline } = driver;
  const { sp } = machine.cpu;
  for (let before = machine.cycles; ;) {
    const last = yield* latestStep(driver, before, () => true);
    if (!last || !isReturn(last, sp)) return last?.cycle;
    let spAfter = last.sp;
    const call = yield* latestStep(driver, last.cycle, (step) => {
      const isOutside = isCall(step) ? step.sp >= sp : isReturn(step, spAfter) && spAfter >= sp;
      spAfter = step.sp;
      return isOutside;
    });
    if (!call && timeline.range.startCycle > 0) return undefined;
    // With no call to match, it was a jump through an address that the program had pushed.
    if (!call || !isCall(call) || call.sp !== sp) return last.cycle;
    if (call.vector === 0) return call.cycle;
    before = call.cycle;
  }
}

/** How far a walk back through the source has come. */
interface LineWalk {
  last: Visit;
  /** The earliest instant so far of the line before the one that the walk began on. */
  start?: number;
  isOver?: boolean;
}

function walkBack(lines: LineStep, walk: LineWalk, step: Step): LineWalk {
  const last = walk.isOver ? undefined : lines.nextVisit(walk.last, step);
  if (!last) return walk;
  const isSame = sameVisit(walk.last, last);
  if (walk.start === undefined) return isSame ? { last } : { last, start: step.cycle };
  return isSame ? { last, start: step.cycle } : { ...walk, isOver: true };
}

/**
 * The instant at which the line before that of `from` began, or else that of the last step. With
 * `over`, the lines of any call that has returned since do not count.
 */
export function* findLineBack(
  driver: Driver,
  symbols: Symbols,
  from: Position,
  over: boolean,
): Task<number | undefined> {
  const { cycles } = driver.machine;
  const lines = new LineStep(symbols);
  const here = lines.visitAt(from);
  if (!here) return yield* over ? findStepBackOver(driver) : findStepsBack(driver, 1);
  let walk: LineWalk = { last: here };
  let spAfter = driver.machine.cpu.sp;
  /** A return is not known to end an interrupt or a call until the start of that is found. */
  let beforeReturn: { walk: LineWalk; sp: number } | undefined;
  let previous: number | undefined;
  yield* latestStep(driver, cycles, (step) => {
    previous ??= step.cycle;
    if (step.code[0] === RTI || (over && isReturn(step, spAfter)))
      beforeReturn ??= { walk, sp: spAfter };
    spAfter = step.sp;
    walk = walkBack(lines, walk, step);
    if (beforeReturn && step.sp >= beforeReturn.sp) {
      if (step.vector !== 0) walk = beforeReturn.walk;
      else if (over && isCall(step)) walk = walkBack(lines, beforeReturn.walk, step);
      beforeReturn = undefined;
    }
    return walk.isOver === true && !beforeReturn;
  });
  return walk.start ?? previous;
}

/** Going backwards, a watchpoint stops on the instruction that makes the access. One on a BASIC variable waits for all of its value. */
function instantOf(hit: Hit, breakpoint: Breakpoint, all: Breakpoints, machine: Machine): number {
  if (hit.kind === "interrupt" || isInterpreted(breakpoint) || breakpoint.cause)
    return machine.cycles;
  return isAhead(hit) ? hit.cycle : all.startOf(hit, breakpoint);
}

export interface Arrival {
  cycle: number;
  pause: Pause;
}

export function* findBreakpointBack(driver: Driver, breakpoints: Breakpoints): Task<Arrival> {
  const { machine, timeline } = driver;
  const { watch } = breakpoints;
  const now = machine.cycles;
  let latest: Arrival | undefined;
  for (const [start, end] of watch ? stretchesBefore(timeline, now) : []) {
    yield* driver.replay(start, end, watch!, ({ hits }) => {
      for (const hit of hits) {
        const breakpoint = breakpoints.recognise(hit);
        if (!breakpoint) continue;
        const finding = breakpoints.findingOf(hit);
        const cycle = finding.problem
          ? instantOfFault(timeline, finding.problem, hit)
          : instantOf(hit, breakpoint, breakpoints, machine);
        if (cycle >= now || (latest && latest.cycle > cycle)) continue;
        latest = { cycle, pause: { reason: "breakpoint", breakpoint, hit, ...finding } };
      }
    });
    if (latest) return latest;
  }
  return { cycle: timeline.range.startCycle, pause: { reason: "history" } };
}
