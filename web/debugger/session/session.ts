/**
 * The debugger as an interactive front end meets it, be that the app or an editor: commands go in,
 * and notices and views come out. It has a `Debugger` for each machine in turn, under a host's pacing.
 */

import { Stop } from "../../emulator/core.ts";
import { InputError } from "../../emulator/errors.ts";
import type { InputEvent } from "../../emulator/events.ts";
import { type NamedFile, notAmong } from "../../emulator/named-file.ts";
import type { Timeline } from "../../emulator/timeline/index.ts";
import type { BreakpointSpec } from "../breakpoints.ts";
import { DebugConsole } from "../console/console.ts";
import { Debugger } from "../debugger.ts";
import { toEntry } from "../entry.ts";
import type { Listing } from "../interpreter.ts";
import type { Pause } from "../pause.ts";
import { problemsOf } from "../symbols/load.ts";
import { finish } from "../task.ts";
import { viewersOf } from "../views/machines.ts";
import {
  type CommandArguments,
  type CommandContext,
  type CommandName,
  type CommandResult,
  Commands,
} from "./commands.ts";
import type { FrontEnd, Notes } from "./front-end.ts";
import { gather, type Gathered } from "./gather.ts";
import type { DebugHost } from "./host.ts";
import type { Subject } from "./notices.ts";
import { Publisher } from "./publisher.ts";
import { Tasks } from "./tasks.ts";

/** A logpoint in a hot loop writes far more than anyone can read. */
const MOST_LOG_LINES = 200;

/** `Commands` in the form that lets TypeScript tie each name to its own arguments and result. */
type CommandTable = { [N in CommandName]: (...args: CommandArguments<N>) => CommandResult<N> };

export class DebugSession<Program> implements CommandContext {
  debug!: Debugger;
  readonly tasks: Tasks;
  readonly publisher: Publisher;
  explainedCycle?: number;
  private readonly commands: CommandTable = new Commands(this);
  private program!: Program;
  private programId: string | undefined;
  /** They are carried from one build of a program to the next. */
  private specs: BreakpointSpec[] = [];
  private allowed: readonly string[] = [];
  private added: NamedFile[] = [];
  /** Set while symbols load. The machine is held, or it would run past its first breakpoints. */
  private loading: Promise<void> | undefined;
  private resumeWhenLoaded = false;
  private objectColours = false;
  /** What the front end was last told of, which it must hear again when a BASIC program changes. */
  private told?: { wanted: string[]; listing?: Listing };

  constructor(
    readonly host: DebugHost,
    private readonly frontEnd: FrontEnd<Program>,
  ) {
    this.tasks = new Tasks(host, (searching) => frontEnd.notify({ type: "searching", searching }));
    this.publisher = new Publisher(frontEnd.views);
  }

  /** Carries out one of the `Commands` once the symbols have loaded, and then publishes the views. */
  async ask<N extends CommandName>(
    name: N,
    ...args: CommandArguments<N>
  ): Promise<Awaited<CommandResult<N>>> {
    while (this.loading) await this.loading;
    try {
      return await this.commands[name](...args);
    } finally {
      this.keepBreakpoints();
      this.publish();
    }
  }

  // For the host.

  /** Call it first, and for each machine after that, before it runs. */
  attach(timeline: Timeline, program: Program): void {
    this.tasks.abandon();
    this.program = program;
    this.debug = new Debugger(timeline);
    this.resumeWhenLoaded = !this.host.paused;
    this.loading = this.load(this.debug);
    this.host.setPaused(true);
  }

  /** Runs to the end of the frame, or to `untilCycle` if that is sooner, and returns `Stop` bits. */
  run(untilCycle?: number): number {
    const { tasks, debug } = this;
    if (this.loading) {
      this.resumeWhenLoaded = true;
      return Stop.Break;
    }
    if (tasks.wantsFrames) {
      // A task takes only whole frames.
      if (untilCycle !== undefined) return 0;
      tasks.advance();
      if (!tasks.wantsFrames) return Stop.Break;
    } else {
      const { frames } = debug.machine;
      const pause = debug.runWithinFrame(untilCycle);
      if (pause) this.announce(pause);
      if (pause) return pause.reason === "exit" ? Stop.Exit : Stop.Break;
      if (untilCycle !== undefined && debug.machine.frames === frames) return 0;
    }
    if (this.publisher.isReady(debug)) this.publish();
    return Stop.Frame;
  }

  send(event: InputEvent): void {
    this.debug.send(event);
  }

  /** The host needs the machine. If a search has taken it into the past, that is abandoned. */
  comeBack(): void {
    if (this.tasks.searching) this.tasks.abandon();
  }

  /** The host has paused or resumed, or has rewound the timeline. */
  noticeChange(): void {
    const { tasks, host } = this;
    if (host.paused ? tasks.wantsFrames : tasks.searching) tasks.abandon();
    if (!host.paused) this.frontEnd.notify({ type: "paused" });
    if (host.paused || this.publisher.isDue) this.publish();
  }

  close(): void {
    this.tasks.abandon();
    this.debug.checks.stop();
    this.showObjectColours(false);
  }

  // For the commands.

  announce(pause: Pause): void {
    this.frontEnd.notify({ type: "paused", pause });
  }

  /** Each takes the place of any older self. If a symbol file is refused, nothing changes. */
  async addFiles(files: NamedFile[]): Promise<void> {
    const { debug, frontEnd, program } = this;
    const added = [...notAmong(this.added, files), ...files];
    const gathered = await gather(frontEnd, debug.machine, program, added);
    if (debug.timeline !== this.debug.timeline) throw new InputError("another program has started");
    // Other files were added meanwhile.
    if (debug !== this.debug) return this.addFiles(files);
    const { problems } = gathered.given;
    if (problems.length > 0) throw new InputError(problems.join("\n"));
    frontEnd.notify({ type: "added", files: added });
    this.startAgain({ programId: this.programId! }, gathered);
  }

  /** For when the front end's notes or the symbol files have changed. */
  async reload(): Promise<void> {
    const { debug } = this;
    const [notes, gathered] = await this.find(debug);
    if (debug.timeline === this.debug.timeline) this.startAgain(notes, gathered);
  }

  /** With no argument, puts back the user's choice, which explaining a pixel undoes. */
  showObjectColours(on: boolean = this.objectColours): void {
    if (!on && !this.objectColours) return;
    this.objectColours = on;
    viewersOf(this.debug.machine).objectColours?.show(this.debug.machine, on);
    this.debug.redraw();
  }

  private async find({ machine }: Debugger): Promise<[Notes, Gathered]> {
    const { frontEnd, program } = this;
    const notes = await frontEnd.recall(machine, program);
    return [notes, await gather(frontEnd, machine, program, notes.added ?? [])];
  }

  private async load(debug: Debugger): Promise<void> {
    const [notes, gathered] = await this.find(debug);
    if (debug !== this.debug) return;
    this.loading = undefined;
    this.useSymbols(gathered);
    // Here it costs nothing, since there is no history to go over.
    if (notes.checks && debug.machine.cycles === 0) finish(debug.checks.start());
    // The breakpoints come after this, or one on a scanline or a write would stop the firmware.
    if (notes.stopsAtEntry && debug.machine.cycles === 0) finish(toEntry(debug));
    this.useNotes(notes, gathered);
    this.showObjectColours();
    this.frontEnd.notify({ type: "paused" });
    this.host.setPaused(!this.resumeWhenLoaded);
    if (notes.checks || debug.breakpoints.needChecks) await this.ask("setChecks", true);
  }

  /** A new debugger has no trace of the symbols that have gone. The machine stays where it is. */
  private startAgain(notes: Notes, gathered: Gathered): void {
    this.tasks.abandon();
    this.debug = new Debugger(this.debug.timeline);
    this.useSymbols(gathered);
    this.useNotes(notes, gathered);
  }

  private useSymbols({ own, given, added }: Gathered): void {
    const { symbols, target } = this.debug;
    this.added = added;
    if (own.programPath) this.debug.interpreter?.nameProgram(own.programPath);
    const stale = [own, given].flatMap(({ files }) => symbols.use(files, target));
    const warnings = problemsOf(given.files);
    for (const message of [...own.problems, ...given.problems, ...warnings, ...stale])
      this.frontEnd.notify({ type: "problem", message });
  }

  private useNotes({ programId, breakpoints = [], allow }: Notes, gathered: Gathered): void {
    const { debug } = this;
    const isNew = programId !== this.programId;
    if (isNew) [this.programId, this.specs] = [programId, breakpoints];
    debug.breakpoints.restore(this.specs);
    debug.checks.allow((this.allowed = allow ?? this.allowed));
    // The user is here already, so a breakpoint on this instruction must not hold them again.
    if (debug.machine.cycles > 0) debug.seek(debug.machine.cycles);
    this.told = undefined;
    this.publish();
    this.tellSubject(gathered.wanted, isNew);
  }

  private tellSubject(wanted: string[], isNew: boolean): void {
    const listing = shownListing(this.debug);
    this.told = { wanted, listing };
    const subject = subjectOf(this.debug, this.programId!, wanted, listing);
    this.frontEnd.notify({ type: "subject", subject, isNew });
  }

  /** The console can change them too, so they are looked at after every command. */
  private keepBreakpoints(): void {
    if (this.loading) return;
    const specs = this.debug.breakpoints
      .list()
      .map(({ on, at, condition, after, until, every, log, dummy, enabled }) => {
        return { on, at, condition, after, until, every, log, dummy, enabled };
      });
    if (JSON.stringify(specs) === JSON.stringify(this.specs)) return;
    this.specs = specs;
    this.frontEnd.notify({ type: "breakpoints", programId: this.programId!, specs });
  }

  private publish(): void {
    const { debug, publisher } = this;
    if (this.loading || this.tasks.searching) return;
    publisher.publish(debug);
    if (this.host.paused && this.explainedCycle !== debug.machine.cycles) debug.showProgramOutput();
    if (this.told && this.told.listing !== shownListing(debug))
      this.tellSubject(this.told.wanted, false);
    const { mostLogLines = MOST_LOG_LINES } = this.frontEnd;
    const lines = debug.breakpoints.takeMessages().slice(-mostLogLines);
    if (lines.length > 0) this.frontEnd.notify({ type: "log", lines });
  }
}

/** A machine-code program's stub is not worth showing. */
function shownListing({ interpreter }: Debugger): Listing | undefined {
  return interpreter?.hasProgram ? interpreter.listing() : undefined;
}

function subjectOf(
  { machine, symbols, values }: Debugger,
  programId: string,
  wantedFiles: string[],
  listing: Listing | undefined,
): Subject {
  const { viewers, firstRam, objectColours } = viewersOf(machine);
  return {
    programId,
    machine: machine.description,
    hasSymbols: symbols.loaded.some(({ system }) => !system),
    hasLanguage: values.hasLanguage,
    files: listing ? [listing.file, ...symbols.files] : symbols.files,
    listing: listing && { file: listing.file, numbers: listing.numbers },
    wantedFiles,
    firstRam,
    viewers: viewers.map(({ title, options = [] }) => ({ title, options })),
    legend: objectColours?.legend,
    commandNames: DebugConsole.commandNames,
  };
}
