/**
 * Breakpoint tables, and the two logs of what set them off: hits, which stop the run so that the
 * host can judge banks and conditions, and events, which are only noted.
 */

import { cpu, requestStop, Stop } from "../cpu/state";
import { isUntraced, mailbox } from "./mailbox";
import { currentStep } from "./trace";

/** What happened. `1 << hit` is also the bit that asks for it in a table. */
export const enum Hit {
  Execute = 1,
  Read,
  Write,
  DummyRead,
  DummyWrite,
  Opcode,
  RegisterWrite,
  VideoRead,
  VideoWrite,
  Interrupt,
  Change,
  /** The checks have found a new fault, whose place in their list is the address. */
  Fault,
}

/** A cartridge can copy 255 bytes in one step, and each is a read and a write. */
const MAX_HITS: i32 = 0x240;
/** The `armPc` of what the CPU did itself. No instruction of an ARM's has an odd address. */
export const NOT_ARM: i32 = -1;
export const EVENT_LOG_LENGTH: i32 = 0x10000;
export const HIT_RECORD_SIZE: i32 = (<i32>offsetof<HitRecord>() + 7) & ~7;
export const CPU_TABLE_SIZE: i32 = 0x10000;
export const OPCODE_TABLE_SIZE: i32 = 0x100;
export const VIDEO_TABLE_SIZE: i32 = 0x20000;

/** A byte for each CPU address. Where it has `Hit.Opcode`, the opcode there is looked up in turn. */
export const CPU_TABLE = memory.data(CPU_TABLE_SIZE + OPCODE_TABLE_SIZE);
/** A byte for each opcode. The host writes both tables at once. */
export const OPCODE_TABLE: usize = CPU_TABLE + CPU_TABLE_SIZE;
/**
 * A byte for each address of the memory that lies behind a chip, with the bits of `Hit.Read` and
 * `Hit.Write`. That is the X16's video memory, or the RAM in a 2600's cartridge.
 */
export const VIDEO_TABLE = memory.data(VIDEO_TABLE_SIZE);
export const HITS = memory.data(MAX_HITS * HIT_RECORD_SIZE, 8);
export const EVENTS = memory.data(EVENT_LOG_LENGTH * HIT_RECORD_SIZE, 8);

@unmanaged
export class HitRecord {
  cycle: f64;
  stepCycle: f64;
  address: i32;
  /** The instruction of a cartridge's ARM that did it, while the step waited. */
  armPc: i32;
  bank: i16;
  pc: u16;
  pcBank: i16;
  hit: u8;
  value: u8;
}

export function isArmed(table: usize, address: i32, hit: Hit): bool {
  return (load<u8>(table + address) & (1 << hit)) != 0;
}

export function reportHit(hit: Hit, address: i32, bank: i32, value: i32): void {
  requestStop(Stop.Break);
  if (mailbox.hitCount >= MAX_HITS) return;
  record(HITS + mailbox.hitCount++ * HIT_RECORD_SIZE, hit, address, bank, value);
}

/** Reports a `Hit.Read` or a `Hit.Write` of the memory behind a chip, if its table asks for that. */
export function checkVideo(access: Hit, address: i32, value: i32, armPc: i32 = NOT_ARM): void {
  if (!isArmed(VIDEO_TABLE, address, access)) return;
  const index = mailbox.hitCount;
  reportHit(access == Hit.Read ? Hit.VideoRead : Hit.VideoWrite, address, -1, value);
  if (index < MAX_HITS) changetype<HitRecord>(HITS + index * HIT_RECORD_SIZE).armPc = armPc;
}

export function logEvent(hit: Hit, address: i32, value: i32): void {
  if (isUntraced()) return;
  const index = mailbox.eventCount++ & (EVENT_LOG_LENGTH - 1);
  record(EVENTS + index * HIT_RECORD_SIZE, hit, address, -1, value);
}

function record(place: usize, hit: Hit, address: i32, bank: i32, value: i32): void {
  const step = currentStep();
  const entry = changetype<HitRecord>(place);
  entry.cycle = <f64>cpu.cycle;
  entry.stepCycle = step.cycle;
  entry.address = address;
  entry.armPc = NOT_ARM;
  entry.bank = <i16>bank;
  entry.pc = step.pc;
  entry.pcBank = step.bank;
  entry.hit = <u8>hit;
  entry.value = <u8>value;
}
