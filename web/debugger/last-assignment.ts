/** What last gave a value to a variable that has no fixed place. */

import type { Driver } from "./driver.ts";
import type { Range } from "./language/expression.ts";
import { findLastWrite, type Write } from "./last-write.ts";
import { assignmentMatcher } from "./matchers.ts";
import { WatchBuilder } from "./probe/watch-builder.ts";
import { stretchesBefore, trailOfWatch } from "./stretches.ts";
import type { Task } from "./task.ts";
import type { Followed } from "./values/interpreted.ts";

/** In cycles, with an interrupt in the middle of it. A replay must start this early to see all of one. */
const LONGEST_STORE = 20_000;

/**
 * The instant just before the last assignment began, or that of a later edit. `now` is where the
 * variable lies at present. Moving it, or collecting strings, does not count.
 */
export function* findLastAssignment(
  driver: Driver,
  variable: Followed,
  now: Range,
): Task<Write | undefined> {
  const { timeline, machine, target } = driver;
  const [before, present] = [machine.cycles, variable.text()];
  const written = yield* findLastWrite(driver, now, now.length, before);
  if (!written?.by) return written;
  const builder = new WatchBuilder(target);
  assignmentMatcher(variable).arm(builder);
  const watch = builder.build();
  // Nothing can have set it since its bytes were last written.
  const limit = Math.min(written.cycle + 1, before);
  for (const [start, end] of stretchesBefore(timeline, limit, trailOfWatch(target, watch))) {
    let latest: { write: Write; text: string } | undefined;
    const lead = Math.max(start - LONGEST_STORE, timeline.range.startCycle);
    yield* driver.scan(lead, end, watch, ({ hits }) => {
      for (const { address, value, by } of hits) {
        const cycle = variable.assignmentEndingAt(address);
        if (cycle !== undefined)
          latest = { write: { cycle, address, value, by }, text: variable.text() };
      }
    });
    // Something other than an assignment, such as a POKE, may have changed it since.
    if (latest) return latest.text === present ? latest.write : written;
  }
  return undefined;
}
