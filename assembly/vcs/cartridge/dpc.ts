// Pitfall II's Display Processor Chip (US patent 4,644,495), beside an 8K ROM switched as F8.
//
// It holds 2K of graphics and eight "fetchers" that count down through them, each with a flag that
// is set between two counts. Three fetchers can run freely as square waves, and one can step a
// line across the screen. The chip has neither a read/write line nor A11: it answers reads and
// writes alike, at $1000-$107F and again at $1800.
//
// Source: the `dpc-` tests of the missingno suite (see index.ts), which follow the patent.

import { cpu } from "../../cpu/state";
import { describeStruct } from "../../state";
import { reverseBits } from "../bits";
import { colourClockRate } from "../config";
import { DPC_FETCHER_STATE, DPC_STATE } from "../layout";
import { CLOCKS_PER_CYCLE } from "../tia/beam";
import { bank, selectBank } from "./latches";
import { mapRom, romAddress, watchPage, WINDOW_SIZE } from "./window";

export const GRAPHICS = 2 * WINDOW_SIZE;
export const COUNT_MASK = 0x7ff;
const FETCHERS = 8;
export const DRAW_LINE_FETCHER = 4;
const FIRST_VOICE = 5;
/** Each voice's weight in the amplitude is one more than the last's. */
const FIRST_VOICE_WEIGHT = 4;

/** An RC oscillator, so cartridges differ. */
const OSCILLATOR_HZ = 20000;

/** Address bits 3-6. Bits 0-2 name the fetcher. */
// prettier-ignore
const enum Port {
  Special, Data, Masked, Swapped, Reversed, ShiftedRight, ShiftedLeft, Flag,
  Top, Bottom, CountLow, CountHigh, Movement, Unused, ResetRandom,
}

@unmanaged
export class Fetcher {
  count: u16;
  top: u8;
  bottom: u8;
  flag: bool;
  /** Music for fetchers 5-7, and line drawing for fetcher 4. */
  special: bool;
  /** A voice counts the oscillator, not its own reads. */
  oscillating: bool;

  /** The comparators work all the time, not only on a read. */
  compare(): void {
    const low = u8(this.count);
    if (low == this.top) this.flag = true;
    else if (low == this.bottom) this.flag = false;
  }

  setLow(low: i32): void {
    this.count = u16((i32(this.count) & 0x700) | low);
  }

  /** Runs a voice, whose low count reloads from `top` after 0, for some clocks. */
  sing(clocks: i64): void {
    const period = i32(this.top) + 1;
    // Any count falls into the cycle within 256 clocks, and whole cycles change nothing.
    let left = i32(clocks > 2 * 256 ? 256 + ((clocks - 256) % period) : clocks);
    for (; left > 0; left--) {
      const low = i32(this.count) & 0xff;
      this.setLow(low == 0 ? this.top : low - 1);
      this.compare();
    }
  }
}

@unmanaged
export class Dpc {
  /** Oscillator clocks since power-on that the voices have been given. */
  oscillatorClocks: i64 = oscillatorNow();
  random: u8;
  lineSum: u8;
  lineCarry: bool;
  /** MOVAMT, in the high four bits. */
  movement: u8;
}

const dpc = changetype<Dpc>(DPC_STATE);

function fetcher(number: i32): Fetcher {
  return changetype<Fetcher>(DPC_FETCHER_STATE + number * offsetof<Fetcher>());
}

function isVoice(number: i32): bool {
  return number >= FIRST_VOICE && fetcher(number).special;
}

function oscillatorNow(): i64 {
  return (cpu.cycle * OSCILLATOR_HZ * CLOCKS_PER_CYCLE) / colourClockRate();
}

function runOscillator(): void {
  const now = oscillatorNow();
  for (let number = FIRST_VOICE; number < FETCHERS; number++) {
    if (isVoice(number) && fetcher(number).oscillating) {
      fetcher(number).sing(now - dpc.oscillatorClocks);
    }
  }
  dpc.oscillatorClocks = now;
}

/** Ports 0-3 give the random number; 4-7 the voices' amplitude, below the line's movement. */
function readSpecial(number: i32): i32 {
  if (number < 4) {
    const random: i32 = dpc.random;
    dpc.random = u8((random << 1) | (~popcnt(random & 0b10111000) & 1));
    return dpc.random;
  }
  const line = fetcher(DRAW_LINE_FETCHER);
  if (number < 6) {
    const sum = i32(dpc.lineSum) + i32(line.top);
    dpc.lineSum = u8(sum);
    dpc.lineCarry = sum > 0xff;
  }
  let value: i32 = line.special && dpc.lineCarry ? dpc.movement : 0;
  for (let voice = FIRST_VOICE; voice < FETCHERS; voice++) {
    if (isVoice(voice) && fetcher(voice).flag) value += FIRST_VOICE_WEIGHT + voice - FIRST_VOICE;
  }
  return value;
}

function shape(port: i32, data: i32, flag: bool): i32 {
  if (port == Port.Data) return data;
  if (!flag) return 0;
  if (port == Port.Swapped) return ((data << 4) | (data >> 4)) & 0xff;
  if (port == Port.Reversed) return reverseBits(data);
  if (port == Port.ShiftedRight) return data >> 1;
  if (port == Port.ShiftedLeft) return (data << 1) & 0xff;
  return port == Port.Flag ? 0xff : data;
}

/** The graphics are stored backwards, since the fetchers count down. */
function fetch(port: i32, number: i32): i32 {
  const source = fetcher(number);
  const data = load<u8>(romAddress() + GRAPHICS + (~i32(source.count) & COUNT_MASK));
  const value = shape(port, data, source.flag);
  if (!isVoice(number)) source.count = u16((i32(source.count) - 1) & COUNT_MASK);
  else if (!source.oscillating) source.sing(1);
  source.compare();
  return value;
}

function setRegister(port: i32, number: i32, data: i32): void {
  const target = fetcher(number);
  if (port == Port.Top) {
    target.top = u8(data);
    target.flag = false;
  } else if (port == Port.Bottom) {
    target.bottom = u8(data);
  } else if (port == Port.CountLow) {
    target.setLow(isVoice(number) ? target.top : data);
    if (number == DRAW_LINE_FETCHER) dpc.lineSum = u8(data);
  } else if (port == Port.CountHigh) {
    target.count = u16(((data << 8) | (i32(target.count) & 0xff)) & COUNT_MASK);
    target.special = (data & 0x10) != 0;
    target.oscillating = (data & 0x20) != 0;
  } else if (port == Port.Movement) {
    dpc.movement = u8(data & 0xf0);
  } else if (port == Port.ResetRandom) {
    dpc.random = 0;
  }
  target.compare();
}

export function mapDpc(): void {
  mapRom(0, WINDOW_SIZE, bank() & 1);
  watchPage(0x1000);
  watchPage(0x1040);
  watchPage(0x1800);
  watchPage(0x1840);
  watchPage(0x1fc0);
}

export function isDpcHotspot(address: i32): bool {
  return (address & ~1) == 0x1ff8 || (address & 0x780) == 0;
}

/** Returns the byte on the bus. `bus` is what is there if neither the CPU nor the chip drives it. */
export function observeDpc(address: i32, data: i32, bus: i32): i32 {
  if ((address & ~1) == 0x1ff8) selectBank(address & 1);
  if (address & 0x780) return data;
  const port = (address >> 3) & 0x0f;
  const number = address & (FETCHERS - 1);
  if (number >= DRAW_LINE_FETCHER) runOscillator();
  if (port == Port.Special) return readSpecial(number);
  if (port < Port.Top) return fetch(port, number);
  setRegister(port, number, bus);
  return bus;
}

export function describeDpc(): void {
  describeStruct<Dpc>("dpc", DPC_STATE);
  describeStruct<Fetcher>("dpcFetcher", DPC_FETCHER_STATE, FETCHERS);
}
