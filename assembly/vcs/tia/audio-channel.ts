// One of the two sound channels. A five-bit divider (AUDF) clocks two shift registers, whose
// feedback AUDC chooses; the output is the last bit of the second, at the volume in AUDV.
//
//   AUDC bits 0-1: when the second register shifts    AUDC bits 2-3: what it shifts in
//   0  always, with the two joined as one of 9 bits   0  its own 4-bit polynomial
//   1  always                                         1  the opposite of its last input: a tone
//   2  twice in the first register's 31 states        2  the first register's output
//   3  when the first register's output is 1          3  a ring that divides by 6

import { AUDIO_CHANNEL_STATE } from "../layout";

const enum Gate {
  Joined,
  Always,
  DivideBy31,
  Noise,
}

const enum Feedback {
  Polynomial,
  Tone,
  Noise,
  DivideBy6,
}

@unmanaged
export class AudioChannel {
  /** AUDC. */
  control: u8;
  /** AUDF. */
  frequency: u8;
  /** AUDV. */
  volume: u8;
  divider: u8;
  /** The five-bit shift register. */
  noise: u8;
  /** The four-bit shift register. */
  pulse: u8;

  @inline get output(): i32 {
    return (i32(this.pulse) & 1) * i32(this.volume);
  }

  /** The divider tests for equality, so lowering AUDF below its count makes it go the long way. */
  @inline tick(): void {
    if (this.divider != this.frequency) {
      this.divider = (this.divider + 1) & 0x1f;
      return;
    }
    this.divider = 0;
    this.shift();
  }

  private shift(): void {
    const noise: i32 = this.noise;
    const noiseInput = this.noiseInput();
    if (this.pulseShifts()) this.pulse = u8((i32(this.pulse) >> 1) | (this.pulseInput() << 3));
    this.noise = u8((noise >> 1) | (noiseInput << 4));
  }

  /** Each polynomial feeds in a 1 when it holds all zeros, and so cannot lock up. */
  private noiseInput(): i32 {
    const noise: i32 = this.noise;
    const pulse: i32 = this.pulse;
    if (this.control == 0) return 1;
    if ((this.control & 3) == Gate.Joined) return ((noise ^ pulse) & 1) | i32((noise | pulse) == 0);
    return ((noise ^ (noise >> 2)) & 1) | i32(noise == 0);
  }

  private pulseShifts(): bool {
    const gate: i32 = this.control & 3;
    if (gate == Gate.DivideBy31) return this.noise >> 1 == 1;
    return gate != Gate.Noise || (this.noise & 1) != 0;
  }

  private pulseInput(): i32 {
    const pulse: i32 = this.pulse;
    switch (i32(this.control) >> 2) {
      case Feedback.Polynomial:
        return ((pulse ^ (pulse >> 1)) & 1) | i32(pulse == 0 || this.control == 0);
      case Feedback.Tone:
        return (pulse >> 3) ^ 1;
      case Feedback.Noise:
        return this.noise & 1;
      default:
        // The top three bits are a twisted ring, steered out of its short cycle 010, 101.
        return i32((pulse & 2) == 0 && pulse >> 1 != 0b010);
    }
  }
}

export function audioChannel(number: i32): AudioChannel {
  return changetype<AudioChannel>(AUDIO_CHANNEL_STATE + number * offsetof<AudioChannel>());
}
