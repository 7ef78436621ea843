/** Runs one frame, with the player's input at the cycles at which it came. */

import { Stop } from "../core.ts";
import type { Timeline } from "../timeline/index.ts";
import type { TimedInput } from "./input-queue.ts";

/** What runs a machine: its timeline, or the debugger, which does so through the timeline. */
export type Driver = Pick<Timeline, "run" | "send">;

/**
 * `start` is the machine's cycle, and `length` the cycles that the frame is expected to take.
 * If it ends sooner, or a breakpoint cuts it short, the rest of the input comes at that point.
 * Returns `Stop` bits.
 */
export function playFrame(
  driver: Driver,
  input: readonly TimedInput[],
  start: number,
  length: number,
): number {
  let stop = 0;
  for (const { event, phase } of input) {
    if (stop === 0 && phase > 0) stop = driver.run(start + Math.ceil(phase * length));
    if (!(stop & Stop.Exit)) driver.send(event);
  }
  return stop || driver.run();
}
