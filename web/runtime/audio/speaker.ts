/** Plays the sound of the machine in the app's worker: from its ring if it can, and else by message. */

import { effect, signal } from "@preact/signals";
import { sharableBuffer } from "../sharing.ts";
import { AudioGauges, GAUGES_BYTES } from "./gauges.ts";
import type { Flow, SharedRing, SoundLine } from "./messages.ts";
import { SoundOutput } from "./sound-output.ts";

export class Speaker extends SoundOutput {
  /** For the worker's `SoundSender`. */
  readonly line: SoundLine;
  private readonly ring = signal<SharedRing | undefined>(undefined);
  /** The other end of the line's stream, until a sink takes it. */
  private port: MessagePort | undefined;

  constructor() {
    super(new AudioGauges(sharableBuffer(GAUGES_BYTES)));
    const { gauges } = this;
    const [stream, control] = [new MessageChannel(), new MessageChannel()];
    this.line = { gauges: gauges.buffer, stream: stream.port2, control: control.port2 };
    this.port = stream.port1;
    control.port1.onmessage = ({ data }: MessageEvent<Flow>) => {
      gauges.set("flowing", data.flowing);
      gauges.set("sampleRate", data.sampleRate);
    };
    effect(() => control.port1.postMessage(this.feedSink()));
  }

  /** Call it for each new machine. `ring` is needed only where the page is isolated. */
  async play(ring?: SharedRing): Promise<void> {
    this.ring.value = ring;
    this.open();
  }

  /** Returns whether the worker has to post the samples. */
  private feedSink(): boolean {
    const [sink, ring] = [this.sink.value, this.ring.value];
    if (!sink) return false;
    if (sink.isWorklet && this.gauges.isShared) {
      if (ring) sink.obey({ type: "ring", gauges: this.gauges.buffer, ...ring });
      return false;
    }
    if (this.port) sink.obey({ type: "port", port: this.port });
    this.port = undefined;
    return true;
  }
}
