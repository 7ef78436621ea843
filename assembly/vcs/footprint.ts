// The marks that a 2600 leaves. web/debugger/targets/vcs-trail.ts looks for them.
//
// Reads and writes are marked by the bus's thirteen bits of address, and steps by their bank too.
// The cartridge's RAM is the hidden memory. Only the writes to that are marked, by the cartridge.

import { Footprint } from "../debug/footprint";
import { ADDRESS_MASK } from "./bus-state";
import { bankAt } from "./cartridge/window";

@unmanaged
export class VcsMarker {
  @inline markStep(pc: i32): void {
    Footprint.markBanked(inline.always(bankAt(pc)), pc);
  }

  @inline markRead(address: i32): void {
    Footprint.markRead(address & ADDRESS_MASK);
  }

  @inline markWrite(address: i32): void {
    Footprint.markWrite(address & ADDRESS_MASK);
  }

  @inline markBusRead(_address: i32): void {}
  @inline markBusWrite(_address: i32): void {}
}
