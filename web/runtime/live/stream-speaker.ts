/** Plays the sound of a machine in another process, as the page's thread hands it on. */

import type { StreamMessage } from "../audio/messages.ts";
import { SoundOutput } from "../audio/sound-output.ts";

export class StreamSpeaker extends SoundOutput {
  private sampleRate = 0;

  async start(sampleRate: number): Promise<void> {
    this.sampleRate = sampleRate;
    this.play("rest");
    this.open();
  }

  play(samples: Int16Array | "rest"): void {
    const { sampleRate } = this;
    const message: StreamMessage = samples === "rest" ? samples : { sampleRate, samples };
    this.sink.peek()?.obey({ type: "relayed", message });
  }
}
