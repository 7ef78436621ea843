/**
 * What the checks have found: one record for each kind of fault at each instruction and each chain
 * of calls to it. The host merges those that are one to the user.
 */

import { Duty } from "../debug/duty";
import { Hit, reportHit } from "../debug/hits";
import { mailbox, Option } from "../debug/mailbox";
import { describeBytes, describeStruct } from "../state";
import { Calls, CHAIN_SIZE, describeCalls } from "./calls";
import { FAULTS_STATE, Site, thisStep } from "./state";

export const enum Fault {
  UninitialisedRead,
  WriteOnlyRead,
  RomWrite,
  FrameLength,
  TimerOverrun,
  WritePortRead,
  StackOverlap,
  ArmOverrun,
  StackWrap,
  SpriteOverload,
  YmBusy,
  /** A load from the TIA, which is a `WriteOnlyRead` if the source names a write register. */
  TiaLoad,
}

/** So that a flood of one kind, which the user may have allowed, cannot crowd out the others. */
export const MOST_OF_A_KIND: i32 = 100;
/** No machine has more kinds than this. */
const MOST_KINDS: i32 = 9;
export const MOST_FAULTS: i32 = MOST_OF_A_KIND * MOST_KINDS;
/** Further chains of calls to one instruction are counted with the last of these. */
const MOST_CHAINS: i32 = 16;

@unmanaged
export class FaultList {
  length: i32;
}

/** Its `Site` is the first time that it happened. What the details mean depends on the kind. */
@unmanaged
export class FaultRecord extends Site {
  count: f64;
  kind: u8;
  /** Which of its kind's ways it happened in. */
  variety: u8;
  addressBank: i16;
  address: i32;
  value: i32;
  limit: i32;
  /** For a value that was followed, the instruction that used it. */
  usePc: u16;
  useBank: i16;
}

const RECORDS: usize = FAULTS_STATE + 8;
/** Two for each record: the calls that led to its instruction, and those that led to the use. */
const CHAINS: usize = RECORDS + MOST_FAULTS * offsetof<FaultRecord>();
const CHAIN_NOW = memory.data(CHAIN_SIZE);
export const NO_CHAIN = memory.data(CHAIN_SIZE);
const list = changetype<FaultList>(FAULTS_STATE);

/**
 * Counts a fault. If it is a new one, returns its record for the details to be filled in. For an
 * earlier step, `chain` is what `Calls.writeChain` gave then.
 */
export function noteFault(
  kind: Fault,
  site: Site = thisStep,
  chain: usize = site.cycle == thisStep.cycle ? chainNow() : NO_CHAIN,
): FaultRecord | null {
  let ofKind = 0;
  let chains = 0;
  for (let i = 0; i < list.length; i++) {
    const known = recordAt(i);
    if (known.kind != kind) continue;
    ofKind++;
    if (known.pc != site.pc || known.bank != site.bank || known.line != site.line) continue;
    if (++chains < MOST_CHAINS && memory.compare(chainOf(i), chain, CHAIN_SIZE) != 0) continue;
    known.count++;
    return null;
  }
  if (ofKind >= MOST_OF_A_KIND || list.length >= MOST_FAULTS) return null;
  if (Duty.debugging && mailbox.options & Option.Faults) reportHit(Hit.Fault, list.length, -1, 0);
  memory.copy(chainOf(list.length), chain, CHAIN_SIZE);
  const fault = recordAt(list.length++);
  fault.copy(site);
  fault.kind = <u8>kind;
  fault.count = 1;
  return fault;
}

/** Names the step in progress as the use of the newest fault's value. */
export function detailUse(): void {
  const fault = recordAt(list.length - 1);
  fault.usePc = thisStep.pc;
  fault.useBank = thisStep.bank;
  Calls.writeChain(chainOf(list.length - 1) + CHAIN_SIZE);
}

export function describeFaults(): void {
  describeStruct<FaultList>("faultList", FAULTS_STATE);
  describeStruct<FaultRecord>("faults", RECORDS, MOST_FAULTS);
  describeBytes("faultCalls", CHAINS, MOST_FAULTS * 2 * CHAIN_SIZE);
  describeCalls();
}

function chainNow(): usize {
  Calls.writeChain(CHAIN_NOW);
  return CHAIN_NOW;
}

function chainOf(index: i32): usize {
  return CHAINS + index * 2 * CHAIN_SIZE;
}

function recordAt(index: i32): FaultRecord {
  return changetype<FaultRecord>(RECORDS + index * offsetof<FaultRecord>());
}
