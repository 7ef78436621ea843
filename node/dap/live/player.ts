/** Keeps the adapter's machine going: in real time for a page that shows it, or flat out with none. */

import { join } from "node:path";
import type { DebugHost } from "../../../web/debugger/session/host.ts";
import type { DebugSession } from "../../../web/debugger/session/session.ts";
import { Stop } from "../../../web/emulator/core.ts";
import { Pacer } from "../../../web/emulator/play/pacer.ts";
import { playFrame } from "../../../web/emulator/play/play-frame.ts";
import { PlayerInput } from "../../../web/emulator/play/player-input.ts";
import type { Timeline } from "../../../web/emulator/timeline/index.ts";
import { PACKAGE_ROOT } from "../../common/assets.ts";
import { type LocalServer, startServer } from "../../common/server.ts";

type Session = Pick<DebugSession<unknown>, "run" | "send" | "noticeChange" | "comeBack">;

export interface PlayerOptions {
  headless: boolean;
  /** The program's name, for the page. */
  title?: string;
  /** The page's port. The default is the first that is free, counting from one that never changes. */
  port?: number;
  /** A run has come to rest, at a breakpoint or at the end of a step. */
  onRest?(): void;
  /** The program has switched the machine off. */
  onExit?(): void;
  /** A frame has thrown this, and the machine has been paused. */
  onError?(error: unknown): void;
  /** The page has asked to pause or to go on, and waits for `setPaused`. */
  onAsk?(paused: boolean): void;
}

export class Player implements DebugHost {
  paused = true;
  private session!: Session;
  private input!: PlayerInput;
  private readonly pacer = new Pacer(() => this.step());
  /** The length of the last frame, which is the best guess at the next. */
  private frameCycles = 0;
  private server: LocalServer | undefined;

  constructor(
    private timeline: Timeline,
    private readonly options: PlayerOptions,
  ) {}

  /** Gives the session its machine. For a restart, call it again with the new one. */
  attach(session: Session, timeline: Timeline = this.timeline): void {
    this.pacer.stop();
    this.paused = true;
    this.session = session;
    this.timeline = timeline;
    this.input = new PlayerInput(timeline.machine, () => !timeline.inPast && !timeline.searching);
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    if (paused) this.pacer.stop();
    else this.pacer.start();
    this.session.noticeChange();
  }

  applyInput(): void {
    for (const { event } of this.input.take()) this.session.send(event);
  }

  report(): void {}

  async serve(): Promise<string> {
    const site = join(PACKAGE_ROOT, "dist", "screen");
    this.server ??= await startServer({ site, port: this.options.port, program: () => undefined });
    return this.server.url;
  }

  allowOrigin(_origin: string): void {}

  close(): void {
    this.pacer.stop();
    this.server?.close();
  }

  /** Returns the real time that the frame should take. */
  private step(): number {
    const { machine } = this.timeline;
    const { headless, onRest, onExit, onError } = this.options;
    try {
      const start = machine.cycles;
      const stop = playFrame(this.session, this.input.take(), start, this.frameCycles);
      this.frameCycles = machine.cycles - start;
      if (stop & (Stop.Exit | Stop.Break)) {
        this.setPaused(true);
        (stop & Stop.Exit ? onExit : onRest)?.();
      }
    } catch (error) {
      this.setPaused(true);
      onError?.(error);
    }
    return headless ? 0 : (this.frameCycles * 1000) / machine.description.clockRate;
  }
}
