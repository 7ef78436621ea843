/**
 * The cores trust their own state. From a file, a chip whose clock is far from the CPU's would take
 * for ever to catch up, and a counter out of range would index past its table, so both are refused.
 */

import type { MachineDescription } from "../board.ts";
import { InputError } from "../errors.ts";
import type { StateMap } from "../state-map.ts";
import { CYCLES_PER_LINE } from "../vcs/standards.ts";
import { VERA_CLOCK } from "../x16/description.ts";

type Range = [block: string, field: string, least: number, most: number];

const YM_SAMPLE_RATE = 3_579_545 / 64;
const BEAM_TICKS = ["lineTick", "nextStepTick", "nextLineTick", "nextFrameTick", "nextVblankTick"];
/** At some CPU clocks the core rounds the ratio to VERA's, by less than this. */
const DRIFT = 1e-4;

const TIA_OBJECTS = ["player0", "player1", "missile0", "missile1", "ball"];
const LAST_POSITION = 159;
const LONGEST_FRAME_LINES = 400;
const LONGEST_FRAME_CYCLES = LONGEST_FRAME_LINES * CYCLES_PER_LINE;

export function checkChipRanges(state: StateMap, { id, clockRate }: MachineDescription): void {
  const { cycle } = state.struct("cpu");
  const ranges = id === "x16" ? x16Ranges(cycle / clockRate) : vcsRanges(cycle);
  for (const [block, field, least, most] of ranges) {
    const value = state.struct(block)[field];
    if (!(value >= least && value <= most))
      throw new InputError(
        `the state is damaged: ${block}.${field} cannot be ${value} at cycle ${cycle}`,
      );
  }
}

function x16Ranges(seconds: number): Range[] {
  const slack = 1 + seconds * DRIFT;
  const now = (rate: number): [number, number] => [
    (seconds - slack) * rate,
    (seconds + slack) * rate,
  ];
  return [
    ...BEAM_TICKS.map((field): Range => ["vera.beam", field, ...now(VERA_CLOCK)]),
    ["mixer", "tick", ...now(VERA_CLOCK)],
    ["ym", "sample", ...now(YM_SAMPLE_RATE)],
  ];
}

function vcsRanges(cycle: number): Range[] {
  const [before, after] = [cycle - LONGEST_FRAME_CYCLES, cycle + LONGEST_FRAME_CYCLES];
  return [
    ["beam", "lineStart", before, after],
    ["beam", "lineEnd", before, after],
    ["bus", "readyCycle", -Infinity, after],
    ["tv", "line", 0, LONGEST_FRAME_LINES],
    ...TIA_OBJECTS.map((object): Range => [object, "position", 0, LAST_POSITION]),
  ];
}
