/** What a saved 2600's clocks and counters can hold. */

import { type CoreFields, Halt } from "../../../abi/core.ts";
import {
  ARM_CLOCK_RATE,
  DSJMP,
  LINE_CLOCKS,
  LINE_CYCLES,
  LINE_PIXELS,
  LONGEST_FRAME,
  type VcsFields,
} from "../../../abi/vcs.ts";
import { alike, bits, type Range, type Ranges } from "../formats/ranges.ts";
import type { StateMap } from "../state-map.ts";
import { TIMINGS, type TvStandard } from "./standards.ts";

const TIA_OBJECTS = ["player0", "player1", "missile0", "missile1", "ball"];
const COLOUR_CLOCK: Range = [0, LINE_CLOCKS];
/** The DPC's oscillator ticks less often than this. */
const CYCLES_PER_DPC_CLOCK = 50;
const LAST_JUMP_STREAM = DSJMP + 1;

/** The ARM is behind the console only between calls, and never more than a line ahead of it. */
function harmonyRanges(state: StateMap, tv: TvStandard): Ranges {
  const { cycle, halt } = state.struct<CoreFields["CpuState"]>("cpu");
  const armCycleAt = (at: number): number => (at * ARM_CLOCK_RATE) / TIMINGS[tv].clockRate;
  const earliest = halt === Halt.Held ? armCycleAt(cycle - LINE_CYCLES) : 0;
  const latest = armCycleAt(cycle + LINE_CYCLES);
  return {
    arm: { cycle: [earliest, latest] },
    harmony: { calledAt: [0, latest], phaseEnd: [0, cycle + LINE_CYCLES] },
    cdf: { jumpStream: [0, LAST_JUMP_STREAM] },
    dpcPlusFetcher: { pointer: bits(12), fractional: bits(20) },
  };
}

export function vcsRanges(state: StateMap, tv: TvStandard): Ranges {
  const { cycle } = state.struct<CoreFields["CpuState"]>("cpu");
  const { lineStart } = state.struct<VcsFields["Beam"]>("beam");
  // A set that is in step waits longer for VSYNC than a standard frame takes.
  const lines = state.struct<VcsFields["Tv"]>("tv").inStep ? LONGEST_FRAME : TIMINGS[tv].lines;
  return {
    beam: {
      lineStart: [cycle - LINE_CYCLES, cycle],
      lineEnd: [lineStart + 1, lineStart + LINE_CYCLES],
      blankEnd: COLOUR_CLOCK,
    },
    bus: { readyCycle: [0, cycle + 2 * LINE_CYCLES] },
    tv: { line: [0, lines - 1] },
    ...alike(TIA_OBJECTS, { clock: COLOUR_CLOCK, position: [0, LINE_PIXELS - 1] as Range }),
    ...alike(["collisions", "audio"], { clock: COLOUR_CLOCK }),
    audioChannel: { control: bits(4), volume: bits(4), noise: bits(5), pulse: bits(4) },
    // Up to 32 samples, with 32 bits of fraction.
    resampler: { position: bits(37) },
    dpc: { oscillatorClocks: [0, cycle / CYCLES_PER_DPC_CLOCK] },
    ...harmonyRanges(state, tv),
  };
}
