/** Decides from each frame's measure whether a game flickers, and is slow to change its mind. */

import { PERIODS } from "./flicker-meter.ts";

/** A missile is about this large. Fewer pixels are more likely a flaw in a game's timing. */
const LEAST_PIXELS = 4;
/** Flicker has to last for this many frames, which a flash or an explosion does not. */
const FRAMES_TO_CONVINCE = 40;
/** What each steady frame takes off that count. */
const DOUBT = 0.25;
/** The steady frames after which flicker is over, as when a title screen has given way to the game. */
const FRAMES_TO_FORGET = 1200;
/** Each time that it comes back, it is remembered for this many times as long. */
const LESSON = 10;

/** The evidence for flicker of one period. */
class Evidence {
  holds = false;
  private weight = 0;
  private steadyFrames = 0;
  private patience = FRAMES_TO_FORGET;

  constructor(readonly period: number) {}

  add(pixels: number): void {
    this.steadyFrames = pixels >= LEAST_PIXELS ? 0 : this.steadyFrames + 1;
    // An object is seen only once in each round.
    const change = this.steadyFrames < this.period ? 1 : -DOUBT;
    this.weight = Math.min(Math.max(this.weight + change, 0), FRAMES_TO_CONVINCE);
    if (this.weight === FRAMES_TO_CONVINCE) this.holds = true;
    if (this.holds && this.steadyFrames > this.patience) {
      this.holds = false;
      this.patience *= LESSON;
    }
  }
}

export class FlickerVerdict {
  private readonly evidence = PERIODS.map((period) => new Evidence(period));

  /** The frames in a round of the slowest flicker, or undefined for a steady picture. */
  get period(): number | undefined {
    return this.evidence.findLast(({ holds }) => holds)?.period;
  }

  /** Takes what a `FlickerMeter` has measured of the next frame. */
  add(pixelsByPeriod: readonly number[]): void {
    for (const evidence of this.evidence) evidence.add(pixelsByPeriod[evidence.period]);
  }
}
