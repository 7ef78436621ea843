// Three voices, each a 32-bit counter to which the driver adds a frequency on every tick of a timer.
// A counter's top bits choose a sample from the voice's waveform. The game reads the sum of the
// samples as AMPLITUDE, and stores it in AUDV0 on every line.

import { describeStruct, setDefaults } from "../../../state";
import { startTimer } from "../../arm";
import { MUSIC_STATE, VOICE_STATE } from "./state";

/** The ARM's cycles in one tick of the driver's timer, which makes 19,994 Hz. */
export const TICK_CYCLES = 3501;

/** Every driver takes this one of the chip's two, and leaves the other to the game. */
const DRIVER_TIMER = 0;

export const VOICES = 3;

/** Leaves the five bits that index a waveform of the usual 32 bytes. */
const USUAL_SHIFT: u8 = 27;

@unmanaged
export class Voice {
  counter: u32;
  frequency: u32;
  /** How far the counter is shifted right to index the waveform. Only CDF can change it. */
  shift: u8 = USUAL_SHIFT;
  /** DPC+'s waveform, in steps of 32 bytes of display data. CDF keeps an address in RAM instead. */
  waveform: u8;

  /** The ARM reads a shift of 0 as one of 32. */
  @inline get index(): u32 {
    return this.shift == 0 ? 0 : this.counter >> this.shift;
  }
}

@unmanaged
export class Music {
  /** The timer's ticks since power-on that the counters have been given. */
  ticks: i64;
}

const music = changetype<Music>(MUSIC_STATE);

export function voice(number: i32): Voice {
  return changetype<Voice>(VOICE_STATE + number * offsetof<Voice>());
}

export function powerOnMusic(): void {
  startTimer(DRIVER_TIMER, TICK_CYCLES);
  for (let number = 0; number < VOICES; number++) setDefaults(voice(number));
}

/** Brings the counters up to one of the ARM's cycles. */
export function runMusic(armCycle: i64): void {
  const now = armCycle / TICK_CYCLES;
  const ticks = u32(now - music.ticks);
  for (let number = 0; number < VOICES; number++) {
    voice(number).counter += voice(number).frequency * ticks;
  }
  music.ticks = now;
}

export function describeMusic(): void {
  describeStruct<Music>("music", MUSIC_STATE);
  describeStruct<Voice>("voice", VOICE_STATE, VOICES);
}
