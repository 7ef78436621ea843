/** The live page's handle on the debug adapter. It joins the socket to the canvas, speaker and controls. */

import { computed, signal } from "@preact/signals";
import { inflateSync } from "fflate";
import type { Frame } from "../../emulator/frames.ts";
import {
  type AdapterMessage,
  type LiveMachine,
  type LiveStatus,
  Packet,
  type PageMessage,
  SOCKET_PATH,
} from "../../emulator/live/messages.ts";
import { PictureDecoder } from "../../emulator/live/pictures.ts";
import { MACHINES } from "../../emulator/machines.ts";
import type { SwitchName } from "../../emulator/vcs/controls.ts";
import { COMMANDS, eventOfAction, isCommand } from "../input/bindings.ts";
import { Controls } from "../input/controls.ts";
import { layoutOf } from "../input/layout.ts";
import { attachPointer } from "../input/pointer.ts";
import { readSettings } from "../storage/settings.ts";
import { Display } from "../video/display.ts";
import { RecentFrames } from "../video/recent-frames.ts";
import { StreamSpeaker } from "./stream-speaker.ts";

const RETRY_MILLISECONDS = 500;
/** The editor moves the machine through time, so the app's keys for that are free. */
const UNBOUND = Object.fromEntries(
  COMMANDS.flatMap((name) => (name === "pause" ? [] : [[name, []]])),
);

export const SETTINGS = readSettings({ x16Keys: UNBOUND, vcsKeys: UNBOUND });

export class Link {
  readonly display = new Display();
  readonly speaker = new StreamSpeaker();
  /** It stays, with its last picture, once its session has ended. */
  readonly machine = signal<LiveMachine | undefined>(undefined);
  /** There is none between sessions. */
  readonly status = signal<LiveStatus | undefined>(undefined);
  /** The frame on show. */
  readonly frame = signal<Frame | undefined>(undefined);
  readonly definition = computed(
    () => this.machine.value && MACHINES[this.machine.value.description.id],
  );
  readonly layout = computed(() => {
    const machine = this.machine.value;
    return machine && layoutOf(machine.description.id, machine.fittings, SETTINGS);
  });
  readonly controls = new Controls({
    layout: () => this.layout.peek(),
    send: (event) => event.type !== "file" && this.tell({ type: "input", event }),
    act: (action, down) => this.act(action, down),
  });
  readonly awaitsPointerLock = attachPointer(
    this.display,
    this.controls,
    // A breakpoint gives the mouse back, for use in the editor.
    () => this.isRunning && !!this.layout.value?.locksPointer,
  );
  private socket: WebSocket | undefined;
  private decoder = new PictureDecoder();
  private recentFrames: RecentFrames | undefined;
  private newest: Frame | undefined;

  get isRunning(): boolean {
    return this.status.value?.state === "running";
  }

  /** Keeps trying, so a page that is left open shows the next session too. */
  connect(): void {
    const url = new URL(SOCKET_PATH, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = (this.socket = new WebSocket(url));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.reportVisibility();
    socket.onmessage = ({ data }) =>
      typeof data === "string" ? this.hear(JSON.parse(data)) : this.unpack(new Uint8Array(data));
    socket.onclose = () => {
      this.setStatus(undefined);
      void this.connectOnceServed();
    };
  }

  tell(message: PageMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  reportVisibility(): void {
    if (document.hidden) this.controls.releaseAll();
    this.speaker.play("rest");
    this.tell({
      type: "visible",
      visible: !document.hidden,
      audible: this.speaker.isAudible.peek(),
    });
  }

  togglePause(): void {
    this.tell({ type: "pause", paused: this.isRunning });
  }

  /** Shows the newest frame, if there is one. */
  refresh(): void {
    if (!this.newest) return;
    this.display.show(this.newest);
    this.frame.value = this.newest;
    this.newest = undefined;
  }

  /** Browsers wait longer and longer before each socket that follows a failed one, but not so with a fetch. */
  private async connectOnceServed(): Promise<void> {
    for (let isServed = false; !isServed;) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
      isServed = await fetch(location.href, { method: "HEAD", cache: "no-store" }).then(
        ({ ok }) => ok,
        () => false,
      );
    }
    this.connect();
  }

  private hear(message: AdapterMessage): void {
    if (message.type === "status") return this.setStatus(message.status);
    this.controls.releaseAll();
    this.controls.machineKeys.forgetCapsLock();
    this.machine.value = message.machine;
    this.decoder = new PictureDecoder();
    this.frame.value = this.newest = undefined;
    const mayFlicker = this.definition.value!.racesTheBeam;
    this.recentFrames = mayFlicker ? new RecentFrames() : undefined;
    this.display.clear(this.recentFrames);
    this.display.phosphor.forget();
    // A game is still worth debugging on a computer that has no sound.
    this.speaker.start(message.machine.description.sampleRate).catch(console.error);
  }

  private setStatus(status: LiveStatus | undefined): void {
    this.status.value = status;
    // Whoever steps through a program is asking what it drew on this very frame.
    this.display.setExact(!this.isRunning);
    if (!this.isRunning) this.speaker.play("rest");
  }

  private unpack(message: Uint8Array): void {
    this.tell({ type: "received" });
    const body = inflateSync(message.subarray(1)).slice().buffer;
    if (message[0] === Packet.Sound) return this.speaker.play(new Int16Array(body));
    this.newest = this.decoder.decode(body);
    this.recentFrames?.add(this.newest);
  }

  private act(action: string, down: boolean): void {
    if (this.definition.peek()?.latchingSwitches.includes(action)) {
      if (down) this.tell({ type: "flip", name: action as SwitchName });
    } else if (!isCommand(action)) {
      this.controls.target.send(eventOfAction(action, down));
    } else if (action === "pause" && down) {
      this.togglePause();
    }
  }
}
