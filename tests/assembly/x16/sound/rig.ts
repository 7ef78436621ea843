import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../../scripts/paths.ts";
import { AudioReader } from "../../../../web/emulator/audio-ring.ts";
import { Core } from "../../../../web/emulator/core.ts";
import { splitChannels } from "../../../support/audio.ts";

export const SAMPLE_TICKS = 512;
export const TICK_RATE = 25_000_000;
export const YM_RATE = 3_579_545 / 64;
export const YM_BUSY_TICKS = 447;
/** The mixer doubles VERA's output. */
export const VERA_GAIN = 2;

const module = new WebAssembly.Module(readFileSync(join(ROOT, "build", "sound-testbed.wasm")));

/** The sound chips on a clock of their own. Each access happens at `tick`. */
export class SoundRig {
  core = new Core(module);
  chips = this.core.exports;
  state = this.core.mapState();
  reader = new AudioReader(this.core.memory.buffer, this.chips.audioRing());
  tick = 0;

  constructor() {
    this.chips.resetSound(0n);
  }

  get now() {
    return BigInt(this.tick);
  }

  psg(offset, ...values) {
    values.forEach((value, i) => this.chips.writePsg(offset + i, value, this.now));
  }

  pcm(register, ...values) {
    for (const value of values) {
      this.chips.writePcm(register, value, this.now);
      this.tick++;
    }
  }

  /** Writes a register, and waits until the chip is no longer busy. */
  ym(register, value) {
    this.chips.writeYm(0, register, this.now);
    this.chips.writeYm(1, value, this.now);
    this.tick += YM_BUSY_TICKS;
  }

  /** Advances to the present, and gives the interleaved samples that are new. */
  flush() {
    this.chips.advanceSound(this.now);
    this.chips.publishAudio();
    return this.reader.take();
  }

  /** Lets `count` samples pass, and gives all the sound since the last call. */
  listen(count) {
    const samples = [];
    for (let left = count; left > 0; left -= 4096) {
      this.tick += Math.min(left, 4096) * SAMPLE_TICKS;
      samples.push(...this.flush());
    }
    return splitChannels(samples);
  }

  /** Lets `count` samples pass, and drops the sound. */
  skip(count) {
    this.tick += count * SAMPLE_TICKS;
    this.flush();
  }
}
