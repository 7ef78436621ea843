/**
 * What the probe's logs cover. They are not history, but belong to one unbroken stretch of watched
 * running. The stack marks are kept for all of it, and the trace and the events only since its last
 * untraced run.
 */

import type { Timeline } from "../emulator/timeline/index.ts";

/** After a look at the trace, runs keep it for this long, so that a step over a short call does. */
const CYCLES_TRACED_AFTER_LOOK = 20_000;
/** The same for a look by a breakpoint's condition. Tracing for so long costs about as much as two replays. */
const FRAMES_TRACED_AFTER_HIT = 60;

export class Logs {
  start = -1;
  traceStart = -1;
  /** Counts the looks at the trace. */
  looks = 0;
  private end = -1;
  private revision = -1;
  /** The cycles in which the trace is likely to be wanted again. */
  private wanted = { from: -1, to: -1 };

  constructor(private readonly timeline: Timeline) {}

  /** Whether the stretch ends at the present. */
  get areCurrent(): boolean {
    const { machine, revision } = this.timeline;
    return this.end === machine.cycles && this.revision === revision;
  }

  get haveMarks(): boolean {
    return this.areCurrent && this.start <= this.lastFrameStart;
  }

  /** Whether the trace reaches back over the last whole frame. */
  get haveTrace(): boolean {
    return this.areCurrent && this.traceStart <= this.lastFrameStart;
  }

  /** The cycle up to which runs had better keep the trace, if there is one ahead. */
  get tracedUntil(): number | undefined {
    const { cycles } = this.timeline.machine;
    const { from, to } = this.wanted;
    return cycles >= from && cycles < to ? to : undefined;
  }

  restart(): void {
    this.start = this.traceStart = this.end = this.timeline.machine.cycles;
    this.revision = this.timeline.revision;
  }

  didRun(wasTraced: boolean): void {
    this.end = this.timeline.machine.cycles;
    if (!wasTraced) this.traceStart = this.end;
  }

  didLook(): void {
    this.looks++;
    this.want(CYCLES_TRACED_AFTER_LOOK);
  }

  /** If `judge` looks at the trace, so will the next hits, and they should not each need a replay. */
  judging<T>(judge: () => T): T {
    const { looks } = this;
    const verdict = judge();
    if (this.looks !== looks) {
      const { clockRate, frameRate } = this.timeline.machine.description;
      this.want(Math.ceil((FRAMES_TRACED_AFTER_HIT * clockRate) / frameRate));
    }
    return verdict;
  }

  private want(cycles: number): void {
    const from = this.timeline.machine.cycles;
    this.wanted = { from, to: Math.max(this.tracedUntil ?? from, from + cycles) };
  }

  private get lastFrameStart(): number {
    return this.timeline.cycleOfFrame(this.timeline.machine.frames - 1);
  }
}
