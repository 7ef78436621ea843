/** The page's end of the sound: the audio graph around a worklet, its volume, and a tap for recording. */

import { signal } from "@preact/signals";
import { PROCESSOR_NAME } from "./worklet-message.ts";

const VOLUME_GLIDE_SECONDS = 0.02;

interface Graph {
  context: AudioContext;
  gain: GainNode;
  source: Promise<AudioWorkletNode>;
}

export class SoundOutput {
  /** Whether the browser is holding the sound back until a click or a key. */
  readonly heldBack = signal(false);
  private graph: Graph | undefined;
  private level = 1;

  constructor(private readonly workletUrl: string) {}

  /** `volume` runs from 0 to 1, in steps that sound even. */
  setVolume(volume: number): void {
    this.level = volume * volume;
    const { graph } = this;
    graph?.gain.gain.setTargetAtTime(this.level, graph.context.currentTime, VOLUME_GLIDE_SECONDS);
  }

  /** Browsers start sound only during a gesture. */
  wakeOnGestures(): void {
    const wake = (): void => {
      const { context } = this.connect();
      if (context.state !== "running") void context.resume();
    };
    for (const gesture of ["pointerup", "click", "keydown"])
      addEventListener(gesture, wake, { capture: true });
  }

  /** The sound at full volume, until the returned function is called. */
  async tap(): Promise<[track: MediaStreamTrack, close: () => void]> {
    const { context, source } = this.connect();
    const node = await source;
    const tap = context.createMediaStreamDestination();
    node.connect(tap);
    return [tap.stream.getAudioTracks()[0], () => node.disconnect(tap)];
  }

  /** Tells the worklet what to play. `messageFor` is given the length of the sound card's gulps. */
  protected async begin(messageFor: (latencySeconds: number) => object): Promise<MessagePort> {
    const { context, source } = this.connect();
    const { port } = await source;
    port.postMessage(messageFor(context.baseLatency));
    this.heldBack.value = context.state !== "running";
    return port;
  }

  private connect(): Graph {
    if (this.graph) return this.graph;
    const context = new AudioContext({ latencyHint: "interactive" });
    context.onstatechange = () => (this.heldBack.value = context.state !== "running");
    const gain = new GainNode(context, { gain: this.level });
    const source = context.audioWorklet.addModule(this.workletUrl).then(() => {
      const options = { numberOfInputs: 0, outputChannelCount: [2] };
      const node = new AudioWorkletNode(context, PROCESSOR_NAME, options);
      node.connect(gain).connect(context.destination);
      return node;
    });
    return (this.graph = { context, gain, source });
  }
}
