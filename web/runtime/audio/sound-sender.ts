/** The worker's end of the sound. It says when sound flows, and posts it to whoever cannot read the ring. */

import { AudioReader } from "../../emulator/audio-ring.ts";
import type { Machine } from "../../emulator/machine.ts";
import { AudioGauges } from "./gauges.ts";
import type { Flow, SoundLine, StreamMessage } from "./messages.ts";

export class SoundSender {
  private readonly gauges: AudioGauges;
  private ring: AudioReader | undefined;
  private isWanted = false;
  private isSending = false;

  constructor(private readonly line: SoundLine) {
    this.gauges = new AudioGauges(line.gauges);
    line.control.onmessage = ({ data }: MessageEvent<boolean>) => {
      this.isWanted = data;
      this.startOrStop();
    };
  }

  setMachine({ core, description }: Machine): void {
    this.gauges.set("sampleRate", description.sampleRate);
    this.setFlowing(false);
    this.ring = new AudioReader(core.memory.buffer, core.exports.audioRing());
  }

  /** Sound flows while the machine runs forwards at its true speed. */
  setFlowing(isFlowing: boolean): void {
    const flow: Flow = { flowing: Number(isFlowing), sampleRate: this.gauges.get("sampleRate") };
    this.gauges.set("flowing", flow.flowing);
    if (!this.gauges.isShared) this.line.control.postMessage(flow);
    this.startOrStop();
  }

  /** Posts what the machine has made since the last call. */
  send(): void {
    if (!this.isSending) return;
    const samples = this.ring!.take();
    const message: StreamMessage = { sampleRate: this.gauges.get("sampleRate"), samples };
    this.line.stream.postMessage(message, [samples.buffer as ArrayBuffer]);
  }

  private startOrStop(): void {
    const isSending = this.isWanted && this.gauges.get("flowing") > 0;
    if (isSending === this.isSending) return;
    this.isSending = isSending;
    if (isSending) this.ring!.position = this.ring!.published;
    else this.line.stream.postMessage("rest" satisfies StreamMessage);
  }
}
