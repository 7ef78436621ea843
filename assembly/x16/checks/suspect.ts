/** A step that is kept, with the calls that led to it, in case a fault shows later. */

import { Calls, CHAIN_SIZE } from "../../check/calls";
import { Fault, FaultRecord, noteFault } from "../../check/faults";
import { Site, thisStep } from "../../check/state";

@unmanaged
export class Suspect extends Site {
  becomeThisStep(): void {
    this.copy(thisStep);
    Calls.writeChain(this.chain);
  }

  become(other: Suspect): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), SUSPECT_SIZE);
  }

  blame(kind: Fault): FaultRecord | null {
    return noteFault(kind, this, this.chain);
  }

  @inline private get chain(): usize {
    return changetype<usize>(this) + offsetof<Site>();
  }
}

export const SUSPECT_SIZE: i32 = <i32>offsetof<Site>() + CHAIN_SIZE;
