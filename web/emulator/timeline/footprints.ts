/** What each stretch of history ran, read and wrote, so that a search can pass over most of them. */

import type { Core } from "../core.ts";
import { Marks, type PackedMarks, type Trail } from "./marks.ts";
import { ARRAY_OVERHEAD } from "./pages.ts";
import { countWhile } from "./sorted.ts";

/** From one instant to a later one. */
export type Stretch = [start: number, end: number];

/** It starts where the one before it ends. */
interface Footprint {
  end: number;
  marks: PackedMarks;
}

function bytesOf({ marks }: Footprint): number {
  return marks.byteLength + ARRAY_OVERHEAD;
}

export class Footprints {
  bytes = 0;
  private readonly closed: Footprint[] = [];
  /** With what the core has yet to hand over, the marks of all the rest. Replays add theirs too. */
  private readonly open = new Marks();
  private readonly scratch = new Marks();

  /** History begins at cycle `start`. */
  constructor(
    private readonly core: Core,
    private start: number,
  ) {
    core.exports.startFootprints();
    this.collect();
  }

  /** Ends the open footprint, at the end of history. */
  close(end: number): void {
    this.splice(this.closed.length, 0, { end, marks: this.open.add(this.collect()).pack() });
    this.open.clear();
  }

  /** History ends at `cycle` from now on, so the footprint that holds it is open again. */
  cutAfter(cycle: number): void {
    const [reopened] = this.splice(this.indexAt(cycle), Infinity) as (Footprint | undefined)[];
    if (reopened) this.open.addPacked(reopened.marks);
  }

  forgetBefore(cycle: number): void {
    this.splice(0, this.indexAt(cycle));
    this.start = cycle;
  }

  /** Joins the shortest neighbours until there are no more than `count`. */
  thinTo(count: number): void {
    const { closed } = this;
    const joinedLength = (i: number): number => closed[i + 1].end - this.startOf(i);
    while (closed.length > Math.max(count, 1)) {
      let best = 0;
      for (let i = 1; i < closed.length - 1; i++)
        if (joinedLength(i) < joinedLength(best)) best = i;
      const { marks, end } = closed[best + 1];
      this.splice(best, 2, { end, marks: this.marksOf(best).addPacked(marks).pack() });
    }
  }

  /**
   * The latest stretch that may cross a trail, as far as it lies before a cycle. An event at the very end
   * of one leaves its marks in the next, so those count too.
   */
  latestCrossing(trail: Trail, before: number): Stretch | undefined {
    if (before <= this.start) return undefined;
    this.open.add(this.collect());
    const last = this.indexAt(before - 1);
    if (this.marksOf(this.indexAt(before)).crosses(trail)) return [this.startOf(last), before];
    for (let i = last; i >= 0; i--) {
      if (this.marksOf(i).crosses(trail))
        return [this.startOf(i), i === last ? before : this.closed[i].end];
    }
    return undefined;
  }

  /** `replay` yields the cycle that it has reached. Returns the last by which it had just crossed a trail. */
  lastCrossingIn(replay: Iterable<number>, trail: Trail): number | undefined {
    this.open.add(this.collect());
    let last: number | undefined;
    for (const cycle of replay) if (this.collect().crosses(trail)) last = cycle;
    return last;
  }

  private collect(): Marks {
    return Marks.at(this.core.memory.buffer, this.core.exports.collectFootprint());
  }

  /** The footprint of what runs next after a cycle. The open one comes last. */
  private indexAt(cycle: number): number {
    return countWhile(this.closed, ({ end }) => end <= cycle);
  }

  private startOf(index: number): number {
    return index === 0 ? this.start : this.closed[index - 1].end;
  }

  /** Good until the next call. */
  private marksOf(index: number): Marks {
    const footprint = this.closed.at(index);
    return footprint ? this.scratch.clear().addPacked(footprint.marks) : this.open;
  }

  private splice(index: number, count: number, ...added: Footprint[]): Footprint[] {
    const removed = this.closed.splice(index, count, ...added);
    for (const footprint of removed) this.bytes -= bytesOf(footprint);
    for (const footprint of added) this.bytes += bytesOf(footprint);
    return removed;
  }
}
