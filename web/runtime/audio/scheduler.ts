/**
 * Plays a stream where there is no worklet, as over plain http.
 *
 * Each piece is resampled as it comes, and set to start on the very sample at which the last one
 * ends. The browser plays what has been scheduled even while the page's thread is blocked.
 *
 * No piece can count on another to follow it, so each has a tail in which its last level dies away.
 * The next piece has that tail taken off. Together they add up to the true sound, and either one
 * alone starts and ends without a click.
 */

import type { Readings } from "./gauges.ts";
import type { Order, StreamMessage } from "./messages.ts";
import { type Channels, DECAY } from "./resampler.ts";
import { StreamPlayer } from "./stream-player.ts";

const TAIL = Float32Array.from({ length: 2048 }, (_, i) => DECAY ** (i + 1));
/** The time that the audio thread needs to hear of a piece. */
const NOTICE_SECONDS = 0.003;
/** A clock that is this far behind, and a gulp more, is out of date or has been held up. */
const STALE_SECONDS = 0.03;
/** If it is still behind after this long, it was held up. */
const DOUBT_SECONDS = 0.1;

export class Scheduler {
  private readonly stream: StreamPlayer;
  private gulpSeconds = 0;
  /** The sample of the context's at which the last piece's tail starts, and its levels there. */
  private end = 0;
  private readonly levels = [0, 0];
  /** The last good reading of the context's clock, with when it was taken and doubted by the page's. */
  private reading: { time: number; takenAt: number; doubtedAt?: number } | undefined;

  constructor(
    private readonly output: AudioNode,
    private readonly report: (news: Readings) => void,
  ) {
    this.stream = new StreamPlayer("relayed", output.context.sampleRate);
  }

  obey(order: Exclude<Order, { type: "ring" }>): void {
    if (order.type === "port") order.port.onmessage = ({ data }) => this.receive(data);
    else if (order.type === "relayed") this.receive(order.message);
    else this.stream.setGulp((this.gulpSeconds = order.seconds));
  }

  private receive(message: StreamMessage): void {
    const { stream } = this;
    const pageTime = performance.now() / 1000;
    if (message === "rest") {
      stream.receive(message, pageTime);
      this.reading = undefined;
    } else {
      const { sampleRate } = this.output.context;
      const now = this.readClock(pageTime);
      const soonest = Math.ceil((now + NOTICE_SECONDS) * sampleRate);
      if (stream.player.isPlaying && this.end < soonest) stream.player.runDry();
      stream.receive(message, pageTime);
      if (!stream.player.isPlaying)
        this.end = Math.max(this.end, soonest + Math.ceil(this.gulpSeconds * sampleRate));
      const piece = stream.player.renderAll(this.end / sampleRate - now);
      if (piece) this.schedule(piece);
    }
    this.report(stream.gauges.takeNews());
  }

  /** Firefox moves `currentTime` on only between tasks, so after a stall it is behind for a while. */
  private readClock(pageTime: number): number {
    const { currentTime } = this.output.context;
    const { reading } = this;
    if (reading) {
      const reckoned = reading.time + pageTime - reading.takenAt;
      const isBehind = reckoned - currentTime > STALE_SECONDS + this.gulpSeconds;
      if (isBehind && pageTime - (reading.doubtedAt ??= pageTime) < DOUBT_SECONDS) return reckoned;
    }
    this.reading = { time: currentTime, takenAt: pageTime };
    return currentTime;
  }

  private schedule(piece: Channels): void {
    const { context } = this.output;
    const { length } = piece[0];
    const buffer = context.createBuffer(2, length + TAIL.length, context.sampleRate);
    piece.forEach((samples, side) => {
      const output = buffer.getChannelData(side);
      const [before, after] = [this.levels[side], samples[length - 1]];
      output.set(samples);
      for (let i = 0; i < TAIL.length; i++) {
        output[i] -= before * TAIL[i];
        output[length + i] += after * TAIL[i];
      }
      this.levels[side] = after;
    });
    const source = context.createBufferSource();
    source.buffer = buffer;
    source.connect(this.output);
    source.start(this.end / context.sampleRate);
    this.end += length;
  }
}
