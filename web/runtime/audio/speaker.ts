/** Plays the sound of a machine whose memory this page shares. */

import { AudioGauges } from "./gauges.ts";
import { SoundOutput } from "./sound-output.ts";
import type { RingMessage } from "./worklet-message.ts";
import workletUrl from "./worklet.ts?worker&url";

const TARGET_SECONDS = 0.04;
/** A sound card that takes long gulps needs this much waiting beyond one of them. */
const MARGIN_SECONDS = 0.025;

export class Speaker extends SoundOutput {
  readonly gauges: AudioGauges = new AudioGauges();

  constructor() {
    super(workletUrl);
  }

  async play(memory: ArrayBufferLike, address: number): Promise<void> {
    await this.begin((latency): RingMessage => {
      const targetSeconds = Math.max(TARGET_SECONDS, latency + MARGIN_SECONDS);
      return { memory, address, gauges: this.gauges.buffer, targetSeconds };
    });
  }
}
