/** The live page's audio thread. A framed page has no shared memory, so the samples are posted to it. */

import { PROCESSOR_NAME } from "../audio/worklet-message.ts";
import { type StreamMessage, StreamPlayer } from "./stream-player.ts";

class StreamProcessor extends AudioWorkletProcessor {
  private player: StreamPlayer | undefined;

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<StreamMessage>) => {
      if (data === "rest") this.player?.rest();
      else if (data instanceof Int16Array) this.player?.append(data);
      else this.player = new StreamPlayer(data, sampleRate);
    };
  }

  process(_inputs: Float32Array[][], [[left, right]]: Float32Array[][]): boolean {
    this.player?.render(left, right);
    return true;
  }
}

registerProcessor(PROCESSOR_NAME, StreamProcessor);
