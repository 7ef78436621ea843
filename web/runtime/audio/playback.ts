/** What the worklet does: it plays a shared ring or a stream, as the page orders. */

import { AudioReader } from "../../emulator/audio-ring.ts";
import { AudioGauges, type Readings } from "./gauges.ts";
import type { Order, StreamMessage } from "./messages.ts";
import { RingPlayer, targetFor } from "./ring-player.ts";
import { type Route, StreamPlayer } from "./stream-player.ts";

const REPORT_SECONDS = 0.05;

export class Playback {
  private shared: RingPlayer | undefined;
  private stream: StreamPlayer | undefined;
  private gulpSeconds = 0;
  /** By the sound card's clock, in seconds. */
  private now = 0;
  private lastReport = 0;

  /** `report` takes the news of a stream's gauges, which the page cannot see. */
  constructor(
    private readonly outputRate: number,
    private readonly report: (news: Readings) => void,
  ) {}

  obey(order: Order): void {
    switch (order.type) {
      case "ring": {
        const ring = new AudioReader(order.memory, order.address);
        const gauges = new AudioGauges(order.gauges);
        this.shared = new RingPlayer(ring, gauges, this.outputRate, targetFor(this.gulpSeconds));
        return;
      }
      case "port":
        order.port.onmessage = ({ data }) => this.receive("direct", data);
        return;
      case "relayed":
        return this.receive("relayed", order.message);
      case "gulp":
        this.gulpSeconds = order.seconds;
        if (this.shared) this.shared.targetSeconds = targetFor(order.seconds);
        return this.stream?.setGulp(order.seconds);
    }
  }

  render(left: Float32Array, right: Float32Array): void {
    const { shared, stream } = this;
    (shared ?? stream?.player)?.render(left, right);
    this.now += left.length / this.outputRate;
    if (!stream || this.now - this.lastReport < REPORT_SECONDS) return;
    const news = stream.gauges.takeNews();
    // One report goes after the sound has stopped, and then no more until it starts again.
    this.lastReport = news.flowing ? this.now : Infinity;
    this.report(news);
  }

  private receive(route: Route, message: StreamMessage): void {
    if (!this.stream) {
      this.stream = new StreamPlayer(route, this.outputRate);
      this.stream.setGulp(this.gulpSeconds);
    }
    this.lastReport = Math.min(this.lastReport, this.now);
    this.stream.receive(message, this.now);
  }
}
