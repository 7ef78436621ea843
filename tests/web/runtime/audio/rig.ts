/** The sound's three ways from a machine to the card, with the threads and the card simulated. */

import { vi } from "vitest";
import { AudioGauges, GAUGES_BYTES } from "../../../../web/runtime/audio/gauges.ts";
import { Playback } from "../../../../web/runtime/audio/playback.ts";
import { Scheduler } from "../../../../web/runtime/audio/scheduler.ts";
import { SoundSender } from "../../../../web/runtime/audio/sound-sender.ts";

export const WAYS = ["shared", "posted", "scheduled"];
const QUANTUM = 128;
const GULP_SECONDS = 0.01;

/** As much of Web Audio as a `Scheduler` uses. A source that is late starts at once, as in a browser. */
class Context {
  currentTime = 0;
  rendered = 0;
  private sources = [];

  constructor(readonly sampleRate) {}

  createBuffer(count, length) {
    const channels = Array.from({ length: count }, () => new Float32Array(length));
    return { length, getChannelData: (side) => channels[side] };
  }

  createBufferSource() {
    const start = (time) => {
      const at = Math.max(this.rendered, Math.round(time * this.sampleRate));
      this.sources.push({ at, buffer: source.buffer });
    };
    const source = { buffer: undefined, connect() {}, start };
    return source;
  }

  render(...channels) {
    for (const { at, buffer } of this.sources)
      channels.forEach((output, side) => {
        const input = buffer.getChannelData(side);
        const offset = this.rendered - at;
        for (let i = Math.max(0, -offset); i < Math.min(QUANTUM, input.length - offset); i++)
          output[i] += input[offset + i];
      });
    this.rendered += QUANTUM;
    this.sources = this.sources.filter(({ at, buffer }) => at + buffer.length > this.rendered);
  }
}

export class Rig {
  /** The page's. */
  readonly gauges;
  readonly sender;
  /** How many messages the worker has posted with sound in them, or about it. */
  posted = 0;
  /** Whether the page's thread is blocked at a time, in seconds. */
  isBlocked = (_time) => false;
  /** Whether `currentTime` catches up only after the messages that came in a stall, as in Firefox. */
  hasStaleClock = false;
  isCardHeld = false;
  /** The machine's clock against the card's. */
  speed = 1;
  now = 0;
  private readonly context;
  private readonly sink;
  private readonly control = { onmessage: undefined, postMessage() {} };
  private readonly port = { onmessage: undefined };
  private readonly waiting = [];
  private machine;
  private isRunning = false;
  private due = 0;

  constructor(
    private readonly way,
    readonly rate = 48_000,
  ) {
    this.gauges = new AudioGauges(
      way === "shared" ? new SharedArrayBuffer(GAUGES_BYTES) : undefined,
    );
    const stream = { postMessage: (data) => (this.posted++, this.waiting.push({ data })) };
    const gauges = structuredClone(this.gauges.buffer);
    this.sender = new SoundSender({ gauges, stream, control: this.control });
    const report = (news) => this.gauges.addNews(news);
    this.context = way === "scheduled" ? new Context(rate) : undefined;
    this.sink = this.context
      ? new Scheduler({ context: this.context }, report)
      : new Playback(rate, report);
    this.sink.obey({ type: "gulp", seconds: GULP_SECONDS });
    this.sink.obey({ type: "port", port: this.port });
    this.setWanted(way !== "shared");
    vi.stubGlobal("performance", { now: () => this.now * 1000 });
  }

  setWanted(isWanted) {
    this.control.onmessage({ data: isWanted });
  }

  setMachine(machine) {
    this.machine = machine;
    this.sender.setMachine(machine);
    const { memory, exports } = machine.core;
    const ring = { memory: memory.buffer, address: exports.audioRing() };
    if (this.way === "shared")
      this.sink.obey({ type: "ring", gauges: this.gauges.buffer, ...ring });
    this.setRunning(true);
  }

  /** At any `speed` but about 1, it is being fast-forwarded. */
  setRunning(isRunning, speed = 1) {
    [this.isRunning, this.speed, this.due] = [isRunning, speed, this.now];
    this.sender.setFlowing(isRunning && speed < 2);
  }

  /** Returns what the card played. */
  play(seconds) {
    const length = Math.round((seconds * this.rate) / QUANTUM) * QUANTUM;
    const [left, right] = [new Float32Array(length), new Float32Array(length)];
    for (let at = 0; at < length; at += QUANTUM) {
      for (; this.isRunning && this.due <= this.now;) {
        this.machine.runFrame();
        this.sender.send();
        this.due += 1 / this.machine.description.frameRate / this.speed;
      }
      if (!this.context || !this.isBlocked(this.now)) this.deliver();
      const quantum = [left, right].map((side) => side.subarray(at, at + QUANTUM));
      if (!this.isCardHeld) (this.context ?? this.sink).render(...quantum);
      this.now += QUANTUM / this.rate;
    }
    return { left, right };
  }

  private deliver() {
    const context = this.context ?? {};
    if (!this.hasStaleClock) context.currentTime = context.rendered / this.rate;
    for (const message of this.waiting.splice(0)) this.port.onmessage(message);
    context.currentTime = context.rendered / this.rate;
  }
}
