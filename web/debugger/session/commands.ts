/** All that a front end can ask of a session. Arguments and results are plain data. */

import type { InputEvent, RegisterName } from "../../emulator/events.ts";
import type { NamedFile } from "../../emulator/named-file.ts";
import {
  type Breakpoint,
  type BreakpointSpec,
  isInterpreted,
  type Trigger,
} from "../breakpoints.ts";
import type { Problem } from "../checks/index.ts";
import type { Reply } from "../console/command.ts";
import { DebugConsole } from "../console/console.ts";
import { standing } from "../console/text.ts";
import type { Debugger } from "../debugger.ts";
import { assembleOver, edit } from "../edits.ts";
import type { Range } from "../language/expression.ts";
import { spellGoTo } from "../language/go-to.ts";
import type { CodePoint } from "../names.ts";
import type { Pause } from "../pause.ts";
import { banksAgree, type CodeAddress, type Place } from "../place.ts";
import type { Profile } from "../profile.ts";
import type { SourceLine } from "../symbols/symbols.ts";
import type { PixelStory } from "../targets/target.ts";
import type { Task } from "../task.ts";
import type { FrameChoice } from "../values/frames.ts";
import type { ViewRequest } from "../views/index.ts";
import type { DebugHost } from "./host.ts";
import { type Move, MOVES, showsInterpreter } from "./moves.ts";
import type { Publisher } from "./publisher.ts";
import type { Tasks } from "./tasks.ts";
import { findValueWriter, findWriter, type Moment, type Writer } from "./writer.ts";

export interface SourceText {
  lines: readonly string[];
  /** Those on which a breakpoint can stand. */
  codeLines: number[];
}

/** What the commands need of their session. */
export interface CommandContext {
  readonly debug: Debugger;
  readonly host: DebugHost;
  readonly tasks: Tasks;
  readonly publisher: Publisher;
  /** Where a pixel was last explained. The screen there stays the finished frame, which the story is of. */
  explainedCycle?: number;
  comeBack(): void;
  announce(pause: Pause): void;
  addFiles(files: NamedFile[]): Promise<void>;
  reload(): Promise<void>;
  showObjectColours(on?: boolean): void;
}

export type CommandName = keyof Commands;
export type CommandArguments<N extends CommandName> = Parameters<Commands[N]>;
export type CommandResult<N extends CommandName> = ReturnType<Commands[N]>;

export class Commands {
  constructor(private readonly session: CommandContext) {}

  /** The debugger, with the machine where the user left it. */
  private get debug(): Debugger {
    this.session.comeBack();
    return this.session.debug;
  }

  /** Names the views that are on show. */
  want(requests: ViewRequest[]): void {
    this.session.publisher.want(requests);
  }

  // Moving. Each of these leaves the machine paused.

  /** `file` is the source on show. While BASIC runs, the firmware's is stepped by instructions. */
  move(move: Move, byLine: boolean, file?: string): Promise<void> {
    return this.travel((debug) => {
      const isCloseUp = !byLine || showsInterpreter(debug, file);
      debug.inspect.closeUpCycle = isCloseUp ? debug.machine.cycles : -1;
      if (move === "frame" || move === "scanline") this.session.host.applyInput();
      return MOVES[move](debug, !isCloseUp);
    });
  }

  runTo(code: string): Promise<void> {
    return this.travel((debug) => debug.runTo(code));
  }

  seek(cycle: number): Promise<void> {
    return this.travel((debug) => debug.seek(cycle));
  }

  seekFrame(frame: number): Promise<void> {
    return this.travel((debug) => debug.seekFrame(frame));
  }

  seekProblem(problem: Problem): Promise<void> {
    return this.travel((debug) => debug.seekProblem(problem));
  }

  /** Gives up a search, or stops the machine where it has got to. */
  cancel(): void {
    this.halted();
  }

  /** A console line. One that only looks leaves a running machine running. */
  async execute(line: string): Promise<Reply | undefined> {
    const { debug, session } = this;
    const { cycles } = debug.machine;
    const replying = session.tasks.start(new DebugConsole(debug).execute(line));
    if (debug.machine.cycles !== cycles && !session.tasks.wantsFrames) session.host.setPaused(true);
    const reply = await replying;
    if (!reply) return this.interruption();
    if ("reason" in reply.data) session.announce(reply.data as Pause);
    if ("event" in reply.data) session.host.noticeInput(reply.data.event as InputEvent);
    return reply;
  }

  // Breakpoints.

  addBreakpoint(spec: BreakpointSpec): void {
    this.debug.breakpoints.add(spec);
  }

  /** An address is read as a Go to box reads it. */
  addTypedBreakpoint(on: Trigger, at: string): void {
    const line = on === "execute" && this.debug.inspect.lineNamed(at);
    if (line) return this.addBreakpoint({ on: "line", at: String(line.number) });
    const isOnMemory =
      on !== "scanline" && on !== "interrupt" && on !== "check" && !isInterpreted({ on });
    this.addBreakpoint({ on, at: isOnMemory ? this.spell(at).replace(/^cpu:/, "") : at });
  }

  /** Breaks on writes to the bytes that a watch shows. */
  breakOnValue(text: string, range: Range): void {
    const { values } = this.debug;
    this.addBreakpoint({
      on: "write",
      at: values.followed(text) ? text : values.lastingName(text, range),
    });
  }

  updateBreakpoint(id: number, changes: Partial<BreakpointSpec>): void {
    this.debug.breakpoints.update(id, changes);
  }

  removeBreakpoint(id: number): void {
    this.debug.breakpoints.remove(id);
  }

  /** Removes the breakpoints on an address or `FILE:LINE`, or sets one if there is none. */
  toggleBreakpoint(code: string): void {
    const there = this.breakpointsAt(code);
    for (const { id } of there) this.removeBreakpoint(id);
    if (there.length === 0) this.addBreakpoint({ on: "execute", at: code });
  }

  ensureBreakpoint(code: string): void {
    if (this.breakpointsAt(code).length === 0) this.toggleBreakpoint(code);
  }

  /**
   * Switching them on is a search of the past, after which a machine that was running runs on.
   * Returns whether they are on, which they are not if that was cancelled.
   */
  async setChecks(on: boolean): Promise<boolean> {
    const { host } = this.session;
    const { checks } = this.debug;
    if (!on) this.debug.stopChecks();
    if (!on || checks.on) return on;
    const wasRunning = !host.paused;
    await this.search(() => checks.start());
    if (wasRunning && checks.on) host.setPaused(false);
    return checks.on;
  }

  // Looking things up.

  source(file: string): SourceText {
    const { symbols } = this.session.debug;
    return { lines: symbols.source(file) ?? [], codeLines: symbols.codeLines(file) };
  }

  /** An address, a symbol or `FILE:LINE`, as it is typed in a Go to box. */
  findCode(text: string): CodePoint {
    const { names } = this.debug;
    const line = this.debug.inspect.lineNamed(text);
    if (line) return line;
    const { ranges, source } = names.code(this.spell(text));
    const point = names.point(ranges[0]);
    return { ...point, source: source ?? point.source };
  }

  /** The same for memory, with `space` on show. The answer holds whichever bank is mapped. */
  findPlace(text: string, space?: string): Place & { length: number } {
    const { names, values } = this.debug;
    const range = values.range(this.spell(text, space));
    return { ...names.reach(range), length: range.length };
  }

  /** What to say about an expression under the mouse. */
  explain(text: string, line: SourceLine, choice: FrameChoice): string | undefined {
    return this.session.tasks.searching ? undefined : this.debug.values.explain(text, line, choice);
  }

  /** Symbol files, their sources, or both. */
  addSymbols(files: NamedFile[]): Promise<void> {
    return this.session.addFiles(files);
  }

  /** Asks the front end again for the program's notes and symbols. */
  reload(): Promise<void> {
    return this.session.reload();
  }

  showObjectColours(on: boolean): void {
    this.session.comeBack();
    this.session.showObjectColours(on);
  }

  // Questions about the past. Each gives nothing if it is cancelled.

  /** `before` is the present if it is left out. */
  findWriter(place: Place, length: number, before?: Moment): Promise<Writer | undefined> {
    return this.search((debug) => findWriter(debug, place, length, before));
  }

  /** The same for what a watch shows. */
  findValueWriter(text: string, range: Range): Promise<Writer | undefined> {
    return this.search((debug) => findValueWriter(debug, text, range));
  }

  /** A pixel of the visible picture. `revision` makes a `Moment` of each source's cycle. */
  async explainPixel(
    x: number,
    y: number,
  ): Promise<(PixelStory & { revision: number }) | undefined> {
    this.session.explainedCycle = this.debug.machine.cycles;
    const story = await this.search((debug) =>
      debug.explainPixel(x, y + debug.machine.peekFrame().visibleTop),
    );
    if (!story) return undefined;
    this.session.showObjectColours();
    return { ...story, revision: this.debug.timeline.revision };
  }

  /** A machine that was running runs on afterwards. */
  async profile(count: number, endFrame?: number): Promise<Profile | undefined> {
    const { host } = this.session;
    const wasRunning = !host.paused;
    const profile = await this.search((debug) =>
      endFrame === undefined && debug.interpreter?.hasProgram
        ? debug.profileProgram(count)
        : debug.profile(count, endFrame),
    );
    if (profile && wasRunning) host.setPaused(false);
    return profile;
  }

  // Changes. Those to memory return a remark for the user, if there is one to make.

  setRegister(name: RegisterName, expression: string): void {
    const { debug } = this;
    debug.setRegister(name, debug.inspect.evaluate(expression));
  }

  write(place: Place, bytes: number[]): string | undefined {
    return edit(this.debug, place, bytes);
  }

  /** Gives what a watch shows a new value: an expression, a string, or a list of hex bytes. */
  assign(text: string, entry: string, choice: FrameChoice): string | undefined {
    return this.debug.assign(text, entry, choice);
  }

  assemble(at: CodeAddress, text: string): string | undefined {
    return assembleOver(this.debug, at, text).remark;
  }

  private spell(text: string, space?: string): string {
    const { names, symbols, values } = this.debug;
    // BASIC's variable `A` is not the address $A.
    if (values.isInterpretedName(text)) return text;
    const scope = {
      isSpace: (name: string) => names.isSpace(name),
      isSymbol: (name: string) => symbols.find(name, names.here) !== undefined,
    };
    return spellGoTo(text, scope, space);
  }

  /** The reply to a line that was abandoned, unless the machine has gone on to something else. */
  private interruption(): Reply | undefined {
    const { host, tasks, debug } = this.session;
    if (!host.paused || tasks.searching) return undefined;
    const { text, data } = standing(debug);
    return { text: `Interrupted\n${text}`, data: { ...data, reason: "interrupted" } };
  }

  private breakpointsAt(code: string): Breakpoint[] {
    const { breakpoints, names, interpreter } = this.debug;
    const line = interpreter?.lineNamed(code);
    if (line !== undefined)
      return breakpoints.list().filter(({ on, at }) => on === "line" && at && Number(at) === line);
    const { ranges } = names.code(code);
    const isThere = (range: Range): boolean =>
      ranges.some(({ address, bank }) => address === range.address && banksAgree(bank, range.bank));
    return breakpoints.list().filter(({ on, ranges }) => on === "execute" && ranges.some(isThere));
  }

  private async travel(go: (debug: Debugger) => Task<Pause> | Pause): Promise<void> {
    const going = go(this.halted());
    const pause = "reason" in going ? going : await this.session.tasks.start(going);
    if (!pause) return;
    this.session.announce(pause);
    this.session.host.report();
  }

  private search<T>(ask: (debug: Debugger) => Task<T>): Promise<T | undefined> {
    return this.session.tasks.start(ask(this.halted()));
  }

  private halted(): Debugger {
    const { tasks, host, debug } = this.session;
    tasks.abandon();
    if (!host.paused) host.setPaused(true);
    return debug;
  }
}
