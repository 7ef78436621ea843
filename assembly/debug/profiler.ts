/** Cycles by instruction, and by call. The host groups them into routines. */

import { cpu } from "../cpu/state";
import { mailbox } from "./mailbox";

const TABLE_BITS: i32 = 16;
export const TALLY_COUNT: i32 = 1 << TABLE_BITS;
export const TALLY_SIZE: i32 = <i32>offsetof<Tally>();
/** Added to the bank in a tally's key, so that not even bank -1 gives a key of 0. */
export const BANK_BIAS: i32 = 2;
/** Set in the key of the time for which an instruction left the CPU held. */
export const HELD_KEY: i32 = 1 << 30;
/** A table this crowded is all but full, and the newcomer shares the last place tried. */
const MAX_PROBES: i32 = 64;
/** A call takes at least two of the stack's 256 bytes. */
const MAX_DEPTH: i32 = 128;

export const TALLIES = memory.data(TALLY_COUNT * TALLY_SIZE, 4);

@unmanaged
export class Tally {
  /** The bank plus `BANK_BIAS`, above the address. 0 marks a free place. */
  key: i32;
  cycles: i32;
  /** The rest are for addresses that were called. */
  calls: i32;
  calledCycles: i32;
  /** Calls still open, so that recursion counts once. */
  depth: i32;
}

@unmanaged
class OpenCall {
  tally: usize;
  sp: i32;
  busyCycles: i32;
}

const OPEN_CALLS = memory.data(MAX_DEPTH * offsetof<OpenCall>(), 4);

let depth: i32 = 0;
let current: usize = 0;
let chargedCycle: i64 = 0;

export function startProfile(): void {
  memory.fill(TALLIES, 0, TALLY_COUNT * TALLY_SIZE);
  mailbox.busyCycles = mailbox.idleCycles = mailbox.heldCycles = depth = 0;
  current = 0;
  chargedCycle = cpu.cycle;
}

/** Charges the time since the last call to the step in progress. */
export function chargeProfile(): void {
  const cycles = <i32>(cpu.cycle - chargedCycle);
  chargedCycle = cpu.cycle;
  if (mailbox.asleep) {
    mailbox.idleCycles += cycles;
  } else if (current) {
    mailbox.busyCycles += cycles;
    const tally = changetype<Tally>(current);
    tally.cycles += cycles;
    if (tally.key & HELD_KEY) mailbox.heldCycles += cycles;
  }
}

export function finishProfile(): void {
  chargeProfile();
  closeCallsBelow(i32.MAX_VALUE);
}

export function profileStep(bank: i32, called: bool): void {
  chargeProfile();
  closeCallsBelow(cpu.sp);
  const tally = tallyFor(keyOf(bank, cpu.pc));
  if (called && current && depth < MAX_DEPTH) openCall(tally);
  current = changetype<usize>(tally);
}

/** From now until the next step, the CPU is held for the call of an ARM that a step has made. */
export function profileHold(bank: i32, pc: i32): void {
  const tally = tallyFor(keyOf(bank, pc) | HELD_KEY);
  if (current == changetype<usize>(tally)) return;
  chargeProfile();
  if (current) tally.calls++;
  current = changetype<usize>(tally);
}

export function keyOf(bank: i32, pc: i32): i32 {
  return ((bank + BANK_BIAS) << 16) | pc;
}

/**
 * Finds a key in a table of `TALLY_COUNT` records that each start with theirs. Failing that, it gives
 * the place for it.
 */
export function placeOfKey(table: usize, recordSize: i32, key: i32): i32 {
  let place = <i32>((<u32>key * 0x9e3779b1) >> (32 - TABLE_BITS));
  for (let i = 1; i < MAX_PROBES; i++) {
    const held = load<i32>(table + place * recordSize);
    if (held == key || held == 0) break;
    place = (place + 1) & (TALLY_COUNT - 1);
  }
  return place;
}

function tallyFor(key: i32): Tally {
  const tally = changetype<Tally>(TALLIES + placeOfKey(TALLIES, TALLY_SIZE, key) * TALLY_SIZE);
  if (tally.key == 0) tally.key = key;
  return tally;
}

function callAt(level: i32): OpenCall {
  return changetype<OpenCall>(OPEN_CALLS + level * offsetof<OpenCall>());
}

function openCall(tally: Tally): void {
  const call = callAt(depth++);
  call.tally = changetype<usize>(tally);
  call.sp = cpu.sp;
  call.busyCycles = mailbox.busyCycles;
  tally.calls++;
  tally.depth++;
}

/** A call is over once its return address has left the stack, by RTS or by any trick. */
function closeCallsBelow(sp: i32): void {
  while (depth > 0 && callAt(depth - 1).sp < sp) {
    const call = callAt(--depth);
    const tally = changetype<Tally>(call.tally);
    if (--tally.depth == 0) tally.calledCycles += mailbox.busyCycles - call.busyCycles;
  }
}
