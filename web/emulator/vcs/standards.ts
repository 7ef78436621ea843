import {
  CLOCKS_PER_CYCLE,
  ColourClock,
  LINES_AT_50_HZ,
  LINES_AT_60_HZ,
  Option,
  Standard,
} from "../../../abi/vcs.ts";
import type { Core } from "../core.ts";

export const TV_STANDARDS = ["ntsc", "pal", "secam"] as const;

export type TvStandard = (typeof TV_STANDARDS)[number];

export interface Timing {
  /** CPU cycles a second: a third of the colour clock. */
  clockRate: number;
  lines: number;
}

export const TIMINGS: Record<TvStandard, Timing> = {
  ntsc: { clockRate: ColourClock.Ntsc / CLOCKS_PER_CYCLE, lines: LINES_AT_60_HZ },
  pal: { clockRate: ColourClock.Pal / CLOCKS_PER_CYCLE, lines: LINES_AT_50_HZ },
  secam: { clockRate: ColourClock.Secam / CLOCKS_PER_CYCLE, lines: LINES_AT_50_HZ },
};

const CONSOLES: Record<TvStandard, number> = {
  ntsc: Standard.Ntsc,
  pal: Standard.Pal,
  secam: Standard.Secam,
};

/** Gives a core the console and the TV of a standard, before it is powered on. */
export function tuneTo({ exports }: Core, tv: TvStandard): void {
  exports.configure(Option.Standard, CONSOLES[tv]);
  exports.configure(Option.Is60Hz, Number(TIMINGS[tv].lines === LINES_AT_60_HZ));
}
