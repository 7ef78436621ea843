/** The audio thread. */

import { type Order, PROCESSOR_NAME } from "./messages.ts";
import { Playback } from "./playback.ts";

class SoundProcessor extends AudioWorkletProcessor {
  private readonly playback = new Playback(sampleRate, (news) => this.port.postMessage(news));

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<Order>) => this.playback.obey(data);
  }

  process(_inputs: Float32Array[][], [[left, right]]: Float32Array[][]): boolean {
    this.playback.render(left, right);
    return true;
  }
}

registerProcessor(PROCESSOR_NAME, SoundProcessor);
