/**
 * The footprint of a stretch of running: which addresses it ran, read and wrote. A search of the past
 * passes over a stretch whose footprint lacks what it looks for, so a mark too many only costs time,
 * but a missing one gives a wrong answer. Dummy reads leave none.
 *
 * While the machine runs a mark is a byte, since a plain store is the cheapest thing that the CPU's
 * loop can do. The host collects the marks as bits. web/emulator/timeline/footprints.ts keeps them.
 */

import { STACK_PAGE } from "../cpu/cycles";
import { cpu } from "../cpu/state";
import { Duty } from "./duty";

const CPU_ADDRESSES: i32 = 0x10000;
const HIDDEN_ADDRESSES: i32 = 0x20000;
const BANKS: i32 = 0x100;
export const MARKED_BANKS: i32 = 16;
export const MARKED_BANK_SIZE: i32 = 0x2000;
/** So many marks are collected at a time. */
const GROUP: i32 = 64;

/** Where each kind of mark starts. A machine's own footprint.ts says which it makes. */
export const enum Mark {
  /** By CPU address. */
  Execute = 0,
  Read = Execute + CPU_ADDRESSES,
  Write = Read + CPU_ADDRESSES,
  /** By address in the memory behind a chip. */
  HiddenRead = Write + CPU_ADDRESSES,
  HiddenWrite = HiddenRead + HIDDEN_ADDRESSES,
  /** By the low bits of a bank's number and of an address in it. */
  Banked = HiddenWrite + HIDDEN_ADDRESSES,
  /** By the number of a bank that has been mapped. */
  RamBank = Banked + MARKED_BANKS * MARKED_BANK_SIZE,
  RomBank = RamBank + BANKS,
  /** One mark, for a change that no other describes. */
  Anything = RomBank + BANKS,
  End = Anything + GROUP,
}

const MARKS = memory.data(Mark.End, 16);
const BITS = memory.data(Mark.End / 8, 16);
/** `i8x16.bitmask` takes each byte's top bit. */
const SET: i32 = 0x80;

export class Footprint {
  @inline static mark(kind: Mark, index: i32 = 0): void {
    store<u8>(MARKS + kind + index, SET);
  }

  // These three are in the CPU's loop, where the table's address must be the store's own offset.
  @inline static markStep(pc: i32): void {
    store<u8>(pc, SET, MARKS + Mark.Execute);
  }
  @inline static markRead(address: i32): void {
    store<u8>(address, SET, MARKS + Mark.Read);
  }
  @inline static markWrite(address: i32): void {
    store<u8>(address, SET, MARKS + Mark.Write);
  }

  @inline static markBanked(bank: i32, address: i32): void {
    const start = (bank & (MARKED_BANKS - 1)) * MARKED_BANK_SIZE;
    Footprint.mark(Mark.Banked, start + (address & (MARKED_BANK_SIZE - 1)));
  }

  /** The four that make up an aligned word. */
  @inline static markWord(kind: Mark, index: i32): void {
    store<u32>(MARKS + kind + (index & ~3), <u32>SET * 0x01010101);
  }

  /** Most are short, and `memory.fill` would be a call out of the module. */
  static markRange(kind: Mark, first: i32, count: i32): void {
    let at = MARKS + kind + first;
    for (; count >= 16; count -= 16, at += 16) v128.store(at, i8x16.splat(<i8>SET));
    for (; count > 0; count--) store<u8>(at++, SET);
  }
}

/** From now on, every run leaves a footprint. */
export function startFootprints(): void {
  Duty.marking = true;
}

/** The stack pointer has come to its slot, or is leaving it, with no access that would show that. */
export function markStackPointer(): void {
  Footprint.markWrite(STACK_PAGE | cpu.sp);
}

/** Takes the marks made since the last call. Returns where they lie, at a bit each. */
export function collectFootprint(): usize {
  for (let first = 0; first < Mark.End; first += GROUP) {
    const marks = MARKS + first;
    let bits: u64 = 0;
    const low = v128.or(v128.load(marks), v128.load(marks, 16));
    if (v128.any_true(v128.or(low, v128.or(v128.load(marks, 32), v128.load(marks, 48))))) {
      for (let i = 0; i < GROUP; i += 16) {
        bits |= (<u64>i8x16.bitmask(v128.load(marks + i))) << i;
        v128.store(marks + i, i8x16.splat(0));
      }
    }
    store<u64>(first >> 3, bits, BITS);
  }
  return BITS;
}
