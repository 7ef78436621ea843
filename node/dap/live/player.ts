/** Keeps the adapter's machine going: in real time for the pages that show it, or flat out with none. */

import type { DebugHost } from "../../../web/debugger/session/host.ts";
import type { DebugSession } from "../../../web/debugger/session/session.ts";
import { Stop } from "../../../web/emulator/core.ts";
import { type InputEvent, isDeliberate } from "../../../web/emulator/events.ts";
import type { Frame } from "../../../web/emulator/frames.ts";
import type { LiveMachine, LiveStatus } from "../../../web/emulator/live/messages.ts";
import type { TimedInput } from "../../../web/emulator/play/input-queue.ts";
import { Pacer } from "../../../web/emulator/play/pacer.ts";
import { playFrame } from "../../../web/emulator/play/play-frame.ts";
import { PlayerInput } from "../../../web/emulator/play/player-input.ts";
import { setSwitches } from "../../../web/emulator/play/switches.ts";
import type { Timeline } from "../../../web/emulator/timeline/index.ts";
import type { SwitchName } from "../../../web/emulator/vcs/controls.ts";
import { Audience, type PageOptions, type Stage } from "./audience.ts";
import type { Request } from "./viewer.ts";

/** A computer that cannot keep up shows only one frame in this many, so that the game and its sound keep time. */
const FRAMES_PER_PICTURE_WHEN_BEHIND = 5;

type Session = Pick<DebugSession<unknown>, "run" | "send" | "noticeChange" | "comeBack">;

export interface PlayerOptions extends PageOptions {
  headless: boolean;
  /** A frame or a page's input has thrown this, and the machine has been paused. */
  onError?(error: unknown): void;
  /** A page has asked to pause or to go on, and waits for `setPaused`. */
  onAsk?(paused: boolean): void;
}

export class Player implements DebugHost, Stage {
  paused = true;
  private session!: Session;
  private title = "";
  private input!: PlayerInput;
  /** Until a page is played in, its idle hands must not undo the presses of a saved state or a replay. */
  private isPlayed = false;
  private readonly pacer = new Pacer(() => this.step());
  private readonly audience = new Audience(this);
  /** The length of the last frame, which is the best guess at the next. */
  private frameCycles = 0;
  /** Where the user has put the console's switches, which a restart leaves there. */
  private readonly flipped: Partial<Record<SwitchName, boolean>> = {};

  constructor(
    private timeline: Timeline,
    private readonly options: PlayerOptions,
  ) {}

  // For the adapter.

  /** Call it before the session's own `attach`, and again with the new machine for a restart. */
  attach(session: Session, timeline: Timeline, title: string): void {
    this.pacer.stop();
    this.paused = true;
    this.session = session;
    this.title = title;
    this.timeline = timeline;
    this.input = new PlayerInput(timeline.machine, () => !timeline.inPast && !timeline.searching);
    if (timeline.machine.cycles > 0) this.input.forget();
    else setSwitches(timeline.machine, this.flipped);
    this.isPlayed = false;
    timeline.machine.frameReader.findRepeats();
    this.audience.introduce();
  }

  /** Returns the page's address. */
  serve(): Promise<string> {
    return this.audience.serve(this.options);
  }

  /** Lets in the page as a proxy serves it. */
  allowOrigin(origin: string): void {
    this.audience.allowOrigin(origin);
  }

  /** Whether a page is open, or one that was left open finds its way back in this time. */
  hasPageWithin(milliseconds: number): Promise<boolean> {
    return this.audience.arrivesWithin(milliseconds);
  }

  close(): void {
    this.pacer.stop();
    this.audience.close();
  }

  // For the session.

  setPaused(paused: boolean): void {
    // What was run since the last frame, by steps or on the way to the entry, is not for hearing.
    if (this.paused) this.timeline.machine.takeAudio();
    this.paused = paused;
    if (paused) this.pacer.stop();
    else this.pacer.start();
    this.session.noticeChange();
    this.report();
  }

  applyInput(): void {
    for (const { event } of this.takeInput()) this.session.send(event);
  }

  noticeInput(event: InputEvent): void {
    this.input.note(event);
  }

  report(): void {
    // An edit may make this instant the present, with the controls as they were held back then.
    if (this.timeline.inPast) this.input.forget();
    this.audience.showSoon();
  }

  // For the pages.

  get machine(): LiveMachine {
    const { description, board } = this.timeline.machine;
    return { title: this.title, description, fittings: board.fittings };
  }

  get status(): LiveStatus {
    const { inPast, machine } = this.timeline;
    return { state: this.state, inPast, switches: machine.board.switches };
  }

  get picture(): Frame | undefined {
    return this.timeline.searching ? undefined : this.timeline.machine.peekFrame();
  }

  obey(request: Request): void {
    this.guarded(() => {
      if (request.type === "input") this.enqueue(request.event);
      else if (request.type === "flip") this.flip(request.name);
      else if (request.type === "takeOver") this.takeOver();
      else if (request.paused !== this.paused) this.options.onAsk?.(request.paused);
    });
  }

  private get state(): LiveStatus["state"] {
    const { searching, machine } = this.timeline;
    if (searching) return "searching";
    if (!this.paused) return "running";
    return machine.crashed ? "crashed" : "paused";
  }

  private takeInput(): TimedInput[] {
    return this.isPlayed ? this.input.take() : [];
  }

  /** While the machine is paused, a click or a key is more likely meant for the editor than to drop the future. */
  private enqueue(event: InputEvent): void {
    if (!this.paused && isDeliberate(event)) this.takeOver();
    this.isPlayed = true;
    this.input.push(event, this.pacer.phaseAt(performance.now()));
  }

  private flip(name: SwitchName): void {
    this.takeOver();
    const { switches } = this.timeline.machine.board;
    if (!switches) return;
    const down = (this.flipped[name] = !switches[name]);
    this.session.send({ type: "button", name, down });
    this.report();
  }

  /** Drops the future that was stepped back over, so that play goes on from here. */
  private takeOver(): void {
    this.session.comeBack();
    if (!this.timeline.inPast) return;
    this.timeline.forgetFuture();
    this.isPlayed = true;
    this.input.forget();
    this.report();
  }

  /** Returns the real time that the frame should take. */
  private step(): number {
    this.guarded(() => this.runFrame());
    if (this.options.headless) return 0;
    return (this.frameCycles * 1000) / this.timeline.machine.description.clockRate;
  }

  private runFrame(): void {
    const { machine } = this.timeline;
    const start = machine.cycles;
    const stop = playFrame(this.session, this.takeInput(), start, this.frameCycles);
    // A task may have turned to the past within this frame.
    this.frameCycles = Math.max(0, machine.cycles - start);
    if (stop & (Stop.Exit | Stop.Break)) {
      this.setPaused(true);
    } else if (!this.options.headless) {
      this.audience.play(machine.takeAudio());
      if (!this.pacer.isBehind || machine.frames % FRAMES_PER_PICTURE_WHEN_BEHIND === 0)
        this.audience.show();
    }
  }

  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.setPaused(true);
      this.options.onError?.(error);
    }
  }
}
