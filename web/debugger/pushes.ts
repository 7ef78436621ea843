/**
 * What pushed each byte that is on the stack. The probe's marks tell of at least the last frame. For an
 * older byte, halving history finds the keyframes between which it came, and those are replayed.
 */

import { STACK_PAGE } from "../../abi/core.ts";
import type { Logs } from "./logs.ts";
import type { Watch } from "./probe/probe.ts";
import type { StackMark } from "./probe/records.ts";
import type { Replayer } from "./targets/target.ts";
import { finish, type Task } from "./task.ts";

export const TOP_SLOT = 0xff;

/** A byte is `unpushed` if it was merely lying there when the program set the stack pointer. */
export type Origin = StackMark | "unpushed" | "older than history";

/** An origin, and the cycles between which it is known to hold. */
interface Finding {
  origin: Origin;
  from: number;
  to: number;
}

/** What this needs of the `Driver`, which keeps one for as long as it keeps its logs. */
interface Historian extends Replayer {
  readonly logs: Logs;
  fillMarks(): void;
  scan(from: number, to: number, watch: Watch): Task<void>;
  excursion<T>(search: Task<T>): Task<T>;
}

export class Pushes {
  private readonly findings = new Map<number, Finding>();
  private revision = 0;

  constructor(private readonly driver: Historian) {}

  /** By slot, for each byte above the stack pointer. The machine ends as it began. */
  origins(): Map<number, Origin> {
    const { driver } = this;
    driver.fillMarks();
    this.forgetLostFuture();
    const origins = new Map<number, Origin>();
    const sought: number[] = [];
    for (let slot = driver.machine.cpu.sp + 1; slot <= TOP_SLOT; slot++) {
      const origin = driver.target.isRegister(STACK_PAGE + slot) ? "unpushed" : this.known(slot);
      if (origin) origins.set(slot, origin);
      else sought.push(slot);
    }
    if (sought.length > 0) finish(driver.excursion(this.search(sought)));
    for (const slot of sought) origins.set(slot, this.findings.get(slot)!.origin);
    return origins;
  }

  private forgetLostFuture(): void {
    const { timeline } = this.driver;
    const cut = timeline.unchangedUntil(this.revision);
    for (const finding of this.findings.values()) finding.to = Math.min(finding.to, cut);
    this.revision = timeline.revision;
  }

  private known(slot: number): Origin | undefined {
    const { probe, machine, logs } = this.driver;
    const { cycles } = machine;
    const mark = probe.stackMark(slot);
    if (mark) {
      this.findings.set(slot, { origin: mark, from: cycles, to: cycles });
      return mark;
    }
    // Nothing has pushed there since the logs began, so what held at any time since then holds now.
    const finding = this.findings.get(slot);
    if (!finding || Math.max(finding.from, logs.start) > Math.min(finding.to, cycles))
      return undefined;
    finding.from = Math.min(finding.from, logs.start);
    finding.to = Math.max(finding.to, cycles);
    return finding.origin;
  }

  private *search(slots: number[]): Task<void> {
    const { driver } = this;
    const { machine, timeline, probe, logs } = driver;
    const { startCycle } = timeline.range;
    const span = { from: logs.start, to: machine.cycles };
    const bytes = new Map(slots.map((slot) => [slot, machine.peek(STACK_PAGE + slot)]));
    const settle = (slot: number, origin: Origin): void => {
      this.findings.set(slot, { origin, ...span });
      bytes.delete(slot);
    };
    /** The slots that were not yet on the stack as they are now. At power-on, none is. */
    const missingAt = (cycle: number): number[] => {
      timeline.moveTo(cycle);
      const isThere = (slot: number): boolean =>
        cycle > 0 && slot > machine.cpu.sp && machine.peek(STACK_PAGE + slot) === bytes.get(slot);
      return [...bytes.keys()].filter((slot) => !isThere(slot));
    };

    for (let end = span.from; bytes.size > 0 && missingAt(startCycle).length > 0;) {
      const stretch = this.narrow(startCycle, end, (cycle) => missingAt(cycle).length === 0);
      const missing = missingAt(stretch.start);
      yield* driver.scan(stretch.start, stretch.end, driver.plainWatch);
      for (const slot of [...bytes.keys()]) {
        const mark = probe.stackMark(slot);
        if (mark || missing.includes(slot)) settle(slot, mark ?? "unpushed");
      }
      end = stretch.start;
    }
    for (const slot of [...bytes.keys()]) settle(slot, "older than history");
  }

  /** Closes in, as far as keyframes allow, on where something that is false at `start` comes true. */
  private narrow(
    start: number,
    end: number,
    holds: (cycle: number) => boolean,
  ): { start: number; end: number } {
    const { timeline } = this.driver;
    for (;;) {
      const keyframes = [(start + end) / 2, end - 1].map((cycle) => timeline.keyframeBefore(cycle));
      const middle = keyframes.find((cycle) => cycle > start);
      if (middle === undefined) return { start, end };
      if (holds(middle)) end = middle;
      else start = middle;
    }
  }
}
