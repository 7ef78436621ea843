import { writeFileSync } from "node:fs";
import type { Take } from "../../../web/emulator/recorders.ts";
import { wavHeader } from "../../../web/emulator/wav.ts";
import { type Recording, Spool } from "./spool.ts";

/** A WAV starts with its length, which only the end tells. */
export class WavRecording implements Recording {
  readonly spool: Spool;
  private sampleRate = 0;

  constructor(path: string) {
    this.spool = new Spool(path);
  }

  get lack(): string | undefined {
    return this.sampleRate === 0 ? "no sound was recorded" : undefined;
  }

  add({ sampleRate, sound }: Take): void {
    if (!sound) return;
    this.sampleRate = sampleRate;
    this.spool.add(sound);
  }

  writeTo(descriptor: number): void {
    writeFileSync(descriptor, wavHeader(this.spool.size, this.sampleRate));
    this.spool.writeTo(descriptor);
  }
}
