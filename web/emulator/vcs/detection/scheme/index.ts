/**
 * Chooses a cartridge's scheme by trial runs.
 *
 * A picture proves little, since a program on the wrong board may go on sending VSYNC from the one
 * bank that it has. But it still reaches for its own hotspots, which that board cannot explain. So
 * the likeliest scheme runs first, and what the program does there says which others deserve a run.
 * Most programs soon show that it is right, and are followed no further.
 */

import type { Core } from "../../../core.ts";
import type { Cartridge } from "../../cartridge.ts";
import { type Findings, survey, type SurveyOptions } from "../survey.ts";
import type { Trace } from "../trace.ts";
import { Suspect } from "./suspect.ts";
import { Verdict } from "./verdict.ts";

/** A program that sends VSYNC more often than this is making no picture. */
const FEWEST_LINES = 190;

interface Trial extends Findings {
  suspect: Suspect;
  verdict: Verdict;
}

function fillsScreen({ lines = 0 }: Findings): boolean {
  return lines >= FEWEST_LINES;
}

function isSound(trial: Trial): boolean {
  const { trace, verdict, isSteady } = trial;
  const isAtHome = trace.switchesFreely && verdict.isClean;
  return fillsScreen(trial) && isSteady && (!trace.ranWild || isAtHome);
}

/** What speaks for a trial's scheme, the weightiest first. */
function meritsOf(trial: Trial): (boolean | number)[] {
  const { lines, isSteady, trace, verdict } = trial;
  return [
    fillsScreen(trial) && verdict.usesMapper && !trace.isJammed,
    verdict.isClean && !trace.isJammed && !trace.ranWild,
    fillsScreen(trial),
    !trace.isJammed,
    !trace.ranWild,
    lines !== undefined,
    verdict.usesMapper && trace.switchesFreely,
    verdict.usesMapper && trace.switches > 0,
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

class Trials {
  private readonly suspects: Suspect[];
  private readonly trials: Trial[] = [];
  private readonly untried: Set<Suspect>;

  constructor(
    private readonly core: Core,
    private readonly cartridge: Cartridge,
  ) {
    this.suspects = cartridge.schemes.map((scheme) => new Suspect(scheme, cartridge.image));
    this.untried = new Set(this.suspects.slice(1));
  }

  findBest(): Findings {
    const [first, ...rivals] = this.suspects;
    if (first.scheme === "2K" || first.scheme === "4K") {
      // Only RAM can set these apart, and it takes no following to see that none is written.
      const glance = this.survey(first);
      if (!rivals.some((rival) => rival.isRamWritten(glance.trace))) return glance;
    }

    let best = this.run(first, (trace) => this.verdictOn(first, trace).isBeyondDoubt);
    if (!best.isFollowed) {
      if (isSound(best) && best.verdict.isBeyondDoubt) return best;
      best = this.run(first);
    }
    this.trials.push(best);
    for (let rival = this.nextToTry(best); rival; rival = this.nextToTry(best)) {
      this.untried.delete(rival);
      const trial = this.run(rival);
      this.trials.push(trial);
      if (beats(trial, best)) best = trial;
    }
    return best;
  }

  private nextToTry(best: Trial): Suspect | undefined {
    const { suspect, verdict, trace } = best;
    if (isSound(best) && suspect.isSigned) return undefined;
    // Hotspots that were seen to work are no accident, so only a scheme that has them too can do better.
    const isProven = isSound(best) && trace.switches > 0 && verdict.hasOnlyStrays;
    const rivals = [...this.untried].filter((rival) => !isProven || verdict.isCoveredBy(rival));
    const witnesses = verdict.isClean ? [best] : this.trials;
    const pointedTo = rivals.find((rival) => witnesses.some((one) => one.verdict.pointsTo(rival)));
    if (pointedTo) return pointedTo;
    if (!isSound(best)) return rivals.find((rival) => verdict.allows(rival) || this.isAlive(rival));
    return rivals.find((rival) => verdict.leavesRoomFor(rival));
  }

  /** A scheme with nothing to be said for it has to make a picture, or it is out. */
  private isAlive(rival: Suspect): boolean {
    if (fillsScreen(this.survey(rival))) return true;
    this.untried.delete(rival);
    return false;
  }

  private run(suspect: Suspect, isSettled?: SurveyOptions["isSettled"]): Trial {
    const hasSeenEnough = (trace: Trace, hasPicture: boolean): boolean => {
      const { own, faults, usesMapper } = this.verdictOn(suspect, trace);
      // A game may be slow to start, or wait in its title until it is played.
      if (!hasPicture) return faults > 0 || trace.ranWild || !(usesMapper || trace.switches > 0);
      return !suspect.switchesBanks || own.explains.size > 0 || faults > 0 || trace.switches > 0;
    };
    const findings = this.survey(suspect, { follows: true, isSettled, hasSeenEnough });
    return { ...findings, suspect, verdict: this.verdictOn(suspect, findings.trace) };
  }

  private survey({ scheme }: Suspect, options?: SurveyOptions): Findings {
    return survey(this.core, this.cartridge.image, scheme, options);
  }

  private verdictOn(suspect: Suspect, trace: Trace): Verdict {
    return new Verdict(suspect, this.suspects, trace);
  }
}

/** The findings under the scheme that suits the program best. Of equals, that is the likelier. */
export function bestTrial(core: Core, cartridge: Cartridge): Findings {
  const { image, schemes } = cartridge;
  return schemes.length === 1
    ? survey(core, image, schemes[0])
    : new Trials(core, cartridge).findBest();
}
