/** The audio thread. It is told once where a machine's ring lies, and then reads it unaided. */

import { AudioReader } from "../../emulator/audio-ring.ts";
import { AudioGauges } from "./gauges.ts";
import { RingPlayer } from "./ring-player.ts";
import { PROCESSOR_NAME, type RingMessage } from "./worklet-message.ts";

class RingProcessor extends AudioWorkletProcessor {
  private player: RingPlayer | undefined;

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<RingMessage>) => {
      const ring = new AudioReader(data.memory, data.address);
      const gauges = new AudioGauges(data.gauges);
      this.player = new RingPlayer(ring, gauges, sampleRate, data.targetSeconds);
    };
  }

  process(_inputs: Float32Array[][], [[left, right]]: Float32Array[][]): boolean {
    this.player?.render(left, right);
    return true;
  }
}

registerProcessor(PROCESSOR_NAME, RingProcessor);
