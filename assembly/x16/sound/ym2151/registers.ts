// The YM2151's register file, under the names of Yamaha's application manual.
//
// A channel's registers are at a base plus its number. An operator's are at a base plus its slot:
// the channel's number plus 0 for M1, 8 for M2, 16 for C1 or 24 for C2.

import { YM_REGISTERS } from "../layout";

export const REGISTER_COUNT = 256;
export const CHANNEL_COUNT = 8;
export const SLOT_COUNT = 32;

export const M1 = 0;
export const M2 = 8;
export const C1 = 16;
export const C2 = 24;

export const TEST = 0x01;
export const KON = 0x08;
export const NE_NFRQ = 0x0f;
export const CLKA1 = 0x10;
export const CLKA2 = 0x11;
export const CLKB = 0x12;
export const TIMER_CONTROL = 0x14;
export const LFRQ = 0x18;
export const PMD_AMD = 0x19;
export const CT_W = 0x1b;

export const RL_FB_CONNECT = 0x20;
export const KC = 0x28;
export const KF = 0x30;
export const PMS_AMS = 0x38;

export const DT1_MUL = 0x40;
export const TL = 0x60;
export const KS_AR = 0x80;
export const AMSEN_D1R = 0xa0;
export const DT2_D2R = 0xc0;
export const D1L_RR = 0xe0;

/** Bits `high` down to `low` of a register. */
export function field(address: i32, high: i32, low: i32): i32 {
  return ((<i32>load<u8>(YM_REGISTERS + address)) & ((2 << high) - 1)) >> low;
}

export function flag(address: i32, bit: i32): bool {
  return field(address, bit, bit) != 0;
}

export function setRegister(address: i32, value: i32): void {
  store<u8>(YM_REGISTERS + address, value);
}

export function channelOf(slot: i32): i32 {
  return slot & (CHANNEL_COUNT - 1);
}

/** The octave and the top two bits of the note, by which detuning and envelope rates are scaled. */
export function keyScale(slot: i32): i32 {
  return field(KC + channelOf(slot), 6, 2);
}
