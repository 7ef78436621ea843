/** One open page. Whatever it is too slow for is left out, so it is never far behind the machine. */

import { deflateRawSync } from "node:zlib";
import type { RawData, WebSocket } from "ws";
import type { InputEvent } from "../../../web/emulator/events.ts";
import type { Frame } from "../../../web/emulator/frames.ts";
import {
  type AdapterMessage,
  type LiveMachine,
  type LiveStatus,
  Packet,
  type PageMessage,
  pageMessageSchema,
} from "../../../web/emulator/live/messages.ts";
import { PictureEncoder } from "../../../web/emulator/live/pictures.ts";

/** The pictures allow the full rate over a round trip of 100 ms. A gap in the sound is worse than delay. */
export const MOST_UNANSWERED: Record<Packet, number> = { [Packet.Picture]: 6, [Packet.Sound]: 20 };
/** On a slow connection, large pictures would queue up long before there were that many. */
const MOST_UNANSWERED_BYTES = 128 * 1024;
const INVALID_DATA = 1007;

/** What a page asks of the machine. */
export type Request = Exclude<PageMessage, { type: "visible" | "received" }>;

export interface ViewerListener {
  onRequest(request: Request): void;
  /** The page has missed a picture, and can now take one. */
  onReady(): void;
}

export class Viewer {
  audible = false;
  /** When the page last came into view or was played in. */
  usedAt = 0;
  private visible = false;
  private encoder = new PictureEncoder();
  private readonly unanswered: { packet: Packet; bytes: number }[] = [];
  private hasMissedPicture = false;
  private lastStatus = "";
  /** The release of each key and button that is down in this page. */
  private readonly releases = new Map<string, Request>();

  constructor(
    private readonly socket: WebSocket,
    private readonly listener: ViewerListener,
  ) {
    socket.on("message", (data) => this.receive(data));
    // The socket closes after any error, and the page then connects again.
    socket.on("error", () => {});
    socket.on("close", () => this.releases.forEach((release) => listener.onRequest(release)));
  }

  introduce(machine: LiveMachine): void {
    this.encoder = new PictureEncoder();
    this.lastStatus = "";
    this.tell({ type: "machine", machine });
  }

  showStatus(status: LiveStatus): void {
    const text = JSON.stringify(status);
    if (text !== this.lastStatus) this.tell({ type: "status", status });
    this.lastStatus = text;
  }

  showPicture(frame: Frame): void {
    this.hasMissedPicture = !this.canTake(Packet.Picture);
    if (!this.hasMissedPicture) this.send(Packet.Picture, this.encoder.encode(frame));
  }

  play(sound: Int16Array): void {
    if (this.canTake(Packet.Sound)) this.send(Packet.Sound, new Uint8Array(sound.buffer));
  }

  private canTake(packet: Packet): boolean {
    const alike = this.unanswered.filter((sent) => sent.packet === packet);
    const bytes = alike.reduce((sum, sent) => sum + sent.bytes, 0);
    return this.visible && alike.length < MOST_UNANSWERED[packet] && bytes < MOST_UNANSWERED_BYTES;
  }

  private tell(message: AdapterMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  /** The socket's own compression takes turns of the event loop, which a busy machine leaves few of. */
  private send(packet: Packet, body: Uint8Array): void {
    const message = Buffer.concat([Buffer.of(packet), deflateRawSync(body, { level: 1 })]);
    this.unanswered.push({ packet, bytes: message.length });
    this.socket.send(message);
  }

  private receive(data: RawData): void {
    const message = parse(String(data));
    if (!message) return this.socket.close(INVALID_DATA);
    if (message.type === "received") {
      this.unanswered.shift();
    } else if (message.type === "visible") {
      this.visible = message.visible;
      this.audible = message.visible && message.audible;
      this.usedAt = performance.now();
    } else {
      if (message.type === "input") this.noteHeld(message.event);
      return this.listener.onRequest(message);
    }
    if (this.hasMissedPicture && this.canTake(Packet.Picture)) this.listener.onReady();
  }

  private noteHeld(event: InputEvent): void {
    if (!("down" in event)) return;
    const control = event.type === "key" ? event.code : event.name;
    if (!event.down) return void this.releases.delete(control);
    this.releases.set(control, { type: "input", event: { ...event, down: false } });
    this.usedAt = performance.now();
  }
}

function parse(text: string): PageMessage | undefined {
  try {
    return pageMessageSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
