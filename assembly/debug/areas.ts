/** Where the host finds the probe's tables and logs. */

import { COUNTERS } from "./coverage";
import { CPU_TABLE, EVENTS, HITS, VIDEO_TABLE } from "./hits";
import { mailbox } from "./mailbox";
import { TALLIES } from "./profiler";
import { STACK_MARKS } from "./stack";
import { TRACE } from "./trace";

export const enum Area {
  Mailbox,
  CpuTable,
  VideoTable,
  Hits,
  Events,
  Trace,
  StackMarks,
  Tallies,
  Counters,
}

export function probeArea(area: Area): usize {
  switch (area) {
    case Area.CpuTable:
      return CPU_TABLE;
    case Area.VideoTable:
      return VIDEO_TABLE;
    case Area.Hits:
      return HITS;
    case Area.Events:
      return EVENTS;
    case Area.Trace:
      return TRACE;
    case Area.StackMarks:
      return STACK_MARKS;
    case Area.Tallies:
      return TALLIES;
    case Area.Counters:
      return COUNTERS;
    default:
      return changetype<usize>(mailbox);
  }
}
