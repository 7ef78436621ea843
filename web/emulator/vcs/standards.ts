import {
  CLOCKS_PER_CYCLE,
  ColourClock,
  LINES_AT_50_HZ,
  LINES_AT_60_HZ,
  Option,
  Standard,
} from "../../../abi/vcs.ts";
import type { Core } from "../core.ts";

/** A console's colour system, followed by the frame rate if that is not the system's usual one. */
export const TV_STANDARDS = ["ntsc", "pal", "secam", "pal60", "ntsc50", "secam60"] as const;

export type TvStandard = (typeof TV_STANDARDS)[number];

/** What a console is built for. It fixes the clock and the palette, but the program makes the frames. */
export type ColourSystem = "ntsc" | "pal" | "secam";

export interface Timing {
  colours: ColourSystem;
  /** CPU cycles a second: a third of the colour clock. */
  clockRate: number;
  lines: number;
}

const CONSOLES: Record<ColourSystem, { standard: number; colourClock: number }> = {
  ntsc: { standard: Standard.Ntsc, colourClock: ColourClock.Ntsc },
  pal: { standard: Standard.Pal, colourClock: ColourClock.Pal },
  secam: { standard: Standard.Secam, colourClock: ColourClock.Secam },
};

function timing(colours: ColourSystem, lines: number): Timing {
  return { colours, clockRate: CONSOLES[colours].colourClock / CLOCKS_PER_CYCLE, lines };
}

export const TIMINGS: Record<TvStandard, Timing> = {
  ntsc: timing("ntsc", LINES_AT_60_HZ),
  pal: timing("pal", LINES_AT_50_HZ),
  secam: timing("secam", LINES_AT_50_HZ),
  pal60: timing("pal", LINES_AT_60_HZ),
  ntsc50: timing("ntsc", LINES_AT_50_HZ),
  secam60: timing("secam", LINES_AT_60_HZ),
};

export function standardOf(colours: ColourSystem, rate: 50 | 60): TvStandard {
  const lines = rate === 60 ? LINES_AT_60_HZ : LINES_AT_50_HZ;
  return TV_STANDARDS.find((tv) => TIMINGS[tv].colours === colours && TIMINGS[tv].lines === lines)!;
}

/** Gives a core the console and the TV of a standard, before it is powered on. */
export function tuneTo({ exports }: Core, tv: TvStandard): void {
  const { colours, lines } = TIMINGS[tv];
  exports.configure(Option.Standard, CONSOLES[colours].standard);
  exports.configure(Option.Is60Hz, Number(lines === LINES_AT_60_HZ));
}
