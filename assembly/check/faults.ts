/** What the checks have found: one record for each kind of fault at each instruction. */

import { Duty } from "../debug/duty";
import { Hit, reportHit } from "../debug/hits";
import { mailbox, Option } from "../debug/mailbox";
import { describeStruct } from "../state";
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
}

/** So that a flood of one kind, which the user may have allowed, cannot crowd out the others. */
export const MOST_OF_A_KIND: i32 = 100;
/** No machine has more kinds than this. */
const MOST_KINDS: i32 = 8;
export const MOST_FAULTS: i32 = MOST_OF_A_KIND * MOST_KINDS;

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
}

const RECORDS: usize = FAULTS_STATE + 8;
const list = changetype<FaultList>(FAULTS_STATE);

/** Counts a fault. If it is a new one, returns its record for the details to be filled in. */
export function noteFault(kind: Fault, site: Site = thisStep): FaultRecord | null {
  let ofKind = 0;
  for (let i = 0; i < list.length; i++) {
    const known = recordAt(i);
    if (known.kind != kind) continue;
    ofKind++;
    if (known.pc != site.pc || known.bank != site.bank || known.line != site.line) continue;
    known.count++;
    return null;
  }
  if (ofKind >= MOST_OF_A_KIND || list.length >= MOST_FAULTS) return null;
  if (Duty.debugging && mailbox.options & Option.Faults) reportHit(Hit.Fault, list.length, -1, 0);
  const fault = recordAt(list.length++);
  fault.copy(site);
  fault.kind = <u8>kind;
  fault.count = 1;
  return fault;
}

export function describeFaults(): void {
  describeStruct<FaultList>("faultList", FAULTS_STATE);
  describeStruct<FaultRecord>("faults", RECORDS, MOST_FAULTS);
}

function recordAt(index: i32): FaultRecord {
  return changetype<FaultRecord>(RECORDS + index * offsetof<FaultRecord>());
}
