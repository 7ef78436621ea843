/**
 * Chooses a cartridge's scheme by trial runs.
 *
 * A picture proves little, since a program on the wrong board may go on sending VSYNC from the one
 * bank that it has. But it still reaches for its own hotspots, which that board cannot explain. So
 * the likeliest scheme runs first, and what the program does there says which others deserve a run.
 */

import type { Core } from "../../../core.ts";
import type { Cartridge } from "../../cartridge.ts";
import { Suspect } from "./suspect.ts";
import { type Findings, survey } from "../survey.ts";
import type { Trace } from "../trace.ts";
import { Verdict } from "./verdict.ts";

/** A program that is stuck on the wrong board makes fewer switches than this. */
const MANY_SWITCHES = 8;
/** A program that sends VSYNC more often than this is making no picture. */
const FEWEST_LINES = 190;

interface Trial extends Findings {
  suspect: Suspect;
  verdict: Verdict;
}

function runTrial(core: Core, image: Uint8Array, suspect: Suspect, all: Suspect[]): Trial {
  const hasSeenEnough = (trace: Trace, hasPicture: boolean): boolean => {
    const { own, faults, usesMapper } = new Verdict(suspect, all, trace);
    // A game may be slow to start, or wait in its title until it is played.
    if (!hasPicture) return faults > 0 || trace.ranWild || !(usesMapper || trace.switches > 0);
    return !suspect.switchesBanks || own.explains.size > 0 || faults > 0 || trace.switches > 0;
  };
  const findings = survey(core, image, suspect.scheme, { follows: true, hasSeenEnough });
  return { ...findings, suspect, verdict: new Verdict(suspect, all, findings.trace) };
}

function fillsScreen({ lines = 0 }: Findings): boolean {
  return lines >= FEWEST_LINES;
}

function nextToTry(untried: Suspect[], best: Trial, trials: Trial[]): Suspect | undefined {
  const { suspect, verdict, trace, isSteady } = best;
  const switchesFreely = trace.switches >= MANY_SWITCHES;
  const isSound =
    fillsScreen(best) && isSteady && (!trace.ranWild || (switchesFreely && verdict.isClean));
  if (isSound && suspect.isSigned) return undefined;
  // Hotspots that were seen to work are no accident, so only a scheme that has them too can do better.
  const isProven = isSound && trace.switches > 0 && verdict.hasOnlyStrays;
  const rivals = isProven ? untried.filter((rival) => verdict.isCoveredBy(rival)) : untried;
  const witnesses = verdict.isClean ? [best] : trials;
  return (
    rivals.find((rival) => witnesses.some((trial) => trial.verdict.pointsTo(rival))) ??
    rivals.find((rival) => !isSound || (!switchesFreely && verdict.allows(rival)))
  );
}

/** What speaks for a trial's scheme, the weightiest first. */
function meritsOf(trial: Trial): (boolean | number)[] {
  const { lines, isSteady, trace, verdict } = trial;
  const switches = verdict.usesMapper ? trace.switches : 0;
  return [
    fillsScreen(trial) && verdict.usesMapper && !trace.isJammed,
    verdict.isClean && !trace.isJammed && !trace.ranWild,
    fillsScreen(trial),
    !trace.isJammed,
    !trace.ranWild,
    lines !== undefined,
    switches >= MANY_SWITCHES,
    switches > 0,
    isSteady,
    -verdict.faults,
    verdict.own.explains.size,
  ];
}

/** Garbage can touch any address and send some VSYNCs, but seldom passes two of these. */
function isCredible(trial: Trial): boolean {
  const signs = [fillsScreen(trial), trial.verdict.isClean, !trial.trace.ranWild];
  return signs.filter(Boolean).length >= 2;
}

function beats(rival: Trial, best: Trial): boolean {
  // Touches that change nothing may be strays.
  const isIdle = rival.trace.switches === 0 && rival.trace.footprint === best.trace.footprint;
  if (isIdle || !isCredible(rival)) return false;
  const [theirs, ours] = [rival, best].map(meritsOf);
  const deciding = theirs.findIndex((merit, i) => merit !== ours[i]);
  return deciding >= 0 && theirs[deciding] > ours[deciding];
}

/** The findings under the scheme that suits the program best. Of equals, that is the likelier. */
export function bestTrial(core: Core, { image, schemes }: Cartridge): Findings {
  if (schemes.length === 1) return survey(core, image, schemes[0]);
  const all = schemes.map((scheme) => new Suspect(scheme, image));
  const [first, ...rivals] = all;

  if (first.scheme === "2K" || first.scheme === "4K") {
    // Only RAM can set these apart, and it takes no trace to see that none is written.
    const glance = survey(core, image, first.scheme);
    const isRamWritten = rivals.some((rival) => rival.isRamWritten(glance.trace));
    if (!isRamWritten) return glance;
  }

  let best = runTrial(core, image, first, all);
  const trials = [best];
  for (;;) {
    const untried = rivals.filter((rival) => trials.every(({ suspect }) => suspect !== rival));
    const next = nextToTry(untried, best, trials);
    if (!next) return best;
    const trial = runTrial(core, image, next, all);
    trials.push(trial);
    if (beats(trial, best)) best = trial;
  }
}
