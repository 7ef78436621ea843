/** How often a breakpoint has been hit, at any instant of history. Going back takes hits away. */

import type { Timeline } from "../emulator/timeline/index.ts";
import { countWhile } from "../emulator/timeline/sorted.ts";

/** Beyond this, the older half become a bare number, and stay counted however far back the user goes. */
const MOST_INSTANTS = 2 ** 20;

export class HitCount {
  /** The cycle at which each hit was reported, in order. One instruction can make several. */
  private readonly instants: number[] = [];
  private forgotten = { count: 0, until: -1 };
  private revision: number;

  constructor(private readonly timeline: Timeline) {
    this.revision = timeline.revision;
  }

  /** The hits up to this instant, with its own. */
  get total(): number {
    return this.forgotten.count + this.upTo(this.timeline.machine.cycles);
  }

  /** The hits before this instant. */
  get earlier(): number {
    return this.forgotten.count + this.upTo(this.timeline.machine.cycles - 1);
  }

  /** Takes back this instant's hits, which are about to be judged afresh. */
  reopen(): void {
    const { cycles } = this.timeline.machine;
    const first = this.upTo(cycles - 1);
    this.instants.splice(first, this.upTo(cycles) - first);
  }

  add(): void {
    const { instants, forgotten } = this;
    const { cycles } = this.timeline.machine;
    if (cycles <= forgotten.until) return;
    instants.splice(this.upTo(cycles), 0, cycles);
    if (instants.length < MOST_INSTANTS) return;
    const until = instants[MOST_INSTANTS / 2];
    const count = forgotten.count + instants.splice(0, this.upTo(until)).length;
    this.forgotten = { count, until };
  }

  private upTo(cycle: number): number {
    const { instants, timeline } = this;
    if (this.revision !== timeline.revision) {
      const cut = timeline.unchangedUntil(this.revision);
      instants.length = countWhile(instants, (instant) => instant <= cut);
      this.forgotten.until = Math.min(this.forgotten.until, cut);
      this.revision = timeline.revision;
    }
    return countWhile(instants, (instant) => instant <= cycle);
  }
}
