/**
 * Keeps the editor's breakpoints and the engine's in step. The editor's outlast each run, and can be
 * set before there is one. The engine's can also be changed from the console.
 */

import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import { orComplaint } from "../../../web/debugger/complaint.ts";
import type { Breakpoint, BreakpointSpec, Debugger } from "../../../web/debugger/index.ts";
import { VIEWS } from "../../../web/debugger/views/index.ts";
import { referenceTo } from "../addresses.ts";
import type { Editor } from "../editor.ts";
import type { Sources } from "../sources.ts";

/** A breakpoint that the editor wants. */
export interface Wish {
  /** One that is set again with the same key is left alone, and keeps its count of hits. */
  key: string;
  /** The `reason` that a stop here gives. */
  reason?: string;
  /** Where the editor has put it. */
  place?: Pick<Dap.Breakpoint, "source" | "line">;
  /** Throws `InputError` if it makes no sense for this program. */
  spec(debug: Debugger): BreakpointSpec;
}

interface Entry {
  id: number;
  wish: Wish;
  /** Its number in the engine, or why it is not there. */
  placed: number | string;
  /** What the editor has heard of it, in JSON. */
  told?: string;
}

const NO_PROGRAM = "no program is being debugged";
/** The group for the console's breakpoints that are on no line. */
const CONSOLE = "console";

/** The editor sends a source's breakpoints all together. */
export function sourceGroup(identity: string): string {
  return `source ${identity}`;
}

export function wishKey(at: unknown, terms: Omit<Dap.SourceBreakpoint, "line"> = {}): string {
  return JSON.stringify([
    at,
    terms.condition || "",
    terms.hitCondition || "",
    terms.logMessage || "",
  ]);
}

export class Ledger {
  private readonly groups = new Map<string, Entry[]>();
  private debug: Debugger | undefined;
  private lastId = 0;

  constructor(
    private readonly editor: Editor,
    private readonly sources: Sources,
  ) {}

  /** Gives them all to a new run's debugger. With none, they wait for the next. */
  use(debug: Debugger | undefined): void {
    this.debug = debug;
    for (const entry of this.entries) entry.placed = NO_PROGRAM;
    this.review();
  }

  /** Replaces those of one group, and answers for each in turn. */
  set(group: string, wishes: Wish[]): Dap.Breakpoint[] {
    const old = [...(this.groups.get(group) ?? [])];
    const entries = wishes.map((wish) => {
      const index = old.findIndex((entry) => entry.wish.key === wish.key);
      return index < 0 ? { id: ++this.lastId, wish, placed: NO_PROGRAM } : old.splice(index, 1)[0];
    });
    for (const { placed } of old)
      if (typeof placed === "number") this.debug!.breakpoints.remove(placed);
    this.groups.set(group, entries);
    for (const entry of entries) this.place(entry);
    const listed = this.listed();
    return entries.map((entry) => this.describe(entry, listed));
  }

  /** Tells the editor of each that has come, gone or changed without its asking. */
  review(): void {
    if (!this.debug) return;
    for (const entry of this.entries) this.place(entry);
    const listed = this.listed();
    const isGone = ({ placed }: Entry): boolean =>
      typeof placed === "number" && !listed.has(placed);
    for (const { id } of this.entries.filter(isGone)) this.tell("removed", { id, verified: false });
    for (const [group, entries] of this.groups)
      this.groups.set(
        group,
        entries.filter((entry) => !isGone(entry)),
      );
    for (const breakpoint of listed.values())
      if (!this.entryOf(breakpoint.id)) this.adopt(breakpoint);
    for (const entry of this.entries) {
      const { told } = entry;
      const described = this.describe(entry, listed);
      if (entry.told !== told) this.tell(told ? "changed" : "new", described);
    }
  }

  /** What the editor knows one of the engine's breakpoints as. */
  identify(enginesId: number): { id?: number; reason: string } {
    const entry = this.entryOf(enginesId);
    return { id: entry?.id, reason: entry?.wish.reason ?? "breakpoint" };
  }

  private get entries(): Entry[] {
    return [...this.groups.values()].flat();
  }

  private entryOf(enginesId: number): Entry | undefined {
    return this.entries.find(({ placed }) => placed === enginesId);
  }

  private listed(): Map<number, Breakpoint> {
    const list = this.debug ? VIEWS.breakpoints(this.debug) : [];
    return new Map(list.map((breakpoint) => [breakpoint.id, breakpoint]));
  }

  private place(entry: Entry): void {
    const { debug } = this;
    if (debug && typeof entry.placed === "string")
      entry.placed = orComplaint(() => debug.breakpoints.add(entry.wish.spec(debug)).id);
  }

  /** One on a line appears in the editor's margin, and the editor then sends it with that source's. */
  private adopt(breakpoint: Breakpoint): void {
    const place = this.sources.place(breakpoint.source);
    const group = place ? sourceGroup(this.sources.identify(place.source)) : CONSOLE;
    const wish = { key: wishKey(place?.line), spec: (): BreakpointSpec => breakpoint };
    const entry = { id: ++this.lastId, wish, placed: breakpoint.id };
    this.groups.set(group, [...(this.groups.get(group) ?? []), entry]);
  }

  /** The answer is taken to reach the editor. */
  private describe(entry: Entry, listed: Map<number, Breakpoint>): Dap.Breakpoint {
    const { id, wish, placed } = entry;
    const breakpoint = typeof placed === "number" ? listed.get(placed) : undefined;
    const described: Dap.Breakpoint = { id, verified: breakpoint?.enabled === true, ...wish.place };
    if (breakpoint) {
      const { on, ranges, source, enabled } = breakpoint;
      Object.assign(described, this.sources.place(source));
      if (on === "execute") described.instructionReference = referenceTo(ranges[0]);
      if (!enabled) described.message = "it has been disabled in the console";
    } else {
      described.message = String(placed);
      described.reason = placed === NO_PROGRAM ? "pending" : "failed";
    }
    entry.told = JSON.stringify(described);
    return described;
  }

  private tell(reason: "new" | "changed" | "removed", breakpoint: Dap.Breakpoint): void {
    this.editor.tell("breakpoint", { reason, breakpoint });
  }
}
