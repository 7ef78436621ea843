/**
 * Decides whatever a setup leaves open, mostly by running the cartridge unseen.
 *
 *   survey.ts      one such run, which gives the frames' length, a trace and the ports' clues
 *   scheme/        judges the trace, and surveys again under any scheme that might fit better
 *   controllers/   judges the clues and the code, and tries out any controller that is in doubt
 */

import { LINES_AT_50_HZ, LINES_AT_60_HZ } from "../../../../abi/vcs.ts";
import { ContentCache } from "../../content-cache.ts";
import type { Core } from "../../core.ts";
import { knownCartridge, readCartridge } from "../cartridge.ts";
import type { Wiring } from "../console.ts";
import { occurrences } from "../evidence.ts";
import { type NamedTv, tvInName } from "../names.ts";
import { romFor } from "../schemes.ts";
import type { VcsSetup } from "../setup.ts";
import { type ColourSystem, standardOf, type TvStandard } from "../standards.ts";
import { chooseControllers, chosenControllers } from "./controllers/index.ts";
import { bestTrial } from "./scheme/index.ts";

export interface Detected {
  /** The ROM, as the mapper wants it. */
  image: Uint8Array;
  wiring: Wiring;
  title: string | undefined;
  /** Advice for the user, if the file's name had to be disregarded. */
  hint: string | undefined;
}

/** Longer frames than this are for 50 Hz. */
const MIDWAY_LINES = (LINES_AT_60_HZ + LINES_AT_50_HZ) / 2;
/** Few games keep to the standard exactly, so near the middle the name's usual rate prevails. */
const DOUBTFUL_LINES = 12;

/** What the trials have found, which depends on all of a setup but its seed. */
const tried = new ContentCache<Wiring>(2 * 2 ** 20);

/** Some games for PAL colours at 60 Hz say so in their ROM, for emulators to find. */
function markedColours(image: Uint8Array): ColourSystem | undefined {
  const has = (text: string): boolean => occurrences(image, text) > 0;
  return ["PAL60", "PAL 60", "PAL-60"].some(has) && !has("NTSC") ? "pal" : undefined;
}

/** Only a name can tell the colours that a game was made for, but its frames show their own rate. */
function chooseTv(image: Uint8Array, named: NamedTv | undefined, lines?: number): TvStandard {
  const colours = named?.colours ?? markedColours(image);
  if (!colours) return lines !== undefined && lines > MIDWAY_LINES ? "pal" : "ntsc";
  if (lines === undefined || Math.abs(lines - MIDWAY_LINES) <= DOUBTFUL_LINES) return colours;
  return standardOf(colours, lines > MIDWAY_LINES ? 50 : 60);
}

/** Leaves the core in no state to run: power it on afterwards. */
export function detect(core: Core, setup: VcsSetup): Detected {
  const cartridge = readCartridge(setup.image, setup.scheme, setup.name);
  const { schemes, misnamed } = cartridge;
  const known = knownCartridge(setup.image);
  const named = tvInName(setup.name ?? "");
  const tv = setup.tv ?? (named?.rate && standardOf(named.colours, named.rate)) ?? known?.tv;
  const chosen = chosenControllers(setup);

  const detected = (wiring: Wiring): Detected => ({
    image: romFor(wiring.scheme, cartridge.image),
    wiring,
    title: known?.title,
    hint: misnamed && `${misnamed}; it runs as ${wiring.scheme} instead`,
  });
  if (tv && chosen && schemes.length === 1) return detected({ scheme: schemes[0], tv, ...chosen });

  const { image: file, ...settings } = setup;
  const key = JSON.stringify({ ...settings, seed: undefined });
  const found = tried.get(key, file);
  if (found) return detected(structuredClone(found));

  const { scheme, lines, clues } = bestTrial(core, cartridge);
  const image = romFor(scheme, cartridge.image);
  const board = { scheme, tv: tv ?? chooseTv(image, named, lines) };
  const wiring = {
    ...board,
    ...(chosen ?? chooseControllers({ core, image, board, setup, clues })),
  };
  tried.set(key, file, structuredClone(wiring));
  return detected(wiring);
}
