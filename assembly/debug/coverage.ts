/**
 * How often each instruction has run, and how often it has branched. None of this is machine state.
 *
 * An address does not say which instruction lies there, since code is loaded, copied and replaced.
 * So a counter keeps a fingerprint of the code that it counts, and when that no longer matches, the
 * host takes the counts and looks at the new code. web/debugger/coverage/counters.ts is its side.
 */

import { Branch } from "../cpu/branches";
import { cpu } from "../cpu/state";
import { identifyCode } from "../host";
import { Duty } from "./duty";
import { Subject } from "./probe";
import { keyOf, placeOfKey, TALLY_COUNT } from "./profiler";

export const COUNTER_SIZE: i32 = (<i32>offsetof<Counter>() + 7) & ~7;
/** The most bytes that a fingerprint can cover. */
export const FINGERPRINT_BYTES: i32 = 8;
const FNV_PRIME: i32 = 0x01000193;

export const COUNTERS = memory.data(TALLY_COUNT * COUNTER_SIZE, 8);

@unmanaged
export class Counter {
  /** The bank and the address. 0 marks a free place. */
  key: i32;
  /** A bit for each byte in the fingerprint, from the opcode up. With none, the host looks every time. */
  mask: i32;
  fingerprint: i32;
  runs: f64;
  taken: f64;
}

let firstCycle: f64 = 0;

/** Counts the instructions that start at or after a cycle. Infinity takes the probe off again. */
export function coverFrom(cycle: f64): void {
  firstCycle = cycle;
  Duty.covering = cycle < Infinity;
}

/** Counts the instruction that the CPU is about to run. */
export function coverStep<S extends Subject>(subject: S): void {
  if (<f64>cpu.cycle < firstCycle) return;
  const key = keyOf(subject.bankAt(cpu.pc), cpu.pc);
  const place = placeOfKey(COUNTERS, COUNTER_SIZE, key);
  const counter = changetype<Counter>(COUNTERS + place * COUNTER_SIZE);
  const isKnown = counter.key == key && counter.mask != 0;
  if (!isKnown || counter.fingerprint != fingerprintOf(subject, counter.mask)) {
    counter.key = key;
    counter.mask = identifyCode(place);
    counter.fingerprint = fingerprintOf(subject, counter.mask);
  }
  counter.runs++;
  if (willBranch(subject)) counter.taken++;
}

function codeByte<S extends Subject>(subject: S, offset: i32): i32 {
  return subject.peek(subject.cpuSpace(), (<i32>cpu.pc + offset) & 0xffff);
}

function fingerprintOf<S extends Subject>(subject: S, mask: i32): i32 {
  let fingerprint = 0;
  for (; mask != 0; mask &= mask - 1) {
    fingerprint = (fingerprint ^ codeByte(subject, ctz(mask))) * FNV_PRIME;
  }
  return fingerprint;
}

/**
 * Where the CPU goes next would not tell: an interrupt may come first, and a branch may lead to the
 * very next instruction. So this tests the condition.
 */
function willBranch<S extends Subject>(subject: S): bool {
  const opcode = codeByte(subject, 0);
  if (Branch.is(opcode)) return Branch.isTaken(opcode, cpu.p);
  const isOnBit = subject.isCmos() && (opcode & 0x0f) == 0x0f;
  if (!isOnBit) return false;
  const value = subject.peek(subject.cpuSpace(), codeByte(subject, 1));
  return ((value >> ((opcode >> 4) & 7)) & 1) == opcode >> 7;
}
