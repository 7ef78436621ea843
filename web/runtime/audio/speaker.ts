/** The page's end of the sound: the audio graph, its volume, and a tap for recording. */

import { signal } from "@preact/signals";
import { AudioGauges } from "./gauges.ts";
import { PROCESSOR_NAME, type RingMessage } from "./worklet-message.ts";
import workletUrl from "./worklet.ts?worker&url";

const TARGET_SECONDS = 0.04;
/** A sound card that takes long gulps needs this much waiting beyond one of them. */
const MARGIN_SECONDS = 0.025;
const VOLUME_GLIDE_SECONDS = 0.02;

interface Graph {
  context: AudioContext;
  gain: GainNode;
  source: Promise<AudioWorkletNode>;
}

export class Speaker {
  readonly gauges: AudioGauges = new AudioGauges();
  /** Whether the browser is holding the sound back until a click or a key. */
  readonly heldBack = signal(false);
  private graph: Graph | undefined;
  private level = 1;

  /** `volume` runs from 0 to 1, in steps that sound even. */
  setVolume(volume: number): void {
    this.level = volume * volume;
    const { graph } = this;
    graph?.gain.gain.setTargetAtTime(this.level, graph.context.currentTime, VOLUME_GLIDE_SECONDS);
  }

  /** Browsers start sound only during a gesture, so call this from each. */
  wake(): void {
    const { context } = this.connect();
    if (context.state !== "running") void context.resume();
  }

  async play(memory: ArrayBufferLike, address: number): Promise<void> {
    const { context, source } = this.connect();
    const node = await source;
    const targetSeconds = Math.max(TARGET_SECONDS, context.baseLatency + MARGIN_SECONDS);
    const message: RingMessage = { memory, address, gauges: this.gauges.buffer, targetSeconds };
    node.port.postMessage(message);
    this.heldBack.value = context.state !== "running";
  }

  /** The sound at full volume, until the returned function is called. */
  async tap(): Promise<[track: MediaStreamTrack, close: () => void]> {
    const { context, source } = this.connect();
    const node = await source;
    const tap = context.createMediaStreamDestination();
    node.connect(tap);
    return [tap.stream.getAudioTracks()[0], () => node.disconnect(tap)];
  }

  private connect(): Graph {
    if (this.graph) return this.graph;
    const context = new AudioContext({ latencyHint: "interactive" });
    context.onstatechange = () => (this.heldBack.value = context.state !== "running");
    const gain = new GainNode(context, { gain: this.level });
    const source = context.audioWorklet.addModule(workletUrl).then(() => {
      const options = { numberOfInputs: 0, outputChannelCount: [2] };
      const node = new AudioWorkletNode(context, PROCESSOR_NAME, options);
      node.connect(gain).connect(context.destination);
      return node;
    });
    return (this.graph = { context, gain, source });
  }
}
