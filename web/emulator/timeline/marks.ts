/** Sets of the marks that a running core leaves. assembly/debug/footprint.ts says what they mean. */

import { Mark } from "../../../abi/probe.ts";

const WORD_BITS = 32;
const WORDS = Mark.End / WORD_BITS;

/** Some marks in a row. With `provided`, they count only if that one is there too. */
export interface MarkRange {
  first: number;
  count: number;
  provided?: number;
}

/** All that a search looks for leaves a mark in one of these. */
export type Trail = readonly MarkRange[];

/** For each run of equal words, its end and then that word. Most of a set is empty. */
export type PackedMarks = Int32Array;

export class Marks {
  /** `words` has a bit for each mark. */
  constructor(private readonly words: Int32Array = new Int32Array(WORDS)) {}

  static at(buffer: ArrayBufferLike, address: number): Marks {
    return new Marks(new Int32Array(buffer, address, WORDS));
  }

  clear(): this {
    this.words.fill(0);
    return this;
  }

  add({ words: added }: Marks): this {
    const { words } = this;
    for (let i = 0; i < WORDS; i++) words[i] |= added[i];
    return this;
  }

  addPacked(runs: PackedMarks): this {
    const { words } = this;
    for (let i = 0, start = 0; i < runs.length; start = runs[i], i += 2) {
      if (runs[i + 1] !== 0) for (let at = start; at < runs[i]; at++) words[at] |= runs[i + 1];
    }
    return this;
  }

  pack(): PackedMarks {
    const { words } = this;
    const runs: number[] = [];
    for (let end = 1; end <= WORDS; end++) {
      if (end === WORDS || words[end] !== words[end - 1]) runs.push(end, words[end - 1]);
    }
    return Int32Array.from(runs);
  }

  crosses(trail: Trail): boolean {
    return (
      this.hasAny(Mark.Anything, 1) ||
      trail.some(
        ({ first, count, provided }) =>
          this.hasAny(first, count) && (provided === undefined || this.hasAny(provided, 1)),
      )
    );
  }

  private hasAny(first: number, count: number): boolean {
    for (let mark = first, end = first + count; mark < end; mark = (mark | 31) + 1) {
      const wanted = -1 >>> Math.max(WORD_BITS - (end - mark), 0);
      if ((this.words[mark >> 5] >>> mark) & wanted) return true;
    }
    return false;
  }
}
