/** Charges the cycles between one statement and the next to the line of the first. */

import type { Machine } from "../../emulator/machine.ts";
import type { LineProfile, LineProfiler } from "../interpreter.ts";
import type { Hit } from "../probe/records.ts";
import type { WatchBuilder } from "../probe/watch-builder.ts";
import { Vector } from "./layout.ts";
import { gosubs } from "./stack.ts";
import { armVector, currentLine, hasCrossed, isAtLineStart } from "./state.ts";

type Counts = Pick<LineProfile, "self" | "total" | "runs">;

export class BasicProfiler implements LineProfiler {
  private readonly counts = new Map<number, Counts>();
  /** The line that is running, and then those that have called it, each once. */
  private active: number[] = [];
  private since: number;

  constructor(
    private readonly machine: Machine,
    running: number | undefined,
    /** It is called at the end, for the program as it is then. */
    private readonly describer: () => (number: number) => Omit<LineProfile, keyof Counts>,
  ) {
    this.since = machine.cycles;
    this.enter(running);
  }

  arm(builder: WatchBuilder): void {
    armVector(builder, Vector.Statement);
    armVector(builder, Vector.Prompt);
  }

  note(hits: readonly Hit[]): void {
    const { machine } = this;
    if (hasCrossed(machine, hits, Vector.Prompt)) this.enter(undefined);
    if (!hasCrossed(machine, hits, Vector.Statement)) return;
    const line = currentLine(machine);
    this.enter(line);
    if (isAtLineStart(machine)) this.countsOf(line!).runs++;
  }

  finish(): LineProfile[] {
    this.enter(undefined);
    const describe = this.describer();
    return Array.from(this.counts, ([number, counts]) => ({
      ...describe(number),
      ...counts,
    })).sort((a, b) => b.self - a.self);
  }

  private enter(line: number | undefined): void {
    const { machine, active } = this;
    const cycles = machine.cycles - this.since;
    if (active.length > 0) this.countsOf(active[0]).self += cycles;
    for (const number of active) this.countsOf(number).total += cycles;
    this.since = machine.cycles;
    this.active =
      line === undefined
        ? []
        : [...new Set([line, ...gosubs(machine).flatMap((f) => f.line ?? [])])];
  }

  private countsOf(line: number): Counts {
    if (!this.counts.has(line)) this.counts.set(line, { self: 0, total: 0, runs: 0 });
    return this.counts.get(line)!;
  }
}
