/** Breakpoints, watchpoints and logpoints. The probe finds addresses; the rest is judged here. */

import { VIDEO_TABLE_SIZE } from "../../abi/probe.ts";
import { InputError } from "../emulator/errors.ts";
import type { Timeline } from "../emulator/timeline/index.ts";
import type { Checks, Problem } from "./checks/index.ts";
import { faultMatcher } from "./checks/matcher.ts";
import { orComplaint } from "./complaint.ts";
import { HitCount } from "./hit-count.ts";
import type { Interpreter } from "./interpreter.ts";
import { parseExpression, type Range } from "./language/expression.ts";
import { BRK } from "./language/instruction-set.ts";
import { isCompiled, sameLine } from "./line-steps.ts";
import {
  addressMatcher,
  assignmentMatcher,
  interruptMatcher,
  type Matcher,
  opcodeMatcher,
  scanlineMatcher,
} from "./matchers.ts";
import type { Names } from "./names.ts";
import type { Watch } from "./probe/probe.ts";
import { type Hit, type HitKind, tableBit } from "./probe/records.ts";
import { WatchBuilder } from "./probe/watch-builder.ts";
import { areSameItems } from "./same-items.ts";
import type { SourceLine, Symbols } from "./symbols/symbols.ts";
import type { Target } from "./targets/target.ts";
import type { Site } from "./values/frames.ts";
import type { Values } from "./values/index.ts";
import type { Followed } from "./values/interpreted.ts";
import { wholeStoreMatcher } from "./whole-store.ts";

export type Trigger =
  | "execute"
  | "read"
  | "write"
  | "access"
  | "scanline"
  | "interrupt"
  | "brk"
  | "stp"
  | "line"
  | "error"
  | "check";

/** A breakpoint as the user gave it. It is all text, so it outlives a rebuild of the program. */
export interface BreakpointSpec {
  on: Trigger;
  /** A range or `FILE:LINE`; the number of a scanline or a BASIC line; `irq`, `nmi` or `reset`; or a kind of check. */
  at?: string;
  condition?: string;
  /** Acts from this hit onwards. */
  after?: number;
  /** @internal Acts up to this hit. */
  until?: number;
  /** @internal Acts only on hits whose number is a multiple of this. */
  every?: number;
  /** Writes this message, with `${expression}` filled in, instead of stopping. */
  log?: string;
  /** Counts the accesses that the CPU makes and ignores. */
  dummy?: boolean;
  /** @internal Takes the bytes that a line stores in a source language's variable as one write. */
  whole?: boolean;
  enabled?: boolean;
}

export interface Breakpoint extends BreakpointSpec {
  id: number;
  enabled: boolean;
  /** Up to the instant at which the machine stands. */
  hits: number;
  ranges: Range[];
  source?: SourceLine;
  /** Why one that was restored no longer makes sense. It is then inactive. */
  problem?: string;
  /** @internal Why its condition could not be worked out at the last hit, which therefore stopped. */
  doubt?: string;
  /** In a pause, the error or the fault that it has stopped at, or the value that a BASIC variable was given. */
  cause?: string;
}

interface Entry {
  breakpoint: Omit<Breakpoint, "hits">;
  count: HitCount;
  matcher?: Matcher & { number?: number };
  condition?: () => number;
  message?: () => string;
}

/** More than any machine has. */
const BANKS = 0x1000;
const MAX_MESSAGES = 10_000;

function isOnData({ on }: BreakpointSpec): boolean {
  return on === "read" || on === "write" || on === "access";
}

/** Its hit is a means to an end: the machine is at the right place just after that access. */
export function isInterpreted({ on }: BreakpointSpec): boolean {
  return on === "line" || on === "error";
}

export function isOnCode({ on }: BreakpointSpec): boolean {
  return ["execute", "interrupt", "brk", "stp", "check"].includes(on);
}

function actsOn(hit: number, { after = 1, until = Infinity, every = 1 }: BreakpointSpec): boolean {
  return hit >= after && hit <= until && hit % every === 0;
}

function accessKinds({ on, dummy }: BreakpointSpec): HitKind[] {
  if (on === "execute") return [on];
  const kinds = (["read", "write"] as const).filter((kind) => on === kind || on === "access");
  return dummy ? kinds.flatMap((kind) => [kind, `dummy-${kind}` as const]) : kinds;
}

export class Breakpoints {
  private entries: Entry[] = [];
  private nextId = 1;
  private builtWatch?: Watch;
  /** The last that was built. It serves again for a goal that is set time after time. */
  private lastBuilt?: { matchers: Matcher[]; watch: Watch };
  /** Which entries each address has set off, so that a hot one is not tried against them all. */
  private readonly matches = new Map<number, Entry[]>();
  private messages: string[] = [];
  /** No hit has been counted after this cycle, so a later instant has none to take back. */
  private lastCounted = -1;

  /** @internal */
  constructor(
    private readonly timeline: Timeline,
    private readonly target: Target,
    private readonly names: Names,
    private readonly symbols: Symbols,
    private readonly values: Values,
    private readonly interpreter: Interpreter | undefined,
    private readonly checks: Checks,
  ) {}

  /** @internal Whether one of them waits for a fault. */
  get needChecks(): boolean {
    return this.entries.some((entry) => isActive(entry) && entry.breakpoint.on === "check");
  }

  list(): Breakpoint[] {
    return this.entries.filter((e) => e.breakpoint.id > 0).map((entry) => this.describe(entry));
  }

  add(spec: BreakpointSpec): Breakpoint {
    const entry = this.compile(
      isOnData(spec) ? this.lasting(spec) : this.onLine(spec),
      this.nextId,
    );
    this.nextId++;
    this.setEntries([...this.entries, entry]);
    return this.describe(entry);
  }

  /** Changes some of a breakpoint's terms, and keeps its number and its count. */
  update(id: number, changes: Partial<BreakpointSpec>): Breakpoint {
    const old = this.entry(id);
    const spec = { ...old.breakpoint, ...changes };
    // One that already has a problem can still be switched off, or mended a term at a time.
    const compiled = old.matcher ? this.compile(spec, id) : this.compileOrKeep(spec, id);
    const entry = { ...compiled, count: old.count };
    this.setEntries(this.entries.map((other) => (other === old ? entry : other)));
    return this.describe(entry);
  }

  remove(id: number): void {
    const entry = this.entry(id);
    this.setEntries(this.entries.filter((other) => other !== entry));
  }

  /** Replaces them all, as after a rebuild. One that has lost its meaning is kept, with a `problem`. */
  restore(specs: readonly BreakpointSpec[]): void {
    this.nextId = specs.length + 1;
    this.setEntries(specs.map((spec, i) => this.compileOrKeep(spec, i + 1)));
  }

  /** Adds one numbered 0, which is not listed, and returns the way to remove it. */
  addTemporary(spec: BreakpointSpec): () => void {
    return this.addUnlisted(this.compile(this.onLine(spec), 0));
  }

  /** @internal The same, for wherever a matcher says. */
  addGoal(matcher: Matcher): () => void {
    const breakpoint = blank({ on: "execute" }, 0);
    return this.addUnlisted({ breakpoint, matcher, count: new HitCount(this.timeline) });
  }

  /** What logpoints have written since the last call, or the latest 10,000 lines of it. */
  takeMessages(): string[] {
    return this.messages.splice(0).slice(-MAX_MESSAGES);
  }

  /** What the probe must look for, if anything. */
  get watch(): Watch | undefined {
    if (!this.builtWatch && this.entries.some(isActive))
      this.builtWatch = this.watchFor(this.entries.filter(isActive).map(({ matcher }) => matcher!));
    return this.builtWatch;
  }

  /** @internal Comes before `judge` is given the hits of an instant, which may have been judged before. */
  reopen(hits: readonly Hit[]): void {
    if (this.timeline.machine.cycles > this.lastCounted) return;
    for (const hit of hits) for (const { count } of this.matching(hit)) count.reopen();
  }

  /** Counts and logs a hit, and returns the breakpoint that it stops at, if any. */
  judge(hit: Hit): Breakpoint | undefined {
    let stopper: Entry | undefined;
    for (const entry of this.matching(hit)) {
      const { breakpoint, count, message } = entry;
      const ordinal = count.total + 1;
      const { counts, fires } = this.test(entry, hit, ordinal);
      if (counts) {
        count.add();
        this.lastCounted = Math.max(this.lastCounted, this.timeline.machine.cycles);
      }
      if (!fires || !actsOn(ordinal, breakpoint)) continue;
      if (message) this.write(message);
      else stopper ??= entry;
    }
    return stopper && this.describeStop(stopper, hit);
  }

  /** The same for a search backwards, which neither counts nor logs. */
  recognise(hit: Hit): Breakpoint | undefined {
    const entry = this.matching(hit).find(
      (other) => !other.message && this.test(other, hit, other.count.earlier + 1).fires,
    );
    return entry && this.describeStop(entry, hit);
  }

  /** @internal The instant just before the access that one of them has stopped at. Ask at the hit. */
  startOf(hit: Hit, { id }: Breakpoint): number {
    return this.entry(id).matcher!.start?.(hit) ?? hit.stepCycle;
  }

  /** @internal What a `check` breakpoint adds to its pause. Ask at the hit. */
  findingOf({ kind, address }: Hit): { problem?: Problem } {
    return kind === "fault" ? { problem: this.checks.at(address) } : {};
  }

  private watchFor(matchers: Matcher[]): Watch {
    if (!this.lastBuilt || !areSameItems(this.lastBuilt.matchers, matchers)) {
      const builder = new WatchBuilder(this.target);
      for (const matcher of matchers) matcher.arm(builder);
      this.lastBuilt = { matchers, watch: builder.build() };
    }
    return this.lastBuilt.watch;
  }

  private matching(hit: Hit): Entry[] {
    const start = this.target.hiddenSpaces.get(hit.space ?? "cpu") ?? 0;
    const subject = hit.kind === "opcode" ? hit.value : start + hit.address;
    const key = (tableBit(hit.kind) * BANKS + hit.bank + 1) * VIDEO_TABLE_SIZE + subject;
    let entries = this.matches.get(key);
    if (!entries) {
      entries = this.entries.filter((entry) => isActive(entry) && entry.matcher!.matches(hit));
      this.matches.set(key, entries);
    }
    return entries.filter(
      ({ breakpoint, matcher }) =>
        (matcher!.accepts?.(hit) ?? true) && !this.isSamePass(breakpoint.source, hit),
    );
  }

  /** A BASIC line is found afresh, since the program may have been edited. */
  private describe({ breakpoint, count, matcher }: Entry): Breakpoint {
    const described = Object.assign({}, breakpoint, { hits: count.total });
    if (matcher?.number === undefined) return described;
    return { ...described, source: this.interpreter!.pointOf(matcher.number).source };
  }

  private describeStop(entry: Entry, hit: Hit): Breakpoint {
    const cause = entry.matcher!.cause?.(hit);
    return cause ? { ...this.describe(entry), cause } : this.describe(entry);
  }

  private addUnlisted(entry: Entry): () => void {
    this.setEntries([...this.entries, entry]);
    return () => this.setEntries(this.entries.filter(({ breakpoint }) => breakpoint.id !== 0));
  }

  /** Code that names a BASIC line is kept as that line's number, which outlasts any edit. */
  private onLine(spec: BreakpointSpec): BreakpointSpec {
    const number = spec.on === "execute" ? this.interpreter?.lineNamed(spec.at ?? "") : undefined;
    return number === undefined ? spec : { ...spec, on: "line", at: String(number) };
  }

  /** A compiled loop may begin with a jump to its test, which lies further on but has the same line. */
  private isSamePass(line: SourceLine | undefined, { address, by }: Hit): boolean {
    if (!line || by.address >= address) return false;
    return isCompiled(this.symbols, by) && sameLine(line, this.symbols.lineAt(by));
  }

  /** A condition that asks for `hits` makes the hit count, or `hits == 3` could never come true. */
  private test(entry: Entry, hit: Hit, ordinal: number): { counts: boolean; fires: boolean } {
    const { names } = this;
    names.trigger = { address: hit.address, value: hit.value, hits: ordinal };
    names.hitsAsked = false;
    // A condition that cannot be worked out stops the program, so that the user sees why.
    const outcome = entry.condition ? orComplaint(entry.condition) : 1;
    entry.breakpoint.doubt = typeof outcome === "string" ? outcome : undefined;
    const fires = outcome !== 0;
    return { counts: fires || names.hitsAsked, fires };
  }

  private write(message: () => string): void {
    if (this.messages.push(orComplaint(message)) > 2 * MAX_MESSAGES) {
      this.messages = this.messages.slice(-MAX_MESSAGES);
    }
  }

  private entry(id: number): Entry {
    const entry = this.entries.find(({ breakpoint }) => breakpoint.id === id);
    if (!entry) throw new InputError(`there is no breakpoint ${id}`);
    return entry;
  }

  private setEntries(entries: Entry[]): void {
    this.entries = entries;
    this.builtWatch = undefined;
    this.matches.clear();
  }

  /** A watchpoint on a local is on its bytes, and its terms must not take that local for a register. */
  private lasting(spec: BreakpointSpec): BreakpointSpec {
    const { values } = this;
    const { at = "", condition, log } = spec;
    const variable = spec.on === "write" ? values.followed(at) : undefined;
    if (variable) return { ...spec, at: variable.name };
    const name = values.lastingName(at, values.range(at));
    if (name !== at && condition) values.formula(condition, "variable");
    if (name !== at && log) values.message(log, "variable");
    return { ...spec, at: name };
  }

  private compile(spec: BreakpointSpec, id: number): Entry {
    const { values } = this;
    const { condition, log } = spec;
    const breakpoint = blank(spec, id);
    return {
      breakpoint,
      count: new HitCount(this.timeline),
      matcher: this.locate(breakpoint),
      condition: condition
        ? this.inScope(breakpoint, (site) => values.formula(condition, site))
        : undefined,
      message: log ? this.inScope(breakpoint, (site) => values.message(log, site)) : undefined,
    };
  }

  /** A line's code may start in several places, each with its own locals. */
  private inScope<T>(breakpoint: Entry["breakpoint"], compile: (site: Site) => () => T): () => T {
    const { on, at = "", ranges } = breakpoint;
    if (isInterpreted(breakpoint) || this.followed(breakpoint)) return compile("basic");
    if (isOnData(breakpoint) && this.values.isVariable(at, "none")) return compile("variable");
    if (on !== "execute" || ranges.some(({ length }) => length > 1)) return compile("anywhere");
    const compiled = new Map(ranges.map((start) => [start.address, compile(start)]));
    const [first] = compiled.values();
    return compiled.size === 1
      ? first
      : () => (compiled.get(this.names.trigger.address) ?? first)();
  }

  private compileOrKeep(spec: BreakpointSpec, id: number): Entry {
    const entry = orComplaint(() => this.compile(spec, id));
    if (typeof entry !== "string") return entry;
    return {
      breakpoint: { ...blank(spec, id), problem: entry },
      count: new HitCount(this.timeline),
    };
  }

  /** Works out what a breakpoint is on, and notes that in it. */
  private locate(breakpoint: Entry["breakpoint"]): Matcher {
    const { on, at = "" } = breakpoint;
    if (isInterpreted(breakpoint)) {
      if (!this.interpreter) throw new InputError("this machine has no BASIC in its ROM");
      return on === "line" ? this.interpreter.lineMatcher(at) : this.interpreter.errorMatcher();
    }
    const variable = this.followed(breakpoint);
    if (variable) return assignmentMatcher(variable);
    if (on === "check") return faultMatcher(this.checks, at);
    if (on === "brk") return opcodeMatcher([BRK]);
    if (on === "stp") return opcodeMatcher(this.target.haltingOpcodes);
    if (on === "interrupt") return interruptMatcher(at.toLowerCase());
    if (on === "scanline")
      return scanlineMatcher(this.target, parseExpression(at, this.names).value());
    const found =
      on === "execute" ? this.names.code(at) : { ranges: [this.values.fixedRange(at, "none")] };
    breakpoint.source = found.source;
    breakpoint.ranges = found.ranges.map((range) => this.watchable(range, on));
    const matcher = addressMatcher(this.target, breakpoint.ranges, accessKinds(breakpoint));
    if (!breakpoint.whole || !this.values.isVariable(at, "none")) return matcher;
    return wholeStoreMatcher(matcher, breakpoint.ranges[0], this.timeline.machine, this.symbols);
  }

  private followed({ on, at = "" }: BreakpointSpec): Followed | undefined {
    return on === "write" ? this.values.followed(at, "anywhere") : undefined;
  }

  private watchable(range: Range, on: Trigger): Range {
    const { space, address, length } = range;
    if (space === "cpu" || (this.target.hiddenSpaces.has(space) && on !== "execute")) return range;
    const first = this.target.logical(range);
    if (!first)
      throw new InputError(`${space} cannot have this breakpoint: give the CPU's address`);
    if (this.target.logical({ ...range, address: address + length - 1 })?.bank !== first.bank) {
      throw new InputError("that range covers more than one bank");
    }
    return { ...range, ...first, space: "cpu" };
  }
}

function blank(spec: BreakpointSpec, id: number): Entry["breakpoint"] {
  const { on, at, condition, after, until, every, log, dummy, whole, enabled = true } = spec;
  return { id, on, at, condition, after, until, every, log, dummy, whole, enabled, ranges: [] };
}

function isActive({ breakpoint, matcher }: Entry): boolean {
  return breakpoint.enabled && matcher !== undefined;
}
