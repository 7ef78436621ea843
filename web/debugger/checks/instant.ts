import { AFTER_RESET, type Timeline } from "../../emulator/timeline/index.ts";
import type { Hit } from "../probe/records.ts";
import type { Problem } from "./index.ts";

/** A frame's length is known only as the next one begins. */
const NEAR_FRAMES = 2;

/**
 * Where a breakpoint on a fault stops: just before the instruction that is to blame. If that ran
 * long ago, going there would lose the user's place, so it is before the one that shows the fault up.
 */
export function instantOfFault(timeline: Timeline, { cycle }: Problem, { stepCycle }: Hit): number {
  const isNear = cycle >= timeline.cycleOfFrame(timeline.frameAt(stepCycle) - NEAR_FRAMES);
  return Math.max(isNear ? cycle : stepCycle, AFTER_RESET);
}
