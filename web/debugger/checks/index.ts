/** Faults that would show on real hardware. The core finds them, and this gives them lines and words. */

import type { MachineId } from "../../emulator/board.ts";
import type { FaultRecord } from "../../emulator/checker.ts";
import type { Driver } from "../driver.ts";
import { isCompiled } from "../line-steps.ts";
import { addressText, type CodePoint, type Names } from "../names.ts";
import { push } from "../symbols/multimap.ts";
import type { Symbols } from "../symbols/symbols.ts";
import type { Task } from "../task.ts";
import { type CheckKind, checkKindNamed, KIND_OF_FAULT } from "./kinds.ts";
import { ownCodeBehind } from "./own-line.ts";
import type { Glossary, Rules } from "./rule.ts";
import { VCS_RULES } from "./vcs.ts";
import { X16_RULES } from "./x16.ts";

const RULES: Record<MachineId, Rules> = { x16: X16_RULES, vcs: VCS_RULES };

/** One kind of fault at one instruction. For a library or the firmware, that is the user's call to it. */
export interface Problem extends CodePoint {
  kind: CheckKind;
  /** What is wrong on real hardware, in a sentence. */
  message: string;
  /** How many frames had been finished when it first happened. */
  frame: number;
  /** The instant just before it first happened, for `Debugger.seek`. */
  cycle: number;
  count: number;
}

export class Checks {
  private allowed: readonly CheckKind[] = [];
  /** What had been found at the latest instant that the checks are known to have reached. */
  private furthest?: { faults: FaultRecord[]; cycle: number; revision: number };
  private readonly rules: Rules;
  private readonly glossary: Glossary;

  /** @internal */
  constructor(
    private readonly driver: Driver,
    names: Names,
    symbols: Symbols,
  ) {
    const { machine, target } = driver;
    this.rules = RULES[machine.description.id];
    this.glossary = { machine, target, names, symbols };
  }

  get on(): boolean {
    return this.driver.machine.checker.on;
  }

  /** Those that this machine has. */
  get kinds(): { kind: CheckKind; summary: string }[] {
    return Object.entries(this.rules).map(([kind, { summary }]) => ({
      kind: kind as CheckKind,
      summary,
    }));
  }

  /** Checks all of history, and all that runs from now on. If this is abandoned, they stay off. */
  *start(): Task<void> {
    if (!this.on) yield* this.driver.checkHistory(() => this.remember());
  }

  stop(): void {
    this.driver.machine.checker.on = false;
    this.furthest = undefined;
  }

  /** Passes over these kinds, and no others. Those of another machine may be among them. */
  allow(kinds: readonly string[]): void {
    this.allowed = kinds.map((name) => checkKindNamed(name));
  }

  /** What has been found up to the instant at which the machine stands, in the order of finding. */
  list(): Problem[] {
    return this.describeAll(this.driver.machine.checker.faults());
  }

  /** @internal The same up to the end of history, so that going back to one does not lose the others. */
  listAll(): Problem[] {
    this.remember();
    return this.describeAll(this.furthest?.faults ?? []);
  }

  /** @internal Comes before any move into the past. */
  remember(): void {
    const { timeline, machine } = this.driver;
    const { furthest } = this;
    const isAhead =
      furthest &&
      furthest.cycle > machine.cycles &&
      furthest.cycle <= timeline.unchangedUntil(furthest.revision);
    if (!this.on || isAhead) return;
    const faults = machine.checker.faults();
    this.furthest = { faults, cycle: machine.cycles, revision: timeline.revision };
  }

  /** @internal The one that a `fault` hit has reported, by the hit's address. */
  at(index: number): Problem {
    return this.describe(this.driver.machine.checker.fault(index));
  }

  /** @internal Whether that is a fault, and the first of its problem. */
  isNews(index: number): boolean {
    const faults = this.driver.machine.checker.faults();
    return [...this.grouped(faults).values()].some(([first]) => first === faults[index]);
  }

  /** @internal */
  isAllowed(kind: CheckKind): boolean {
    return this.allowed.includes(kind);
  }

  private describeAll(faults: FaultRecord[]): Problem[] {
    return [...this.grouped(faults).values()]
      .map((group) => {
        const count = group.reduce((sum, fault) => sum + fault.count, 0);
        return this.describe({ ...group[0], count });
      })
      .filter(({ kind }) => !this.isAllowed(kind));
  }

  /** The records that make up each problem. A line of C is one, however many instructions it has. */
  private grouped(faults: FaultRecord[]): Map<string, FaultRecord[]> {
    const groups = new Map<string, FaultRecord[]>();
    for (const fault of faults) {
      const kind = KIND_OF_FAULT[fault.kind];
      // A state from a later release may hold kinds that this one lacks.
      const rule = this.rules[kind];
      if (!rule || rule.holds?.(fault, this.glossary) === false) continue;
      const point = this.pointOf(fault);
      const code = isCompiled(this.glossary.symbols, point) ? "" : addressText(point);
      const key = JSON.stringify([kind, code, point.source, fault.line]);
      push(groups, key, fault);
    }
    return groups;
  }

  private describe(fault: FaultRecord): Problem {
    const { frame, cycle, count } = fault;
    const kind = KIND_OF_FAULT[fault.kind];
    const message = this.rules[kind]!.explain(fault, this.glossary);
    return { kind, message, ...this.pointOf(fault), frame, cycle, count };
  }

  private pointOf({ pc: address, bank, line, calls }: FaultRecord): CodePoint {
    const { names, symbols } = this.glossary;
    const point = names.point(ownCodeBehind(symbols, { address, bank }, calls));
    const { label, source } = (line >= 0 && this.driver.interpreter?.pointOf(line)) || point;
    return { ...point, label, source };
  }
}
