// DPC+, the first driver to go beyond Pitfall II's chip: sixteen fetchers over 4K of display data,
// random numbers, three voices, and functions. Its registers hide the first 128 bytes of each bank.
//
//   Image  $0000 driver   $0C00 six banks, or ARM code   $6C00 display data   $7C00 frequencies
//   RAM    $0000 driver   $0C00 display data             $1C00 frequencies, C's variables and stack

import { cpu } from "../../../cpu/state";
import { describeStruct, setDefaults } from "../../../state";
import { watchOperands } from "../../bus-state";
import { Config } from "../../config";
import { HARMONY_STATE } from "../../layout";
import { selectBank } from "../latches";
import { Watch } from "../watch";
import { CARTRIDGE_SELECT, peekWindow, ramAddress, romAddress, watchPage } from "../window";
import { CALL_WITH_AUDIO, callDriver, callGame, USUAL_STACK } from "./call";
import { armCycleAt } from "./clock";
import { Driver, LDA_IMMEDIATE } from "./driver";
import { runMusic, voice, VOICES } from "./music";
import { DRIVER_STATE, FETCHER_STATE, harmony } from "./state";

const DRIVER_SIZE = 0xc00;
const BANKS = 6;
const FIRST_HOTSPOT = 0x1ff6;
const DISPLAY_IN_IMAGE = 0x6c00;
export const DISPLAY = DRIVER_SIZE;
export const DISPLAY_MASK = 0xfff;
const FREQUENCIES = DISPLAY + DISPLAY_MASK + 1;
export const WAVEFORM_SIZE = 32;
/** The game's code starts with two ARM instructions, which only switch to Thumb. */
const ENTRY = DRIVER_SIZE + 8;

const FETCHERS = 8;
const FRACTIONAL_MASK = (DISPLAY_MASK << 8) | 0xff;
const PARAMETERS = 4;

/** "DPC+" */
const RANDOM_SEED: u32 = 0x2b435044;
const RANDOM_TAPS: u32 = 0x10adab1e;

/** `bic lr, lr, #0xff000`, with which later drivers clear the fraction on a write to DFxFRACLOW. */
const CLEAR_FRACTION: u32 = 0xe3ceeaff;

/** Address bits 3-6. Bits 0-2 name the fetcher, or one of the registers below. */
// prettier-ignore
const enum Port {
  Special, DATA, DATAW, FRACDATA, FLAG,
  FRACLOW, FRACHI, FRACINC, TOP, BOT, LOW, Control, PUSH, HI, Setting, WRITE,
}
// prettier-ignore
const enum Special { RANDOM0NEXT, RANDOM0PRIOR, RANDOM1, RANDOM2, RANDOM3, AMPLITUDE }
// prettier-ignore
const enum Control { FASTFETCH, PARAMETER, CALLFUNCTION, WAVEFORM0 = 5 }
// prettier-ignore
const enum Setting { RRESET, RWRITE0, NOTE0 = 5 }

const READ_REGISTERS = Port.FRACLOW * FETCHERS;
const REGISTERS = (Port.WRITE + 1) * FETCHERS;

const enum DriverFunction {
  Copy = 1,
  Fill,
}

/** The ARM's cycles for any of the driver's functions, and for each byte copied or filled. */
const FUNCTION_CYCLES = 12;
const COPY_CYCLES = 9;
const FILL_CYCLES = 6;

/** A plain fetcher with its window, and the fractional fetcher of the same number. */
@unmanaged
export class DpcPlusFetcher {
  /** The fractional fetcher's place in the display data, in 256ths of a byte. */
  fractional: u32;
  pointer: u16;
  increment: u8;
  top: u8;
  bottom: u8;

  /** All ones after the pointer's low byte has passed `top`, until it reaches `bottom`. */
  @inline get flag(): i32 {
    const top: i32 = this.top;
    return ((top - i32(this.pointer)) & 0xff) > ((top - i32(this.bottom)) & 0xff) ? 0xff : 0;
  }

  /** Moves the pointer, and returns where it was. */
  @inline advance(step: i32): i32 {
    const pointer: i32 = this.pointer;
    this.pointer = u16((pointer + step) & DISPLAY_MASK);
    return pointer;
  }

  @inline advanceFraction(): i32 {
    const fractional = this.fractional;
    this.fractional = (fractional + this.increment) & FRACTIONAL_MASK;
    return fractional >> 8;
  }
}

@unmanaged
export class DpcPlus {
  random: u32 = RANDOM_SEED;
  /** The bytes written to PARAMETER, the first one lowest. */
  parameters: u32;
  parameterCount: u8;
  @derived clearsFraction: bool;
}

const dpcPlus = changetype<DpcPlus>(DRIVER_STATE);

function fetcher(number: i32): DpcPlusFetcher {
  return changetype<DpcPlusFetcher>(FETCHER_STATE + number * offsetof<DpcPlusFetcher>());
}

function withByte(word: u32, place: i32, value: i32): u32 {
  return (word & ~(0xff << (8 * place))) | (value << (8 * place));
}

class Display {
  @inline static read(pointer: i32): i32 {
    const offset = DISPLAY + (pointer & DISPLAY_MASK);
    Watch.didRead(offset, 1);
    return load<u8>(ramAddress() + offset);
  }

  static write(pointer: i32, value: i32): void {
    const offset = DISPLAY + (pointer & DISPLAY_MASK);
    store<u8>(ramAddress() + offset, value);
    Watch.didWrite(offset, 1);
  }
}

export function powerOnDpcPlus(): void {
  setDefaults(dpcPlus);
  Driver.copyToRam(DRIVER_SIZE);
  memory.copy(ramAddress() + DISPLAY, romAddress() + DISPLAY_IN_IMAGE, Config.ramSize - DISPLAY);
}

export function identifyDpcPlus(): void {
  dpcPlus.clearsFraction = Driver.has(DRIVER_SIZE, CLEAR_FRACTION);
}

export function mapDpcPlus(): void {
  Driver.mapBank(DRIVER_SIZE, BANKS);
  watchPage(0x1000);
  watchPage(0x1040);
}

export function dpcPlusAmplitude(): i32 {
  runMusic(armCycleAt(cpu.cycle));
  let sum = 0;
  for (let number = 0; number < VOICES; number++) {
    const place = i32(voice(number).waveform) * WAVEFORM_SIZE + i32(voice(number).index);
    sum += i32(load<u8>(ramAddress() + DISPLAY + (place & DISPLAY_MASK)));
  }
  return sum & 0xff;
}

function readSpecial(register: i32): i32 {
  if (register >= Special.AMPLITUDE) return dpcPlusAmplitude();
  let random = dpcPlus.random;
  if (register >= Special.RANDOM1) return (random >> (8 * (register - Special.RANDOM1 + 1))) & 0xff;
  if (register == Special.RANDOM0NEXT) random = rotr(random, 11);
  if (i32(random) < 0) random ^= RANDOM_TAPS;
  if (register == Special.RANDOM0PRIOR) random = rotl(random, 11);
  dpcPlus.random = random;
  return random & 0xff;
}

function readRegister(register: i32): i32 {
  const port = register >> 3;
  const source = fetcher(register & (FETCHERS - 1));
  if (port == Port.DATA) return Display.read(source.advance(1));
  if (port == Port.FRACDATA) return Display.read(source.advanceFraction());
  if (port == Port.Special) return readSpecial(register);
  const flag = source.flag;
  return port == Port.FLAG ? flag : flag & Display.read(source.advance(1));
}

/**
 * Functions 1 and 2 take an address in the banks or a value, a fetcher that points to where the bytes
 * should go, and a count. The fetcher stays where it is. Any other only starts the parameters again.
 */
function runDriverFunction(number: i32): void {
  const parameters = dpcPlus.parameters;
  const source = DRIVER_SIZE + i32(parameters & 0xffff);
  const target = DISPLAY + (i32(fetcher((parameters >> 16) % FETCHERS).pointer) & DISPLAY_MASK);
  const copies = number == DriverFunction.Copy;
  const count: i32 = copies || number == DriverFunction.Fill ? parameters >> 24 : 0;
  for (let i = 0; i < count; i++) {
    const value: u32 = copies
      ? load<u8>(romAddress() + ((source + i) % Config.romSize))
      : parameters;
    store<u8>(ramAddress() + target + i, value);
  }
  Watch.didWrite(target, count);
  dpcPlus.parameterCount = 0;
  callDriver(FUNCTION_CYCLES + count * (copies ? COPY_CYCLES : FILL_CYCLES));
}

function writeControl(register: i32, value: i32): void {
  if (register == Control.FASTFETCH) {
    watchOperands((harmony.fastFetch = value == 0));
  } else if (register == Control.PARAMETER) {
    if (i32(dpcPlus.parameterCount) >= PARAMETERS) return;
    dpcPlus.parameters = withByte(dpcPlus.parameters, dpcPlus.parameterCount++, value);
  } else if (register == Control.CALLFUNCTION) {
    if (value >= CALL_WITH_AUDIO) callGame(ENTRY, USUAL_STACK, value == CALL_WITH_AUDIO);
    else runDriverFunction(value);
  } else if (register >= Control.WAVEFORM0) {
    voice(register - Control.WAVEFORM0).waveform = u8(value & 0x7f);
  }
}

function writeSetting(register: i32, value: i32): void {
  if (register == Setting.RRESET) {
    dpcPlus.random = RANDOM_SEED;
  } else if (register < Setting.NOTE0) {
    dpcPlus.random = withByte(dpcPlus.random, register - Setting.RWRITE0, value);
  } else {
    runMusic(armCycleAt(cpu.cycle));
    voice(register - Setting.NOTE0).frequency = load<u32>(ramAddress() + FREQUENCIES + 4 * value);
  }
}

// prettier-ignore
function writeRegister(register: i32, value: i32): void {
  const number = register & (FETCHERS - 1);
  const target = fetcher(number);
  const fractional = target.fractional;
  const fraction = dpcPlus.clearsFraction ? 0 : fractional & 0xff;
  switch (register >> 3) {
    case Port.FRACLOW: target.fractional = (fractional & 0xf0000) | (value << 8) | fraction; break;
    case Port.FRACHI:  target.fractional = withByte(fractional, 2, value & 0x0f); break;
    case Port.FRACINC: target.fractional = fractional & ~0xff; target.increment = u8(value); break;
    case Port.TOP:     target.top = u8(value); break;
    case Port.BOT:     target.bottom = u8(value); break;
    case Port.LOW:     target.pointer = u16(withByte(target.pointer, 0, value)); break;
    case Port.HI:      target.pointer = u16(withByte(target.pointer, 1, value & 0x0f)); break;
    case Port.PUSH:    Display.write(target.advance(-1) - 1, value); break;
    case Port.WRITE:   Display.write(target.advance(1), value); break;
    case Port.Control: writeControl(number, value); break;
    case Port.Setting: writeSetting(number, value); break;
  }
}

/** Even the registers that are for reading: batari Basic stores to RANDOM0NEXT. */
export function isDpcPlusHotspot(address: i32): bool {
  return address < CARTRIDGE_SELECT + REGISTERS || u32(address - FIRST_HOTSPOT) < u32(BANKS);
}

/**
 * Returns the byte on the bus. The driver acts once for as long as the address stays the same, so the
 * dummy read that an indexed store makes of its register does nothing.
 */
export function observeDpcPlus(address: i32, data: i32, writing: bool): i32 {
  const register = address - CARTRIDGE_SELECT;
  if (u32(address - FIRST_HOTSPOT) < u32(BANKS)) selectBank(address - FIRST_HOTSPOT);
  else if (register < READ_REGISTERS && !writing) return readRegister(register);
  else if (register < REGISTERS && writing) writeRegister(register, data);
  return data;
}

/** In fast fetch, `LDA #<register` reads the register. */
export function replaceDpcPlusOperand(previous: i32, operand: i32): i32 {
  if (previous != LDA_IMMEDIATE || operand >= READ_REGISTERS) return operand;
  const value = readRegister(operand);
  Watch.didReplaceOperand(value);
  return value;
}

const SAVED_SIZE = FETCHER_STATE + FETCHERS * offsetof<DpcPlusFetcher>() - HARMONY_STATE;
const SAVED = memory.data(i32(SAVED_SIZE), 16);

/** What a read of the window would give. A register is read, and then put back as it was. */
export function peekDpcPlus(address: i32): i32 {
  const register = address & (CARTRIDGE_SELECT - 1);
  if (register >= READ_REGISTERS) return peekWindow(address);
  const watching = Watch.active;
  Watch.active = false;
  memory.copy(SAVED, HARMONY_STATE, SAVED_SIZE);
  const value = readRegister(register);
  memory.copy(HARMONY_STATE, SAVED, SAVED_SIZE);
  Watch.active = watching;
  return value;
}

export function describeDpcPlus(): void {
  describeStruct<DpcPlus>("dpcPlus", DRIVER_STATE);
  describeStruct<DpcPlusFetcher>("dpcPlusFetcher", FETCHER_STATE, FETCHERS);
}
