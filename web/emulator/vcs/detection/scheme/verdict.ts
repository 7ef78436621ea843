/** A trace, as it bears on the scheme that ran and on all the others. */

import { withoutSuperchip } from "../../schemes.ts";
import type { Trace } from "../trace.ts";
import { type Access, type Bearing, isInWindow, type Suspect } from "./suspect.ts";

export class Verdict {
  readonly own: Bearing;
  /** What the program did that only another scheme explains. */
  private readonly unexplained: Access[];
  private readonly bearings: Map<Suspect, Bearing>;

  constructor(
    private readonly suspect: Suspect,
    all: Suspect[],
    private readonly trace: Trace,
  ) {
    this.bearings = new Map(all.map((other) => [other, other.bearingOf(trace)]));
    this.own = this.bearings.get(suspect)!;
    const explained = new Set([...this.bearings.values()].flatMap(({ explains }) => [...explains]));
    this.unexplained = [...explained].filter((access) => !this.own.explains.has(access));
  }

  get faults(): number {
    return this.unexplained.length + this.own.upsets;
  }

  /** Whether it uses hotspots in the window, with no fault but a loose pointer into low memory. */
  get hasOnlyStrays(): boolean {
    const { explains, upsets } = this.own;
    return [...explains].some(isInWindow) && upsets === 0 && !this.unexplained.some(isInWindow);
  }

  /**
   * Whether it uses hotspots in the window, and no scheme that has them too could explain more: not
   * even by RAM, of which the writes alone are seen once the program is no longer followed.
   */
  get isBeyondDoubt(): boolean {
    const rivals = [...this.bearings.keys()].filter((other) => other !== this.suspect);
    const mayDoBetter = (rival: Suspect): boolean =>
      this.isCoveredBy(rival) &&
      (this.pointsTo(rival) || this.leavesRoomFor(rival) || rival.isRamWritten(this.trace));
    return this.hasOnlyStrays && !this.trace.ranWild && !rivals.some(mayDoBetter);
  }

  /** Whether another scheme explains all that this one does. */
  isCoveredBy(rival: Suspect): boolean {
    const { explains } = this.bearings.get(rival)!;
    return [...this.own.explains].every((access) => explains.has(access));
  }

  get usesMapper(): boolean {
    return this.own.explains.size > 0 || this.own.isHinted;
  }

  /** Whether the program has done what its scheme is for, and nothing else. */
  get isClean(): boolean {
    return this.usesMapper && this.faults === 0;
  }

  /** Whether another scheme would make sense of something that this one does not. */
  pointsTo(rival: Suspect): boolean {
    const { explains, upsets } = this.bearings.get(rival)!;
    const explainsMore = [...explains].some((access) => !this.own.explains.has(access));
    return explainsMore || upsets < this.own.upsets;
  }

  /** Whether so few switches came of the hotspots that they may be another mapper's. */
  leavesRoomFor(rival: Suspect): boolean {
    const isTwin = withoutSuperchip(rival.scheme) === withoutSuperchip(this.suspect.scheme);
    return !this.trace.switchesFreely && !isTwin && this.allows(rival);
  }

  /** Whether another scheme has any claim, even to the same hotspots. */
  allows(rival: Suspect): boolean {
    const { explains, isHinted } = this.bearings.get(rival)!;
    return explains.size > 0 || isHinted;
  }
}
