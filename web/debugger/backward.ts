/** Searches of the past. Each replays ever earlier stretches of history until one has an answer. */

import type { Machine } from "../emulator/machine.ts";
import type { Timeline } from "../emulator/timeline/index.ts";
import type { Breakpoints } from "./breakpoints.ts";
import { type Driver, isAhead } from "./driver.ts";
import type { Pause } from "./pause.ts";
import { type Hit, LOG_LENGTH } from "./probe/layout.ts";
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

/** The instant `count` steps ago, unless history is shorter than that. */
export function* findStepsBack(driver: Driver, count: number): Task<number | undefined> {
  const { machine, timeline, probe } = driver;
  if (driver.logsAreCurrent && count <= probe.stepCount) return probe.step(count - 1).cycle;
  let remaining = count;
  for (let end = machine.cycles; end > timeline.range.startCycle;) {
    const start = timeline.cycleOfFrame(timeline.frameAt(end - 1));
    yield* driver.replay(start, end, driver.plainWatch);
    const { stepCount } = probe;
    if (remaining <= stepCount) return probe.step(remaining - 1).cycle;
    remaining -= stepCount;
    // A frame can have more steps than the trace holds.
    end = stepCount === LOG_LENGTH ? probe.step(stepCount - 1).cycle : start;
  }
  return undefined;
}

/** Going backwards, a watchpoint stops on the instruction that makes the access. */
function instantOf(hit: Hit, machine: Machine): number {
  if (hit.kind === "interrupt") return machine.cycles;
  return isAhead(hit) ? hit.cycle : hit.stepCycle;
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
        const cycle = instantOf(hit, machine);
        const breakpoint = cycle < now && breakpoints.recognise(hit);
        if (!breakpoint || (latest && latest.cycle > cycle)) continue;
        latest = { cycle, pause: { reason: "breakpoint", breakpoint, hit } };
      }
    });
    if (latest) return latest;
  }
  return { cycle: timeline.range.startCycle, pause: { reason: "history" } };
}
