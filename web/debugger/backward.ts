/** Searches of the past. Each replays ever earlier stretches of history until one has an answer. */

import { TRACE_LENGTH } from "../../abi/probe.ts";
import type { Machine } from "../emulator/machine.ts";
import type { Trail } from "../emulator/timeline/index.ts";
import { type Breakpoint, type Breakpoints, isInterpreted } from "./breakpoints.ts";
import { instantOfFault } from "./checks/instant.ts";
import { type Driver, isAhead } from "./driver.ts";
import { BRK, JSR, NOP, RTI, RTS } from "./language/instruction-set.ts";
import { LineStep, type Position, sameVisit, type Visit } from "./line-steps.ts";
import type { Pause } from "./pause.ts";
import type { Hit, Step } from "./probe/records.ts";
import { stretchesBefore, Tracker, trailOfCall, trailOfDepth, trailOfWatch } from "./stretches.ts";
import type { Symbols } from "./symbols/symbols.ts";
import type { Task } from "./task.ts";

/**
 * Gives the trail of all the steps that a search now has any use for, if it knows one. `sp` is the
 * stack pointer at the start of the frame that it has reached.
 */
type Interest = (sp: number) => Trail | undefined;

/** Fills the trace with ever earlier stretches that end at `before`, until `pick` finds a step in it. */
function* searchTrace(
  driver: Driver,
  before: number,
  pick: () => Step | undefined,
  interest?: Interest,
): Task<Step | undefined> {
  const { machine, timeline, probe } = driver;
  const tracker = new Tracker(timeline);
  for (let end = before; end > timeline.range.startCycle;) {
    const start = timeline.cycleOfFrame(timeline.frameAt(end - 1));
    timeline.moveTo(start);
    const { sp } = machine.cpu;
    yield* driver.replay(start, end, driver.plainWatch);
    const found = pick();
    if (found) return found;
    // A frame can have more steps than the trace holds.
    const reached = probe.stepCount === TRACE_LENGTH ? probe.step(TRACE_LENGTH - 1).cycle : start;
    end = tracker.passOver(interest?.(sp), reached);
  }
  return undefined;
}

/**
 * Shows `matches` the steps before a cycle, the latest first, each with the stack pointer that came
 * after it. Returns the first that it accepts.
 */
function latestStep(
  driver: Driver,
  before: number,
  matches: (step: Step, spAfter: number) => boolean,
  interest?: Interest,
): Task<Step | undefined> {
  const { machine, probe } = driver;
  const pick = (): Step | undefined => {
    for (let age = 0, spAfter = machine.cpu.sp; age < probe.stepCount; age++) {
      const step = probe.step(age);
      if (matches(step, spAfter)) return step;
      spAfter = step.sp;
    }
    return undefined;
  };
  return searchTrace(driver, before, pick, interest);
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
  const isIt = (step: Step): boolean => isCall(step) && step.sp === sp;
  return (yield* latestStep(driver, driver.machine.cycles, isIt, () => trailOfCall(sp)))?.cycle;
}

/** The instant of the instruction before this one, passing over all of a call or an interrupt. */
export function* findStepBackOver(driver: Driver): Task<number | undefined> {
  const { machine, timeline } = driver;
  const { sp } = machine.cpu;
  const isOutside = (step: Step, spAfter: number): boolean =>
    isCall(step) ? step.sp >= sp : isReturn(step, spAfter) && spAfter >= sp;
  for (let before = machine.cycles; ;) {
    const last = yield* latestStep(driver, before, () => true);
    if (!last || !isReturn(last, sp)) return last?.cycle;
    const call = yield* latestStep(driver, last.cycle, isOutside, () => trailOfDepth(sp));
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
  const lines = new LineStep(symbols);
  const here = lines.visitAt(from);
  if (!here) return yield* over ? findStepBackOver(driver) : findStepsBack(driver, 1);
  const { cycles } = driver.machine;
  const search = (skipsCalls: boolean): Task<LineFinding> =>
    walkLines(driver, lines, { last: here }, cycles, { over, skipsCalls });
  const found = yield* search(true);
  return (found.isSure ? found : yield* search(false)).cycle;
}

interface LineFinding {
  cycle?: number;
  /** It is not, if part of what looked like a call was passed over, and that was none. */
  isSure: boolean;
}

function* walkLines(
  driver: Driver,
  lines: LineStep,
  walk: LineWalk,
  before: number,
  { over, skipsCalls }: { over: boolean; skipsCalls: boolean },
): Task<LineFinding> {
  /** A return is not known to end an interrupt or a call until the start of that is found. */
  let beforeReturn: { walk: LineWalk; sp: number; hasGaps?: boolean } | undefined;
  let previous: number | undefined;
  const interest: Interest = (sp) => {
    // An edit can lower the pointer in a sleep, so that its mark comes frames after the step before.
    if (!skipsCalls || !beforeReturn || sp >= beforeReturn.sp) return undefined;
    beforeReturn.hasGaps ||= !walk.isOver;
    return trailOfDepth(beforeReturn.sp);
  };
  const isLast = (step: Step, spAfter: number): boolean => {
    previous ??= step.cycle;
    if (step.code[0] === RTI || (over && isReturn(step, spAfter)))
      beforeReturn ??= { walk, sp: spAfter };
    walk = walkBack(lines, walk, step);
    if (beforeReturn && step.sp >= beforeReturn.sp) {
      if (step.vector !== 0) walk = beforeReturn.walk;
      else if (over && isCall(step)) walk = walkBack(lines, beforeReturn.walk, step);
      else if (beforeReturn.hasGaps) return true;
      beforeReturn = undefined;
    }
    return walk.isOver === true && !beforeReturn;
  };
  yield* latestStep(driver, before, isLast, interest);
  return { cycle: walk.start ?? previous, isSure: !beforeReturn?.hasGaps };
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
  const trail = watch && trailOfWatch(driver.target, watch);
  for (const [start, end] of watch ? stretchesBefore(timeline, now, trail) : []) {
    yield* driver.scan(start, end, watch!, ({ hits }) => {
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
