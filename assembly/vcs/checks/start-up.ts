// Setting up a game may spoil its first frames, before there is a picture to lose. So a fault of timing
// is held back while the program starts. If it keeps coming, it is reported from its first time.

import { Fault, FaultRecord, noteFault } from "../../check/faults";
import { Site } from "../../check/state";
import { describeStruct } from "../../state";
import { HELD_FAULTS_STATE, START_UP_STATE } from "./layout";

/** How often one instruction may be to blame for a late wait, and for a frame's length. */
export const EXCUSED_WAITS = 1;
export const EXCUSED_FRAMES = 2;

const MOST_HELD = 8;

@unmanaged
class StartUp {
  isOver: bool;

  begin(): void {
    this.isOver = false;
    memory.fill(HELD_FAULTS_STATE, 0, MOST_HELD * offsetof<FaultRecord>());
  }

  /** As `noteFault`, but passes over a fault that comes only `excused` times as the program starts. */
  note(kind: Fault, site: Site, excused: i32): FaultRecord | null {
    if (this.isOver || excused == 0) return noteFault(kind, site);
    const held = heldFor(kind, site);
    if (!held) return null;
    held.count++;
    if (held.count == 1) return held;
    if (held.count <= excused) return null;
    const fault = noteFault(kind, held);
    if (fault)
      memory.copy(changetype<usize>(fault), changetype<usize>(held), offsetof<FaultRecord>());
    return null;
  }

  forget(kind: Fault): void {
    for (let index = 0; index < MOST_HELD; index++) {
      if (heldAt(index).kind == kind) heldAt(index).count = 0;
    }
  }
}

export const startUp = changetype<StartUp>(START_UP_STATE);

function heldAt(index: i32): FaultRecord {
  return changetype<FaultRecord>(HELD_FAULTS_STATE + index * offsetof<FaultRecord>());
}

/** The record for that fault, which has a count of 0 if it is new. */
function heldFor(kind: Fault, site: Site): FaultRecord | null {
  let free: FaultRecord | null = null;
  for (let index = 0; index < MOST_HELD; index++) {
    const held = heldAt(index);
    if (held.count == 0) free = held;
    else if (held.kind == kind && held.pc == site.pc && held.bank == site.bank) return held;
  }
  if (!free) return null;
  memory.fill(changetype<usize>(free), 0, offsetof<FaultRecord>());
  free.copy(site);
  free.kind = u8(kind);
  return free;
}

export function describeStartUp(): void {
  describeStruct<StartUp>("startUp", START_UP_STATE);
  describeStruct<FaultRecord>("heldFaults", HELD_FAULTS_STATE, MOST_HELD);
}
