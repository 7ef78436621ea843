// Left alone, an object's scan is a function of its position counter. These tables hold that
// function for each kind of object and each NUSIZ value, so that a span of pixels is a table
// look-up. They are filled by the same `step` that runs an object clock by clock.

import { LINE_PIXELS } from "./beam";
import { SCAN_IDLE } from "./movable";
import { BLOCK } from "./signals";

const NUSIZ_MODES = 8;

/** A row repeats its start, so that a vector load may run past the wrap. */
export const STEADY_ROW = LINE_PIXELS + 2 * BLOCK;
export const STEADY_TABLE_SIZE = NUSIZ_MODES * STEADY_ROW;

type Step = (scan: i32, position: i32, copies: i32) => i32;

export function fillSteadyTable(table: usize, step: Step): void {
  for (let copies = 0; copies < NUSIZ_MODES; copies++) {
    let scan = SCAN_IDLE;
    for (let clock = 0; clock < STEADY_ROW; clock++) {
      scan = step(scan, clock % LINE_PIXELS, copies);
      store<u8>(table + copies * STEADY_ROW + clock, scan);
    }
  }
}
