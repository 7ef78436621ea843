/** What a program did on the bus during a survey, as assembly/vcs/trace.ts records it. */

import { Figure, Touch } from "../../../../abi/vcs.ts";
import type { Core } from "../../core.ts";
import { vcsExports } from "../console.ts";
import { placesOf } from "../evidence.ts";

export const ADDRESSES = 0x2000;

/** Writes to this many addresses in a row are a loop that fills memory, and aim at none of them. */
const SWEEP = 16;

/** A program that is stuck on the wrong board makes fewer switches than this. */
const MANY_SWITCHES = 8;

const READS = [Touch.Run, Touch.Read, Touch.Probe];
const WRITES = [Touch.Write, Touch.Clear];

export class Trace {
  readonly footprint: number;
  readonly switches: number;
  readonly isJammed: boolean;
  readonly ranWild: boolean;
  /** For each kind of touch, a count for each address. */
  private readonly counts: Uint16Array[];
  /** For each address, 1 if it has any. */
  private readonly touched: Uint8Array;

  constructor(core: Core) {
    const { tracedAddresses, tracedFigure, tracedTouches } = vcsExports(core);
    this.footprint = tracedFigure(Figure.Footprint);
    this.switches = tracedFigure(Figure.Switches);
    this.isJammed = tracedFigure(Figure.IsJammed) !== 0;
    this.ranWild = tracedFigure(Figure.WildFetches) !== 0;
    this.counts = [];
    for (const touch of [...READS, ...WRITES]) {
      const { buffer, byteOffset } = core.bytes;
      const start = byteOffset + tracedTouches(touch);
      this.counts[touch] = new Uint16Array(buffer, start, ADDRESSES).slice();
    }
    this.touched = core.bytes.slice(tracedAddresses(), tracedAddresses() + ADDRESSES);
  }

  get switchesFreely(): boolean {
    return this.switches >= MANY_SWITCHES;
  }

  /** Those of a range that the program touched in any way, from the lowest. */
  addressesIn(first: number, count: number): number[] {
    return placesOf(this.touched.subarray(first, first + count), 1).map((at) => first + at);
  }

  has(touch: number, address: number): boolean {
    return this.counts[touch][address] > 0;
  }

  /** Whether the program read an address for any purpose, dummy cycles aside. */
  reads(address: number): boolean {
    return READS.some((touch) => this.has(touch, address));
  }

  /** Whether the program wrote to an address more often than any sweep over it accounts for. */
  aimsWriteAt(address: number): boolean {
    return WRITES.some((touch) => standsOut(this.counts[touch], address));
  }
}

function standsOut(counts: Uint16Array, address: number): boolean {
  const count = counts[address];
  if (count === 0) return false;
  let [first, last] = [address, address];
  while (last - first < SWEEP && counts[first - 1] >= count) first--;
  while (last - first < SWEEP && counts[last + 1] >= count) last++;
  return last - first + 1 < SWEEP;
}
