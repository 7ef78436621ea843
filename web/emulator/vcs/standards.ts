/** The TV standards, in the core's order. */
export const TV_STANDARDS = ["ntsc", "pal", "secam"] as const;

export type TvStandard = (typeof TV_STANDARDS)[number];

export interface Timing {
  /** CPU cycles a second: a third of the colour clock. */
  clockRate: number;
  lines: number;
}

export const CYCLES_PER_LINE = 76;

export const TIMINGS: Record<TvStandard, Timing> = {
  ntsc: { clockRate: 3579545 / 3, lines: 262 },
  pal: { clockRate: 3546895 / 3, lines: 312 },
  secam: { clockRate: 3562500 / 3, lines: 312 },
};
