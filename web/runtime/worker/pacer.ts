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
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `step` returns the milliseconds that it stands for. */
  constructor(private readonly step: () => number) {}

  get running(): boolean {
    return this.timer !== undefined;
  }

  start(): void {
    if (this.running) return;
    this.due = performance.now();
    this.schedule();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.takeTurn(), Math.ceil(this.due - performance.now()));
  }

  private takeTurn(): void {
    const began = performance.now();
    if (began - this.due > LONGEST_CATCH_UP_MILLISECONDS) this.due = began;
    let now = began;
    while (this.running && this.due <= now && now - began < LONGEST_TURN_MILLISECONDS) {
      const milliseconds = this.step();
      this.due += milliseconds;
      now = performance.now();
    }
    if (this.running) this.schedule();
  }
}
