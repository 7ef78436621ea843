// Left alone, an object's scan is a function of its position counter. These tables hold that
// function for each kind of object and each NUSIZ value, so that a span of pixels is a table
// look-up. They are filled by the same `step` that runs an object clock by clock.

import { LINE_PIXELS } from "./beam";
import { SCAN_IDLE, SCAN_INDEX } from "./movable";
import { BLOCK } from "./signals";

const NUSIZ_MODES = 8;

/** A row's scans repeat their start, so that a vector load may run past the wrap. */
const SCANS = LINE_PIXELS + 2 * BLOCK;
/** After them come its gaps: for each position, the motion clocks until a scan is under way. */
export const STEADY_GAPS = SCANS;
export const STEADY_ROW = 2 * SCANS;
export const STEADY_TABLE_SIZE = NUSIZ_MODES * STEADY_ROW;

type Step = (scan: i32, position: i32, copies: i32) => i32;

export function fillSteadyTable(table: usize, step: Step): void {
  for (let copies = 0; copies < NUSIZ_MODES; copies++) {
    const row = table + copies * STEADY_ROW;
    let scan = SCAN_IDLE;
    for (let clock = 0; clock < SCANS; clock++) {
      scan = step(scan, clock % LINE_PIXELS, copies);
      store<u8>(row + clock, scan);
    }
    let gap = 0;
    for (let clock = SCANS - 1; clock >= 0; clock--) {
      gap = (load<u8>(row + clock) & SCAN_INDEX) == SCAN_IDLE ? gap + 1 : 0;
      store<u8>(row + clock, gap, STEADY_GAPS);
    }
  }
}
