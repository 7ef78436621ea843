/** A step that is kept, with the calls that led to it, in case a fault shows later. */

import { Calls, CHAIN_SIZE } from "../../check/calls";
import { Fault, FaultRecord, noteFault } from "../../check/faults";
import { NO_LINE, Site, thisStep } from "../../check/state";

@unmanaged
export class Suspect extends Site {
  becomeThisStep(): void {
    this.copy(thisStep);
    Calls.writeChain(this.chain);
  }

  /** This instant, but another instruction, whose callers are not known. */
  becomeCode(pc: i32, bank: i32): void {
    this.copy(thisStep);
    this.pc = <u16>pc;
    this.bank = <i16>bank;
    this.line = NO_LINE;
    memory.fill(this.chain, 0, CHAIN_SIZE);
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
