/** Keeps a machine going in real time: forwards, faster or backwards. It tells the page how it goes. */

import type {
  CommandArguments,
  CommandName,
  CommandResult,
} from "../../debugger/session/commands.ts";
import type { DebugHost } from "../../debugger/session/host.ts";
import type { DebugSession } from "../../debugger/session/session.ts";
import { Stop } from "../../emulator/core.ts";
import type { InputEvent } from "../../emulator/events.ts";
import { Pacer } from "../../emulator/play/pacer.ts";
import { type Driver, playFrame } from "../../emulator/play/play-frame.ts";
import { Recorders, type RecorderSettings } from "../../emulator/recorders.ts";
import type { SoundSender } from "../audio/sound-sender.ts";
import type { Program } from "../program.ts";
import type { Notice, Pace, Status } from "../protocol.ts";
import { toFailure } from "../remote.ts";
import type { Sender } from "../transport/ends.ts";
import type { HostedMachine } from "./hosted-machine.ts";
import { rewind } from "./rewind.ts";
import { Speedometer } from "./speedometer.ts";

const FAST_FORWARD_SPEED = 5;
const REWIND_SPEED = 2;
/** What is to be stored goes with each report, so this is also the play that a closed tab loses. */
const REPORT_MILLISECONDS = 250;

/** Why a machine stands still without counting as paused. */
type Hold = "hidden" | "leaving";

export class Runner implements DebugHost {
  hosted: HostedMachine | undefined;
  debugger: DebugSession<Program> | undefined;
  paused = false;
  recorderSettings: RecorderSettings | undefined;
  private recorders: Recorders | undefined;
  private pace: Pace = "normal";
  private readonly holds = new Set<Hold>();
  private readonly pacer = new Pacer(() => this.step());
  private readonly speedometer = new Speedometer();
  private lastReport = 0;
  /** The length of the last frame, which is the best guess at the next. */
  private frameCycles = 0;

  constructor(
    private readonly notify: (notice: Notice) => void,
    private readonly sound: SoundSender,
    readonly sender: Sender,
  ) {}

  get status(): Status | undefined {
    const { hosted, paused, pace } = this;
    if (!hosted) return undefined;
    const repeating = !paused && pace !== "rewind" && !hosted.isLive;
    return { ...hosted.status, paused, pace, repeating, speed: this.speedometer.speed };
  }

  get driver(): Driver {
    return this.debugger ?? this.hosted!.timeline;
  }

  setMachine(hosted: HostedMachine, paused: boolean): void {
    this.pacer.stop();
    this.hosted = hosted;
    this.paused = paused;
    const address = this.sender.openScreen(hosted.machine, hosted.recentFrames);
    this.notify({ type: "screen", address });
    const settings = hosted.program.origin.kind === "local" ? this.recorderSettings : undefined;
    this.recorders = settings && new Recorders(hosted.machine, settings);
    this.sound.setMachine(hosted.machine);
    this.debugger?.attach(hosted.timeline, hosted.program);
    this.update();
  }

  async askDebugger<N extends CommandName>(
    name: N,
    ...args: CommandArguments<N>
  ): Promise<Awaited<CommandResult<N>>> {
    if (!this.debugger) throw new Error("The debugger is not open");
    try {
      return await this.debugger.ask(name, ...args);
    } finally {
      this.sender.offerPicture();
      this.sender.flush();
      // A step can write a file, and an edit can start a new future.
      this.handOver();
    }
  }

  closeDebugger(): void {
    this.debugger?.close();
    this.debugger = undefined;
    this.update();
  }

  setPaused(paused: boolean): void {
    if (!paused && this.hosted?.replayed === 1) this.hosted.takeOver();
    this.paused = paused;
    this.update();
  }

  setHeld(hold: Hold, isHeld: boolean): void {
    if (isHeld) this.holds.add(hold);
    else this.holds.delete(hold);
    this.update();
  }

  setPace(pace: Pace): void {
    const { hosted } = this;
    this.debugger?.comeBack();
    this.handOver();
    const rewound = this.pace === "rewind" && pace !== "rewind";
    if (hosted && rewound && hosted.replayed === undefined) {
      hosted.journal.notePlay(0);
      // While paused the future is kept, for the debugger to look at again.
      if (!this.paused) hosted.takeOver();
    }
    this.pace = pace;
    this.update();
  }

  /** Goes on from this instant, with the stored drive in place before anything can write to it. */
  makeLive(): void {
    const { hosted } = this;
    this.debugger?.comeBack();
    if (!hosted || hosted.isLive) return;
    hosted.takeOver();
    this.handOver();
  }

  /** `time` is when the event came, by `performance.now()`. */
  enqueue(event: InputEvent, time: number): void {
    this.hosted?.enqueue(event, this.pacer.phaseAt(time));
  }

  applyInput(): void {
    for (const { event } of this.hosted?.input.take() ?? []) this.driver.send(event);
  }

  noticeInput(event: InputEvent): void {
    this.hosted?.input.note(event);
  }

  report(): void {
    const { status } = this;
    this.lastReport = performance.now();
    this.sender.offerPicture();
    // The page may make a thumbnail as soon as it hears that the machine has stopped.
    if (!this.pacer.running) this.sender.flush();
    if (status) this.notify({ type: "status", status });
    this.handOver();
  }

  /**
   * Gives the page what it should store: the drive's news, and the player's place in the game.
   * A replay has neither. The past has no news, and is the player's place only if they rewound to it.
   */
  handOver(): void {
    const { hosted } = this;
    if (!hosted || hosted.replayed !== undefined || this.pace === "rewind") return;
    for (const [programId, part] of hosted.kept) {
      const write = hosted.isLive && part.synchronise();
      if (write) this.notify({ type: "written", programId, write });
    }
    if (hosted.status.ending || (this.debugger && !hosted.isLive)) return;
    const entry = hosted.journal.take(this.holds.size > 0);
    if (entry) this.notify({ type: "journal", entry });
  }

  private update(): void {
    const { hosted, pace } = this;
    // Only the debugger runs over history again. For a player, going on starts a new future.
    const goesOn = !this.paused && pace !== "rewind" && !this.debugger;
    if (goesOn && hosted?.timeline.inPast && hosted.replayed === undefined) hosted.takeOver();
    const forwards = !this.paused && hosted?.status.ending?.cause !== "exited";
    const wanted = forwards || pace === "rewind";
    const running = hosted !== undefined && this.holds.size === 0 && wanted;
    if (running) this.pacer.start();
    else this.pacer.stop();
    this.sound.setFlowing(running && pace === "normal");
    this.speedometer.reset();
    try {
      // The views go first, or the page would show a running machine's values as those of the stop.
      if (hosted) this.debugger?.noticeChange();
    } finally {
      this.report();
    }
  }

  /** Returns the real time that the step should take. */
  private step(): number {
    try {
      const milliseconds = this.pace === "rewind" ? this.stepBack() : this.stepForward();
      this.sender.offerPicture();
      if (performance.now() - this.lastReport >= REPORT_MILLISECONDS) this.report();
      return milliseconds;
    } catch (error) {
      this.notify({ type: "failure", failure: toFailure(error) });
      this.pace = "normal";
      this.setPaused(true);
      return 0;
    }
  }

  private stepForward(): number {
    const hosted = this.hosted!;
    const { machine } = hosted;
    const startCycle = machine.cycles;
    const stop = playFrame(this.driver, hosted.input.take(), startCycle, this.frameCycles);
    this.frameCycles = machine.cycles - startCycle;
    this.sound.send();
    hosted.recentFrames?.add(machine.peekFrame());
    // Going by cycles keeps the sound in step, however long a 2600 program makes its frames.
    const milliseconds = (this.frameCycles * 1000) / machine.description.clockRate;
    this.speedometer.add(milliseconds);
    if (stop & Stop.Exit) {
      hosted.exitCycle = machine.cycles;
      this.update();
    } else if (stop & Stop.Break || hosted.replayed === 1) {
      this.setPaused(true);
    } else if (hosted.isLive && (hosted.hasJustWritten() || hosted.journal.isOverdue)) {
      this.handOver();
    }
    // This comes last, as the command may end with the program.
    const take = this.recorders?.take();
    if (take) this.notify({ type: "recorded", take, hasExited: (stop & Stop.Exit) !== 0 });
    return this.pace === "fast-forward" ? milliseconds / FAST_FORWARD_SPEED : milliseconds;
  }

  private stepBack(): number {
    const { machine, timeline, recentFrames } = this.hosted!;
    rewind(timeline, REWIND_SPEED, recentFrames);
    this.debugger?.noticeChange();
    return 1000 / machine.description.frameRate;
  }
}
