/** The page's handle on the worker. It joins the machine's output to the canvas and speaker. */

import { signal } from "@preact/signals";
import type { Commands } from "../debugger/session/commands.ts";
import type { Notes } from "../debugger/session/front-end.ts";
import type { MachineDescription } from "../emulator/board.ts";
import type { InputEvent } from "../emulator/events.ts";
import type { Take } from "../emulator/recorders.ts";
import { Speaker } from "./audio/speaker.ts";
import type { DriveWrite } from "./keeping/written.ts";
import type {
  Debuggee,
  JournalEntry,
  Launch,
  Notice,
  Page,
  PanelNotice,
  Remarks,
  Status,
} from "./protocol.ts";
import { connect, type Remote, toError } from "./remote.ts";
import type { Receiver, Screen } from "./transport/ends.ts";
import { openReceiver } from "./transport/index.ts";
import { Display, toPng } from "./video/display.ts";
import type { Host } from "./worker/host.ts";

const THUMBNAIL_HEIGHT = 180;

export interface EmulatorListener {
  onWritten(programId: string, write: DriveWrite): void;
  onJournal(entry: JournalEntry): void;
  onHint(text: string): void;
  /** Something went wrong that no request is waiting to hear of. */
  onError(error: unknown): void;
}

export class Emulator {
  readonly display = new Display();
  readonly speaker = new Speaker();
  readonly description = signal<MachineDescription | undefined>(undefined);
  readonly status = signal<Status | undefined>(undefined);
  /** Calls a method of the worker's `Host`. */
  readonly call: Remote<Host>["$call"];
  /** Calls one of the debugger's `Commands`, between `openDebugger` and `closeDebugger`. */
  readonly askDebugger: Remote<Commands>["$call"];
  readonly receiver: Receiver;
  /** Answers the debugger, which asks before it lets each machine run. */
  recall: (debuggee: Debuggee) => Promise<Notes> = async ({ id }) => ({ programId: id });
  /** Takes what the worker has been asked to `record`. */
  onRecorded: (take: Take, hasExited: boolean) => void = () => {};
  private readonly debuggerListeners = new Set<(notice: PanelNotice) => void>();
  private screen: Screen | undefined;
  private unprinted = "";

  constructor(private readonly listener: EmulatorListener) {
    const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
    const { line } = this.speaker;
    worker.postMessage(line, [line.stream, line.control]);
    this.receiver = openReceiver(worker);
    // birpc would swallow what a listener throws, so each runs outside it.
    const page: Page = {
      notify: (notice) => queueMicrotask(() => this.receive(notice)),
      recall: (debuggee) => this.recall(debuggee),
    };
    this.call = connect<Host>(worker, "host", page).$call;
    this.askDebugger = connect<Commands>(worker, "debugger").$call;
  }

  /** Like `call`, for a caller that does not wait. */
  tell<M extends keyof Host>(method: M, ...args: Parameters<Host[M]>): void {
    this.call(method, ...args).catch((error) => this.listener.onError(error));
  }

  /** `timeStamp` is when the player did it, as a DOM event or a gamepad gives that. */
  send(event: InputEvent, timeStamp: number = performance.now()): void {
    this.tell("send", event, performance.timeOrigin + timeStamp);
  }

  /** If this throws, the machine that was running still is. Let it finish before the next. */
  async launch(launch: Launch): Promise<Remarks> {
    const { outputs, remarks } = await this.call("launch", launch);
    const { description, memory, audioRing } = outputs;
    this.description.value = description;
    // A game is still worth playing on a computer that has no sound.
    this.speaker
      .play(memory && { memory, address: audioRing })
      .catch((error) => this.listener.onError(error));
    return remarks;
  }

  /** Shows the newest frame, if there is one. The machine never waits for this. */
  refresh(): void {
    const frame = this.screen?.take();
    if (frame) this.display.show(frame);
  }

  /** The newest frame, as a small PNG. */
  thumbnail(): Uint8Array {
    this.refresh();
    return toPng(this.display.copy(THUMBNAIL_HEIGHT));
  }

  /** Returns a function that stops the listening. */
  onDebuggerNotice(listener: (notice: PanelNotice) => void): () => void {
    this.debuggerListeners.add(listener);
    return () => this.debuggerListeners.delete(listener);
  }

  private receive(notice: Notice): void {
    switch (notice.type) {
      case "screen":
        this.screen = this.receiver.openScreen(notice.address);
        return this.display.clear(this.screen.past);
      case "status":
        this.status.value = notice.status;
        return;
      case "written":
        return this.listener.onWritten(notice.programId, notice.write);
      case "journal":
        return this.listener.onJournal(notice.entry);
      case "output":
        return this.print(notice.text);
      case "hint":
        return this.listener.onHint(notice.text);
      case "recorded":
        return this.onRecorded(notice.take, notice.hasExited);
      case "failure":
        return this.listener.onError(toError(notice.failure));
      case "debugger":
        return this.debuggerListeners.forEach((listener) => listener(notice.notice));
    }
  }

  /** The browser's console takes whole lines. */
  private print(text: string): void {
    const lines = (this.unprinted + text).split("\n");
    this.unprinted = lines.pop()!;
    for (const line of lines) console.log("%s", line);
  }
}
