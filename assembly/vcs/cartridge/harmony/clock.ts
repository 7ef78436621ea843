// The ARM's clock against the console's. Both count from power-on.

import { ARM_CLOCK_RATE } from "../../arm";
import { colourClockRate } from "../../config";
import { CLOCKS_PER_CYCLE } from "../../tia/beam";

/** The ARM's cycles in three seconds, in which the console has `colourClockRate()` cycles. */
const ARM_CYCLES: i64 = i64(ARM_CLOCK_RATE) * CLOCKS_PER_CYCLE;

/** In two parts, since `count * times` would overflow after ten hours of play. */
function scale(count: i64, times: i64, over: i64): i64 {
  return (count / over) * times + ((count % over) * times) / over;
}

export function armCycleAt(consoleCycle: i64): i64 {
  return scale(consoleCycle, ARM_CYCLES, colourClockRate());
}

/** The console's cycle in which one of the ARM's falls. */
export function consoleCycleAt(armCycle: i64): i64 {
  return scale(armCycle, colourClockRate(), ARM_CYCLES);
}
