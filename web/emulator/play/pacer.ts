/**
 * Runs a step again and again, in time with the monotonic clock.
 *
 * Each step says how long it should have taken, and the next is due that much after the last was
 * due. A late timer therefore costs nothing in the long run, and the display's refresh rate plays
 * no part.
 */

/** A delay longer than this is written off, so that a stall never ends in a burst. */
const LONGEST_CATCH_UP_MILLISECONDS = 100;
/** When steps are overdue, messages still get a turn this often. */
const LONGEST_TURN_MILLISECONDS = 12;

export class Pacer {
  private due = 0;
  /** What the last step stood for, in milliseconds. */
  private stepLength = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `step` returns the milliseconds that it stands for. */
  constructor(private readonly step: () => number) {}

  get running(): boolean {
    return this.timer !== undefined;
  }

  /** For a step to ask: whether the one after it is due already. */
  get isBehind(): boolean {
    return performance.now() > this.due + this.stepLength;
  }

  /**
   * How far through the coming step a moment lies, from 0 to 1. It is too late for a moment that an
   * earlier step stood for, so that counts as now.
   */
  phaseAt(time: number): number {
    if (!this.running || this.stepLength === 0) return 0;
    const now = performance.now();
    const start = this.due - this.stepLength;
    const moment = time >= start && time <= now ? time : now;
    return ((moment - start) / this.stepLength) % 1;
  }

  start(): void {
    if (this.running) return;
    this.due = performance.now();
    this.stepLength = 0;
    this.schedule();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private schedule(): void {
    clearTimeout(this.timer);
    // Node warns of a negative delay.
    const delay = Math.max(0, Math.ceil(this.due - performance.now()));
    this.timer = setTimeout(() => this.takeTurn(), delay);
  }

  private takeTurn(): void {
    const began = performance.now();
    if (began - this.due > LONGEST_CATCH_UP_MILLISECONDS) this.due = began;
    let now = began;
    while (this.running && this.due <= now && now - began < LONGEST_TURN_MILLISECONDS) {
      this.stepLength = this.step();
      this.due += this.stepLength;
      now = performance.now();
    }
    if (this.running) this.schedule();
  }
}
