/** Keeps a session going in real time: forwards, faster or backwards. It tells the page how it goes. */

import { Stop } from "../../emulator/core.ts";
import type { AudioGauges } from "../audio/gauges.ts";
import type { Notice, Pace, Status } from "../protocol.ts";
import type { Driver, Extension, ExtensionHost } from "./extension.ts";
import { Pacer } from "./pacer.ts";
import { toFailure } from "./serve.ts";
import type { Session } from "./session.ts";
import { Speedometer } from "./speedometer.ts";

const FAST_FORWARD_SPEED = 5;
const REWIND_SPEED = 2;
const REPORT_MILLISECONDS = 250;

export class Runner implements ExtensionHost {
  session: Session | undefined;
  extension: Extension | undefined;
  paused = false;
  private pace: Pace = "normal";
  private hidden = false;
  private readonly pacer = new Pacer(() => this.step());
  private readonly speedometer = new Speedometer();
  private lastReport = 0;

  constructor(
    private readonly notify: (notice: Notice) => void,
    private readonly gauges: AudioGauges,
  ) {}

  get status(): Status | undefined {
    const { session, paused, pace } = this;
    return session && { ...session.status, paused, pace, speed: this.speedometer.speed };
  }

  get driver(): Driver {
    return this.extension ?? this.session!.timeline;
  }

  setSession(session: Session | undefined, paused: boolean): void {
    this.storeWritten();
    this.pacer.stop();
    this.session = session;
    this.paused = paused;
    if (session) {
      this.gauges.set("sampleRate", session.machine.description.sampleRate);
      this.extension?.attach(session.timeline, session.program);
    }
    this.update();
  }

  setPaused(paused: boolean): void {
    if (!paused && this.session?.replayed === 1) this.session.takeOver();
    this.paused = paused;
    this.update();
  }

  setHidden(hidden: boolean): void {
    this.hidden = hidden;
    this.update();
  }

  setPace(pace: Pace): void {
    const { session } = this;
    this.extension?.comeBack();
    this.storeWritten();
    // While paused or in a replay the future is kept, to be looked at again.
    const rewound = this.pace === "rewind" && pace !== "rewind";
    if (rewound && !this.paused && session?.replayed === undefined) session?.takeOver();
    this.pace = pace;
    this.update();
  }

  applyInput(): void {
    this.session?.applyInput(this.driver);
  }

  post(message: unknown): void {
    this.notify({ type: "extension", message });
  }

  report(): void {
    const { status } = this;
    this.lastReport = performance.now();
    if (status) this.notify({ type: "status", status });
    this.storeWritten();
  }

  /** Only what is written for the first time is stored: never a replay's writes, nor the past's. */
  storeWritten(): void {
    const { session } = this;
    const written = session?.media?.takeWritten();
    if (!session || !written || session.timeline.inPast || session.replayed !== undefined) return;
    this.notify({ type: "written", programId: session.program.id, written });
  }

  private update(): void {
    const { session, pace } = this;
    const forwards = !this.paused && session?.status.ending?.cause !== "exited";
    const running = session !== undefined && !this.hidden && (forwards || pace === "rewind");
    if (running) this.pacer.start();
    else this.pacer.stop();
    this.gauges.set("flowing", Number(running && pace === "normal"));
    this.speedometer.reset();
    this.report();
    if (session) this.extension?.noticeChange();
  }

  /** Returns the real time that the step should take. */
  private step(): number {
    try {
      const milliseconds = this.pace === "rewind" ? this.stepBack() : this.stepForward();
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
    const session = this.session!;
    const { machine } = session;
    const startCycle = machine.cycles;
    this.applyInput();
    const stop = this.driver.runFrame();
    // Going by cycles keeps the sound in step, however long a 2600 program makes its frames.
    const milliseconds = ((machine.cycles - startCycle) * 1000) / machine.description.clockRate;
    this.speedometer.add(milliseconds);
    if (stop & Stop.Exit) {
      session.exitCycle = machine.cycles;
      this.update();
    } else if (stop & Stop.Break || session.replayed === 1) {
      this.setPaused(true);
    }
    return this.pace === "fast-forward" ? milliseconds / FAST_FORWARD_SPEED : milliseconds;
  }

  private stepBack(): number {
    const { machine, timeline } = this.session!;
    timeline.seekFrame(machine.frames - REWIND_SPEED);
    this.extension?.noticeChange();
    return 1000 / machine.description.frameRate;
  }
}
