/** Plays the sound of a machine in another process. */

import { SoundOutput } from "../audio/sound-output.ts";
import type { StreamMessage, StreamStart } from "./stream-player.ts";
import workletUrl from "./worklet.ts?worker&url";

export class StreamSpeaker extends SoundOutput {
  private port: MessagePort | undefined;

  constructor() {
    super(workletUrl);
  }

  async start(sampleRate: number): Promise<void> {
    this.port = await this.begin((latencySeconds): StreamStart => ({ sampleRate, latencySeconds }));
  }

  /** Sound that the browser holds back would only pile up. */
  play(sound: Exclude<StreamMessage, StreamStart>): void {
    if (!this.heldBack.peek()) this.port?.postMessage(sound);
  }
}
