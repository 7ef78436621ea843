/**
 * Plays sound that comes over a socket, in pieces that may be late. Each time that it runs dry it
 * keeps more in hand, so the delay is only as long as the connection needs.
 */

import { AudioGauges, GAUGES_BYTES } from "../audio/gauges.ts";
import { type Ring, RingPlayer } from "../audio/ring-player.ts";

const FIRST_SECONDS = 0.06;
const STEP_SECONDS = 0.04;
const MOST_SECONDS = 0.26;
/** Late pieces come in a burst, which is no reason to skip. */
const EXCESS_SECONDS = 0.15;

export interface StreamStart {
  sampleRate: number;
  /** The length of the sound card's gulps. */
  latencySeconds: number;
}

/** What the worklet is told: of a new machine, of its samples, and that they have stopped for now. */
export type StreamMessage = StreamStart | Int16Array | "rest";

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
  readonly gauges = new AudioGauges(new ArrayBuffer(GAUGES_BYTES));
  private readonly ring = new StreamRing();
  private readonly player: RingPlayer;
  private underruns = 0;

  constructor({ sampleRate, latencySeconds }: StreamStart, outputRate: number) {
    this.gauges.set("sampleRate", sampleRate);
    const target = FIRST_SECONDS + latencySeconds;
    this.player = new RingPlayer(this.ring, this.gauges, outputRate, target, EXCESS_SECONDS);
  }

  append(sound: Int16Array): void {
    const { gauges, player } = this;
    if (gauges.get("flowing") && gauges.get("underruns") > this.underruns)
      player.targetSeconds = Math.min(player.targetSeconds + STEP_SECONDS, MOST_SECONDS);
    this.underruns = gauges.get("underruns");
    gauges.set("flowing", 1);
    this.ring.append(sound);
  }

  rest(): void {
    this.gauges.set("flowing", 0);
  }

  render(left: Float32Array, right: Float32Array): void {
    this.player.render(left, right);
  }
}
