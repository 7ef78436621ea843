/** One run of a program: its session, and news for the editor of whatever happens to its machine. */

import type { Debugger, Pause } from "../../web/debugger/index.ts";
import type { DebugNotice } from "../../web/debugger/session/notices.ts";
import { DebugSession } from "../../web/debugger/session/session.ts";
import { complain } from "../common/standard-streams.ts";
import type { Ledger } from "./breakpoints/ledger.ts";
import { type Editor, THREAD } from "./editor.ts";
import { Ending } from "./ending.ts";
import { Faults } from "./faults.ts";
import type { LaunchOptions } from "./launch-options.ts";
import type { Player } from "./live/player.ts";
import { Output } from "./output.ts";
import type { Program } from "./program.ts";
import type { Sources } from "./sources.ts";
import { describeStop, type PlainReason } from "./stops.ts";
import { References } from "./variables/references.ts";

/** What a run needs of the `Stage`. */
export interface Surroundings {
  readonly editor: Editor;
  readonly sources: Sources;
  readonly breakpoints: Ledger;
  onSearchOver(): void;
  end(exitCode: number): Promise<void>;
}

/** Where the editor was last told that the machine stands. */
interface Standing {
  cycles: number;
  pc: number;
  /** Each edit is an event. */
  events: number;
}

export class Debuggee {
  readonly session: DebugSession<Program>;
  readonly faults: Faults;
  readonly references = new References();
  /** For each of the editor's latest steps, whether it went into calls. Stepping back does the same. */
  readonly stepsTaken: ("into" | "over")[] = [];
  /** Why the machine last came to rest, unless it was simply paused. */
  lastPause: Pause | undefined;
  isOver = false;
  private readonly output: Output;
  private ending!: Ending;
  private hasStarted = false;
  /** Missing while the editor takes the machine to be running. */
  private standing: Standing | undefined;
  private plainReason: PlainReason | undefined;
  private turn: NodeJS.Immediate | undefined;

  constructor(
    private readonly around: Surroundings,
    readonly program: Program,
    readonly options: LaunchOptions,
    private readonly player: Player,
  ) {
    this.output = new Output(around.editor, program.timeline.machine.board);
    this.session = new DebugSession(player, {
      recall: async () => ({
        programId: program.name,
        stopsAtEntry: this.stopsAtEntry,
        checks: options.check,
        allow: options.allow,
      }),
      readerFor: () => async () => undefined,
      findSymbols: async () => program.symbols,
      notify: (notice) => this.hear(notice),
      views: { write: () => {} },
      mostLogLines: Infinity,
    });
    this.faults = new Faults(this.session, options.check === true, around);
  }

  get debug(): Debugger {
    return this.session.debug;
  }

  get isRunning(): boolean {
    return !this.player.paused;
  }

  /** Whether a step or a search is under way. */
  get isBusy(): boolean {
    return this.session.tasks.searching || this.session.tasks.wantsFrames;
  }

  async load(): Promise<void> {
    const { session, program, options } = this;
    this.player.attach(
      {
        run: (untilCycle) => this.run(untilCycle),
        send: (event) => session.send(event),
        comeBack: () => session.comeBack(),
        noticeChange: () => {
          session.noticeChange();
          this.lookSoon();
        },
      },
      program.timeline,
      program.name,
    );
    session.attach(program.timeline, program);
    await session.ask("want", []);
    this.debug.values.readVariablesAsValues();
    this.debug.frameLimit = options.frameLimit ?? Infinity;
    this.ending = new Ending(this.debug, options.headless === true && !program.replay);
  }

  start(): void {
    if (this.hasStarted) return;
    this.hasStarted = true;
    if (this.stopsAtEntry) this.expectStop("entry");
    else this.resume();
  }

  resume(): void {
    if (this.isOver) return;
    this.stepsTaken.length = 0;
    // As with a program that has had a fatal signal, there is nothing to go on with.
    if (this.debug.machine.crashed) return void this.around.end(1);
    this.session.tasks.abandon();
    this.player.setPaused(false);
    // A pause may have cut short the switching on of the checks.
    void this.faults.followBreakpoints();
  }

  pause(): void {
    this.session.tasks.abandon();
    this.player.setPaused(true);
    this.expectStop("pause");
  }

  /** The editor has asked for a move, so it needs to be told only of the end of that. */
  expectStop(reason?: PlainReason): void {
    this.standing = this.lastPause = undefined;
    this.plainReason = reason;
    this.lookSoon();
  }

  /** Whoever has moved or changed the machine, the editor hears of it once things have settled. */
  lookSoon(): void {
    if (!this.isOver) this.turn ??= setImmediate(() => this.look());
  }

  /** Tells any news now, or else a second move could hide the end of the first. */
  settle(): void {
    if (this.turn) this.look();
  }

  tellContinued(): void {
    this.standing = undefined;
    this.around.editor.tell("continued", { threadId: THREAD, allThreadsContinued: true });
  }

  close(): void {
    this.player.setPaused(true);
    this.session.close();
    this.output.flush();
    this.isOver = true;
    clearImmediate(this.turn);
    this.turn = undefined;
  }

  private get stopsAtEntry(): boolean {
    return this.options.stopOnEntry === true && !this.options.noDebug;
  }

  private run(untilCycle?: number): number {
    const { session, debug } = this;
    const { frames } = debug.machine;
    const stop = session.run(untilCycle);
    if (!session.tasks.searching) this.output.readScreen();
    this.output.addLogged(debug.breakpoints.takeMessages());
    if (debug.machine.frames > frames && !session.tasks.wantsFrames) this.ending.checkFrame();
    this.lookSoon();
    return stop;
  }

  private hear(notice: DebugNotice): void {
    if (notice.type === "problem") complain(notice.message);
    if (notice.type === "log") this.output.addLogged(notice.lines);
    if (notice.type === "searching" && !notice.searching) this.around.onSearchOver();
    if (notice.type === "subject" && this.hasStarted) {
      this.around.sources.noticeListing();
      this.around.breakpoints.review();
    }
    if (notice.type === "paused") {
      this.lastPause = notice.pause;
      if (notice.pause) this.standing = undefined;
    }
    this.lookSoon();
  }

  private look(): void {
    clearImmediate(this.turn);
    this.turn = undefined;
    if (!this.hasStarted || this.session.tasks.searching) return;
    this.output.readScreen();
    this.output.flush();
    this.faults.tellNew();
    const exitCode = this.ending.exitCode(this.lastPause, this.isRunning, this.options.noDebug);
    if (exitCode !== undefined) void this.around.end(exitCode);
    else if (!this.isRunning) this.tellStanding();
    else if (this.standing) this.tellContinued();
  }

  private tellStanding(): void {
    const { editor, breakpoints } = this.around;
    const { machine, timeline } = this.debug;
    const was = this.standing;
    const now = { cycles: machine.cycles, pc: machine.cpu.pc, events: timeline.eventCount };
    const hasMoved = was?.cycles !== now.cycles || was.pc !== now.pc;
    this.standing = now;
    if (hasMoved || was.events !== now.events) this.player.report();
    if (hasMoved) {
      if (was) this.lastPause = undefined;
      this.references.clear();
      const stop = describeStop(
        this.lastPause,
        was ? "goto" : (this.plainReason ?? "pause"),
        breakpoints,
      );
      this.plainReason = undefined;
      editor.tell("stopped", { ...stop, threadId: THREAD, allThreadsStopped: true });
    } else if (was.events !== now.events && editor.traits.supportsInvalidatedEvent) {
      editor.tell("invalidated", { areas: ["variables"] });
    }
  }
}
