/** Plays sound that comes by message, through a ring of its own. */

import { AudioGauges } from "./gauges.ts";
import type { StreamMessage } from "./messages.ts";
import type { Ring } from "./resampler.ts";
import { Reserve } from "./reserve.ts";
import { RingPlayer, targetFor } from "./ring-player.ts";

/** Even a calm page hands the samples on a little unevenly. */
const RELAY_SECONDS = 0.02;

/** Whether the samples come straight from the machine's worker, or by way of the page's thread. */
export type Route = "direct" | "relayed";

class StreamRing implements Ring {
  readonly capacity = 32768;
  readonly samples = new Int16Array(this.capacity * 2);
  position = 0;
  published = 0;

  get available(): number {
    return (this.published - this.position) | 0;
  }

  append(sound: Int16Array): void {
    const { samples, published } = this;
    for (let i = 0; i < sound.length; i++)
      samples[(published * 2 + i) & (samples.length - 1)] = sound[i];
    this.published = (published + sound.length / 2) | 0;
  }
}

export class StreamPlayer {
  readonly gauges = new AudioGauges();
  readonly player: RingPlayer;
  private readonly ring = new StreamRing();
  private readonly reserve = new Reserve();
  private lastArrival = 0;
  private hasPlayed = false;

  constructor(
    private readonly route: Route,
    outputRate: number,
  ) {
    this.player = new RingPlayer(this.ring, this.gauges, outputRate, 0);
    this.setGulp(0);
  }

  setGulp(seconds: number): void {
    this.player.targetSeconds = targetFor(seconds) + (this.route === "relayed" ? RELAY_SECONDS : 0);
  }

  /** `now` is in seconds, by any clock. */
  receive(message: StreamMessage, now: number): void {
    const { gauges, player } = this;
    if (message === "rest") return this.rest();
    if (Math.round(message.sampleRate) !== gauges.get("sampleRate")) this.rest();
    if (this.route === "relayed" && gauges.get("flowing")) {
      this.reserve.notePiece(now - this.lastArrival, this.hasPlayed && !player.isPlaying);
      player.reserveSeconds = this.reserve.seconds;
    }
    this.lastArrival = now;
    this.hasPlayed = player.isPlaying;
    gauges.set("sampleRate", message.sampleRate);
    gauges.set("flowing", 1);
    this.ring.append(message.samples);
  }

  private rest(): void {
    this.gauges.set("flowing", 0);
    this.player.rest();
  }
}
