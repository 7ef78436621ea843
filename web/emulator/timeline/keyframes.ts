/** The snapshots from which history is replayed, and the choice of which to give up. */

import type { Storable } from "../board.ts";
import { exclusiveBytes, type Pages } from "./pages.ts";
import { countWhile } from "./sorted.ts";
import { weigh } from "./weigh.ts";

export const DEFAULT_HISTORY_BYTES = 256 * 2 ** 20;
/** History shorter than this is thinned rather than cut, which makes seeking slower instead. */
export const GUARANTEED_SECONDS = 60;

export interface Keyframe {
  cycle: number;
  frame: number;
  /** How many events had been applied since the timeline began. */
  events: number;
  pages: Pages;
  /** The checks' memory, if they were on. Keyframes that lack it all come last, but for the first. */
  checks?: Pages;
  host: Storable;
}

export class Keyframes {
  bytes = 0;
  private readonly list: Keyframe[] = [];
  /** Host state is charged to the first keyframe that holds it. */
  private readonly hostBytes = new Map<Keyframe, number>();
  private readonly counted = new WeakSet<object>();

  constructor(first: Keyframe) {
    // The drive that the machine starts with would be there without any history.
    weigh(first.host, this.counted);
    this.add(first);
  }

  get count(): number {
    return this.list.length;
  }

  get first(): Keyframe {
    return this.list[0];
  }

  get last(): Keyframe {
    return this.list[this.list.length - 1];
  }

  /** The latest from which the checks can go on, or else the first. */
  get lastChecked(): Keyframe {
    return this.list.findLast(({ checks }) => checks) ?? this.first;
  }

  add(keyframe: Keyframe): void {
    const index = countWhile(this.list, ({ cycle }) => cycle <= keyframe.cycle);
    this.list.splice(index, 0, keyframe);
    this.hostBytes.set(keyframe, weigh(keyframe.host, this.counted));
    this.bytes += this.bytesOf(index);
  }

  removeUnchecked(untilCycle: number): void {
    const { list } = this;
    for (let i = countWhile(list, ({ cycle }) => cycle <= untilCycle) - 1; i > 0; i--) {
      if (!list[i].checks) this.remove(i);
    }
  }

  /** The latest that is not after `cycle`, or else the first. */
  atOrBefore(cycle: number): Keyframe {
    return this.list[Math.max(countWhile(this.list, (k) => k.cycle <= cycle) - 1, 0)];
  }

  removeAfter(cycle: number): void {
    while (this.list.length > 1 && this.last.cycle > cycle) this.remove(this.list.length - 1);
  }

  spansWithoutFirst(cycles: number): boolean {
    return this.list.length > 1 && this.last.cycle - this.list[1].cycle >= cycles;
  }

  /** Gives one up, leaving `span` cycles of history if it can. Returns false if none is spare. */
  shed(span: number): boolean {
    const { list } = this;
    if (list.length < 2) return false;
    const canCut = list.length === 2 || this.spansWithoutFirst(span);
    this.remove(canCut ? 0 : this.leastMissed());
    return true;
  }

  /** The one whose loss leaves the smallest gap; of equals, the oldest. */
  private leastMissed(): number {
    const gap = (i: number): number => this.list[i + 1].frame - this.list[i - 1].frame;
    let best = 1;
    for (let i = 2; i < this.list.length - 1; i++) if (gap(i) < gap(best)) best = i;
    return best;
  }

  private remove(index: number): void {
    this.bytes -= this.bytesOf(index);
    this.hostBytes.delete(this.list[index]);
    this.list.splice(index, 1);
  }

  private bytesOf(index: number): number {
    const { [index - 1]: before, [index]: keyframe, [index + 1]: after } = this.list;
    const own = (part: "pages" | "checks"): number =>
      exclusiveBytes(keyframe[part] ?? [], before?.[part], after?.[part]);
    return own("pages") + own("checks") + this.hostBytes.get(keyframe)!;
  }
}
