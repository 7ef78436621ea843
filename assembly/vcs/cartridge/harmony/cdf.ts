// CDF and its successors, CDFJ and CDFJ+. The game's ARM code sets up "data streams", whose pointers
// and increments lie in the driver's RAM, and the 6507 reads them only by fast fetch and fast jump.
//
//   Image  $0000 driver   $0800 ARM code   $1000 seven banks, or more ARM code
//   RAM    $0000 driver   $0800 display data   $1800 C's variables and stack
//
// CDFJ adds a second stream for jumps. CDFJ+ has more flash and RAM: its banks start at $0800, its
// streams reach all of the RAM, and its first bank says where the ARM's code and stack are.

import { cpu } from "../../../cpu/state";
import { describeStruct } from "../../../state";
import { arm, SRAM_START } from "../../arm";
import { watchOperands } from "../../bus-state";
import { Config, Mapper } from "../../config";
import { selectBank } from "../latches";
import { Watch } from "../watch";
import { peekWindow, ramAddress, romAddress } from "../window";
import { CALL_WITH_AUDIO, callGame, spend, USUAL_STACK } from "./call";
import { armCycleAt } from "./clock";
import { Driver, LDA_IMMEDIATE, NOT_FOUND } from "./driver";
import { runMusic, voice, VOICES } from "./music";
import { DRIVER_STATE, harmony } from "./state";

const DRIVER_SIZE = 0x800;
export const DISPLAY = DRIVER_SIZE;
const BANKS = 7;
const FIRST_BANK = 0x1000;
/** The game's code starts with two ARM instructions, which only switch to Thumb. */
const ENTRY = DRIVER_SIZE + 8;
const PLUS_STACK_VECTOR = 0x17f4;
const PLUS_ENTRY_VECTOR = 0x17f8;

const enum Register {
  DSWRITE = 0x1ff0,
  DSPTR,
  SETMODE,
  CALLFN,
  FirstHotspot,
}
/** The first and the last select the bank in which the cartridge starts. */
const HOTSPOTS = BANKS + 1;

/** The stream that the 6507 can also write. The jump streams come after it. */
export const DSCOMM = 32;
export const DSJMP = 33;

const LDX_IMMEDIATE = 0xa2;
const LDY_IMMEDIATE = 0xa0;
const JMP = 0x4c;

/** "CDF", and version 1. Version 0 has its tables and its services elsewhere. */
const SECOND_SIGNATURE: u32 = 0x01464443;
/** A game chooses CDFJ+'s options by patching the low bytes of `cmpne r2, #n` and `sub r2, r2, #n`. */
const COMPARE_OPCODE: u32 = 0x13520000;
const SUBTRACT_OFFSET: u32 = 0xe2422000;
/** `lsrs r3, r8, #n` takes a sample's place from a voice's counter, and has `n` in bits 7-11. */
const SHIFT_COUNTER: u32 = 0xe1b03028;
const SHORT_SAMPLE_SHIFT = 21;
const LONG_SAMPLE_SHIFT = 13;

/** What the game's code can ask of the driver, each through two Thumb instructions that end in BX. */
const enum Service {
  SetNote,
  ResetWave,
  GetWavePtr,
  SetWaveSize,
}
const SERVICE_SIZE = 4;
/** The ARM's cycles in the shortest of them. */
const SERVICE_CYCLES = 11;

@unmanaged
export class Cdf {
  /** Between the two bytes of a fast jump, its stream. Otherwise 0. */
  jumpStream: u8;
  /** AMPLITUDE gives a recorded sample, in place of the three voices. */
  digitalAudio: bool;
  /** The number of data streams, which is also the operand that reads AMPLITUDE. */
  @derived streams: u8;
  /** The bits of a stream's pointer that are below the whole bytes. */
  @derived pointerShift: u8;
  /** The bits of voice 0's counter that are below the whole bytes of a sample. */
  @derived sampleShift: u8;
  @derived fetchesX: bool;
  @derived fetchesY: bool;
  /** Where RAM holds the streams' pointers, their increments, and the waveforms' addresses. */
  @derived pointers: u16;
  @derived increments: u16;
  @derived waveforms: u16;
  /** Where RAM holds the operand that reads stream 0, or 0 if that operand is always 0. */
  @derived fetchOffsetAt: u16;
  /** The address in flash of the first `Service`. */
  @derived services: u16;
}

const cdf = changetype<Cdf>(DRIVER_STATE);

function isPlus(): bool {
  return Config.mapper == Mapper.CdfjPlus;
}

/** Games read variables that they have not set, and noise would send Turbo Arcade's pointers astray. */
export function powerOnCdf(): void {
  memory.fill(ramAddress(), 0, Config.ramSize);
  Driver.copyToRam(DRIVER_SIZE);
}

function hasSampleShift(shift: i32): bool {
  return Driver.has(DRIVER_SIZE, SHIFT_COUNTER | (shift << 7));
}

export function identifyCdf(): void {
  const hasOneJumpStream = Config.mapper == Mapper.Cdf;
  const isFirst = hasOneJumpStream && !Driver.has(DRIVER_SIZE, SECOND_SIGNATURE);
  const streams = DSJMP + (hasOneJumpStream ? 1 : 2);
  const waveforms = isFirst ? 0x7f0 : 0x1b0;
  cdf.streams = u8(streams);
  cdf.waveforms = u16(waveforms);
  cdf.increments = u16(waveforms - 4 * streams);
  cdf.pointers = u16(waveforms - 8 * streams);
  cdf.services = isFirst ? 0x6e0 : 0x750;

  const plus = isPlus();
  const offsetAt = plus ? Driver.find(DRIVER_SIZE, SUBTRACT_OFFSET, ~0xff) : NOT_FOUND;
  cdf.pointerShift = plus ? 16 : 20;
  cdf.fetchOffsetAt = u16(offsetAt == NOT_FOUND ? 0 : offsetAt);
  cdf.fetchesX = plus && Driver.has(DRIVER_SIZE, COMPARE_OPCODE | LDX_IMMEDIATE);
  cdf.fetchesY = plus && Driver.has(DRIVER_SIZE, COMPARE_OPCODE | LDY_IMMEDIATE);
  // The first CDFJ+ drivers still had CDFJ's limit of 2K for a sample.
  const isLong = plus && (hasSampleShift(LONG_SAMPLE_SHIFT) || !hasSampleShift(SHORT_SAMPLE_SHIFT));
  cdf.sampleShift = u8(isLong ? LONG_SAMPLE_SHIFT : SHORT_SAMPLE_SHIFT);
}

export function mapCdf(): void {
  Driver.mapBank(isPlus() ? DRIVER_SIZE : FIRST_BANK, BANKS);
}

/** An increment is in 256ths of a byte. */
export const WHOLE_BYTE = 0x100;

class Stream {
  @inline static pointerOffset(stream: i32): i32 {
    return i32(cdf.pointers) + 4 * stream;
  }

  @inline static pointer(stream: i32): u32 {
    return load<u32>(ramAddress() + Stream.pointerOffset(stream));
  }

  @inline static setPointer(stream: i32, pointer: u32): void {
    store<u32>(ramAddress() + Stream.pointerOffset(stream), pointer);
    Watch.didWrite(Stream.pointerOffset(stream), 4);
  }

  /** Moves a stream on, and returns the offset in RAM at which it was. CDFJ+'s can be past the end. */
  @inline static advance(stream: i32, increment: u32): i32 {
    const pointer = Stream.pointer(stream);
    const shift: u32 = cdf.pointerShift;
    Stream.setPointer(stream, pointer + (increment << (shift - 8)));
    return DISPLAY + i32(pointer >> shift);
  }

  @inline static read(stream: i32, increment: u32): i32 {
    const offset = Stream.advance(stream, increment);
    Watch.didRead(offset, 1);
    return offset < Config.ramSize ? load<u8>(ramAddress() + offset) : 0;
  }
}

function writeStream(value: i32): void {
  const offset = Stream.advance(DSCOMM, WHOLE_BYTE);
  if (offset < Config.ramSize) store<u8>(ramAddress() + offset, value);
  Watch.didWrite(offset, 1);
}

/** Two writes give the high and the low byte, and clear the fraction. */
function pointStream(value: i32): void {
  const shift: u32 = cdf.pointerShift;
  Stream.setPointer(DSCOMM, (((Stream.pointer(DSCOMM) >> shift) << 8) | value) << shift);
}

function setMode(mode: i32): void {
  watchOperands((harmony.fastFetch = (mode & 0x0f) == 0));
  cdf.digitalAudio = (mode & 0xf0) == 0;
}

function callFunction(number: i32): void {
  const entry: u32 = isPlus() ? load<u32>(romAddress() + PLUS_ENTRY_VECTOR) : ENTRY;
  const stack: u32 = isPlus() ? load<u32>(romAddress() + PLUS_STACK_VECTOR) : USUAL_STACK;
  callGame(entry, stack, number == CALL_WITH_AUDIO);
}

export function isCdfHotspot(address: i32): bool {
  return address >= Register.DSWRITE && address < Register.FirstHotspot + HOTSPOTS;
}

export function observeCdf(address: i32, data: i32, writing: bool): void {
  const hotspot = address - Register.FirstHotspot;
  if (u32(hotspot) < u32(HOTSPOTS)) selectBank((Config.startBank + hotspot) % BANKS);
  if (!writing) return;
  if (address == Register.DSWRITE) writeStream(data);
  else if (address == Register.DSPTR) pointStream(data);
  else if (address == Register.SETMODE) setMode(data);
  else if (address == Register.CALLFN) callFunction(data);
}

/** A byte of a voice's waveform or sample, which may be in flash or in RAM. */
function sampleOf(number: i32, index: u32): i32 {
  const address = load<u32>(ramAddress() + cdf.waveforms + 4 * number) + index;
  if (address < u32(Config.romSize)) return load<u8>(romAddress() + address);
  const offset = address - SRAM_START;
  return offset < u32(Config.ramSize) ? load<u8>(ramAddress() + offset) : 0;
}

export function cdfAmplitude(): i32 {
  runMusic(armCycleAt(cpu.cycle));
  if (cdf.digitalAudio) {
    // A byte holds two samples, the first in its high half.
    const place = voice(0).counter >> (cdf.sampleShift - 1);
    return (sampleOf(0, place >> 1) >> (place & 1 ? 0 : 4)) & 0x0f;
  }
  let sum = 0;
  for (let number = 0; number < VOICES; number++) sum += sampleOf(number, voice(number).index);
  return sum & 0xff;
}

function isFetchingLoad(opcode: i32): bool {
  if (opcode == LDA_IMMEDIATE) return true;
  return opcode == LDX_IMMEDIATE ? cdf.fetchesX : opcode == LDY_IMMEDIATE && cdf.fetchesY;
}

/** In fast fetch, `LDA #stream` reads a stream, and `JMP $0000` takes its address from DSJMP. */
export function replaceCdfOperand(address: i32, previous: i32, operand: i32): i32 {
  const streams: i32 = cdf.streams;
  let value: i32;
  if (cdf.jumpStream != 0) {
    value = Stream.read(cdf.jumpStream, WHOLE_BYTE);
    cdf.jumpStream = 0;
  } else if (isFetchingLoad(previous)) {
    const offset: i32 = cdf.fetchOffsetAt == 0 ? 0 : load<u8>(ramAddress() + cdf.fetchOffsetAt);
    const stream = operand - offset;
    if (u32(stream) > u32(streams)) return operand;
    if (stream == streams) value = cdfAmplitude();
    else value = Stream.read(stream, load<u32>(ramAddress() + cdf.increments + 4 * stream));
  } else if (previous == JMP && DSJMP + operand < streams && peekWindow(address + 1) == 0) {
    cdf.jumpStream = u8(DSJMP + operand);
    value = Stream.read(cdf.jumpStream, WHOLE_BYTE);
  } else {
    return operand;
  }
  Watch.didReplaceOperand(value);
  return value;
}

/** If the BX that left Thumb state was a `Service`'s, does its work on voice R2 and returns to LR. */
export function serveCdfCall(): bool {
  const service = (arm.stoppedAt - cdf.services) / SERVICE_SIZE;
  if (service > u32(Service.SetWaveSize)) return false;
  runMusic(arm.cycle);
  const target = voice(min(max(i32(arm.r2), 0), VOICES - 1));
  if (service == Service.SetNote) target.frequency = arm.r3;
  else if (service == Service.ResetWave) target.counter = 0;
  else if (service == Service.GetWavePtr) arm.r2 = target.counter;
  else target.shift = u8(arm.r3 & 31);
  spend(SERVICE_CYCLES);
  arm.enter(arm.lr);
  return true;
}

export function describeCdf(): void {
  describeStruct<Cdf>("cdf", DRIVER_STATE);
}
