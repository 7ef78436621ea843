/** Which stretches of history a search replays. It passes over those whose footprints miss its trail. */

import { STACK_PAGE } from "../../abi/core.ts";
import { Mark, Option } from "../../abi/probe.ts";
import type { Stretch, Timeline, Trail } from "../emulator/timeline/index.ts";
import type { Watch } from "./probe/probe.ts";
import type { Target } from "./targets/target.ts";

/** Beyond this many frames, a stretch starts at a keyframe, which costs nothing to reach. */
export const LONGEST_SHORT_STRETCH = 8;
/** The options that ask for no hits beyond those of a watch's ranges. */
const RANGE_OPTIONS = Option.Sentinel | Option.Video;
const NEAR_TURNS = 3;
const STACK_SIZE = 0x100;

/** There is none if footprints do not show all that a watch looks for. */
export function trailOfWatch(target: Target, watch: Watch): Trail | undefined {
  if (watch.options & ~RANGE_OPTIONS || watch.scanlines.size > 0) return undefined;
  const trails = watch.ranges.map((range) => target.trailOf(range));
  return trails.every((trail) => trail !== undefined) ? trails.flat() : undefined;
}

/** That of a call or an interrupt that begins with the stack pointer at `sp`. */
export function trailOfCall(sp: number): Trail {
  return [{ first: Mark.Write + STACK_PAGE + sp, count: 1 }];
}

/** That of a stack pointer that rises to `sp` by a return, or that falls below it in any way. */
export function trailOfDepth(sp: number): Trail {
  const above = (marks: number): Trail[number] => ({
    first: marks + STACK_PAGE + sp,
    count: STACK_SIZE - sp,
  });
  const wrap = { first: Mark.Read + STACK_PAGE, count: 1 };
  return [above(Mark.Write), above(Mark.Read), wrap];
}

/** Goes back through history for one search. */
export class Tracker {
  private turns = 0;

  constructor(private readonly timeline: Timeline) {}

  /**
   * An instant from which nothing crosses the trail until `before`. After a gap, and once when the answer
   * has proved not to be near, a quick replay narrows that to the frame. So it may move the machine.
   */
  passOver(trail: Trail | undefined, before: number): number {
    const { timeline } = this;
    if (!trail) return before;
    const isFar = this.turns++ === NEAR_TURNS;
    for (let end = before; ;) {
      const stretch = timeline.stretchCrossing(trail, end);
      if (!stretch) return timeline.range.startCycle;
      if (stretch[1] === before && !isFar) return before;
      const frameEnd = timeline.frameCrossing(trail, stretch);
      if (frameEnd !== undefined) return frameEnd;
      end = stretch[0];
    }
  }
}

/** Stretches of history before a cycle that may cross a trail, the latest first. The answer is usually near. */
export function* stretchesBefore(
  timeline: Timeline,
  before: number,
  trail: Trail | undefined,
): Generator<Stretch> {
  const tracker = new Tracker(timeline);
  for (let reached = before, frames = 1; ; frames *= 2) {
    const end = tracker.passOver(trail, reached);
    if (end <= timeline.range.startCycle) return;
    if (end < reached) frames = 1;
    reached =
      frames > LONGEST_SHORT_STRETCH
        ? timeline.keyframeBefore(end - 1)
        : timeline.cycleOfFrame(timeline.frameAt(end - 1) - frames + 1);
    yield [reached, end];
  }
}
