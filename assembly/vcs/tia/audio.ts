// The TIA's two sound channels, clocked twice a line by the horizontal counter, and their mixing.
//
// Sources: the channels' shift registers, the two ticks and the mixing curve agree with
// AudioChannel.cxx and Audio.cxx in the Stella emulator (stella-emu/stella). Our tests check each
// waveform's period, the pitch and the mixing; none compares with a recording of a console.

import { AUDIO_STATE } from "../layout";
import { resampler } from "../resampler";
import { audioChannel } from "./audio-channel";

/** The two ticks are not evenly spaced. */
const FIRST_TICK = 37;
const SECOND_TICK = 149;

const MAX_VOLUME = 30;
const FULL_LEVEL = 24000;

/**
 * Both channels pull down one resistor, each through 30 kΩ divided by its volume against 1 kΩ, so
 * loud sounds compress each other.
 */
const LEVELS = memory.data((MAX_VOLUME + 1) * 4, 4);

for (let volume = 0; volume <= MAX_VOLUME; volume++) {
  store<i32>(LEVELS + volume * 4, (FULL_LEVEL * 2 * volume) / (MAX_VOLUME + volume));
}

@unmanaged
export class Audio {
  /** The colour clock up to which the channels have been run. */
  clock: i32;
  @derived level: i32;

  @inline get output(): i32 {
    return load<i32>(LEVELS + (audioChannel(0).output + audioChannel(1).output) * 4);
  }

  /** Passes a change in either channel's output on to the resampler. */
  @inline mix(clock: i32): void {
    const level = this.output;
    if (level == this.level) return;
    resampler.addStep(clock, level - this.level);
    this.level = level;
  }

  @inline private tickIfDue(tick: i32, to: i32): void {
    if (this.clock > tick) return;
    if (to <= tick) return;
    audioChannel(0).tick();
    audioChannel(1).tick();
    this.mix(tick);
  }

  @inline advance(to: i32): void {
    this.tickIfDue(FIRST_TICK, to);
    this.tickIfDue(SECOND_TICK, to);
    this.clock = to;
  }

  finishLine(clocks: i32): void {
    this.advance(clocks);
    this.clock = 0;
    resampler.finishLine(clocks);
  }
}

export const audio = changetype<Audio>(AUDIO_STATE);
