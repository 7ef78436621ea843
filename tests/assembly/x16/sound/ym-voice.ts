import { SoundRig } from "./rig.ts";

export const [M1, M2, C1, C2] = [0, 8, 16, 24];
export const [KON, NE_NFRQ, CLKA1, CLKA2, CLKB, TIMERS] = [0x08, 0x0f, 0x10, 0x11, 0x12, 0x14];
export const [TEST, LFRQ, PMD_AMD, LFO_WAVE] = [0x01, 0x18, 0x19, 0x1b];
export const [CONNECT, KC, KF, PMS_AMS] = [0x20, 0x28, 0x30, 0x38];
export const [DT1_MUL, TL, KS_AR, D1R, DT2_D2R, D1L_RR] = [0x40, 0x60, 0x80, 0xa0, 0xc0, 0xe0];
export const A4 = 0x4a;
/** The peak of one operator at full level. */
export const FULL_LEVEL = 8168;

/** Sets a channel up so that C2 alone plays A4 as a sine. `changes` are by the channel 0 address. */
export function sineVoice(changes = {}, channel = 0) {
  const rig = new SoundRig();
  const registers = { [CONNECT]: 0xc7, [KC]: A4 };
  for (const slot of [M1, M2, C1, C2]) {
    registers[DT1_MUL + slot] = 1;
    registers[TL + slot] = slot === C2 ? 0 : 127;
    registers[KS_AR + slot] = 31;
    registers[D1L_RR + slot] = 15;
  }
  for (const [address, value] of Object.entries({ ...registers, ...changes })) {
    rig.ym(Number(address) + (Number(address) >= CONNECT ? channel : 0), value);
  }
  return rig;
}

/** The same with its key down, once the first samples have come through the resampler. */
export function playSine(changes = {}, channel = 0) {
  const rig = sineVoice(changes, channel);
  rig.ym(KON, 0x78 | channel);
  rig.skip(32);
  return rig;
}
