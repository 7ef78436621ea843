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

/** Each polynomial feeds in a 1 when it holds all zeros, and so cannot lock up. */
function noiseInput(control: i32, noise: i32, pulse: i32): i32 {
  if (control == 0) return 1;
  if ((control & 3) == Gate.Joined) return ((noise ^ pulse) & 1) | i32((noise | pulse) == 0);
  return ((noise ^ (noise >> 2)) & 1) | i32(noise == 0);
}

function pulseShifts(control: i32, noise: i32): bool {
  const gate = control & 3;
  if (gate == Gate.DivideBy31) return noise >> 1 == 1;
  return gate != Gate.Noise || (noise & 1) != 0;
}

function pulseInput(control: i32, noise: i32, pulse: i32): i32 {
  switch (control >> 2) {
    case Feedback.Polynomial:
      return ((pulse ^ (pulse >> 1)) & 1) | i32(pulse == 0 || control == 0);
    case Feedback.Tone:
      return (pulse >> 3) ^ 1;
    case Feedback.Noise:
      return noise & 1;
    default:
      // The top three bits are a twisted ring, steered out of its short cycle 010, 101.
      return i32((pulse & 2) == 0 && pulse >> 1 != 0b010);
  }
}

/** The two registers after a shift, for each value of AUDC and of both, in that order of bits. */
const SHIFT_STATES = 16 * 32 * 16;
const SHIFTED = memory.data(SHIFT_STATES * 2, 2);

for (let index = 0; index < SHIFT_STATES; index++) {
  const control = index >> 9;
  const noise = (index >> 4) & 0x1f;
  const pulse = index & 0x0f;
  const shifted = (pulse >> 1) | (pulseInput(control, noise, pulse) << 3);
  store<u8>(SHIFTED + index * 2, (noise >> 1) | (noiseInput(control, noise, pulse) << 4));
  store<u8>(SHIFTED + index * 2, pulseShifts(control, noise) ? shifted : pulse, 1);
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

  @inline private shift(): void {
    const index = (i32(this.control) << 9) | (i32(this.noise) << 4) | i32(this.pulse);
    this.noise = load<u8>(SHIFTED + index * 2);
    this.pulse = load<u8>(SHIFTED + index * 2, 1);
  }
}

export function audioChannel(number: i32): AudioChannel {
  return changetype<AudioChannel>(AUDIO_CHANNEL_STATE + number * offsetof<AudioChannel>());
}
