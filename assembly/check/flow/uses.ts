/** The moment at which an unset value does harm. */

import { detailUse, Fault, noteFault } from "../faults";
import { flow, Held, NO_CELL, Unset } from "./state";

/** The `variety` of a fault whose value was followed. */
export const enum Use {
  Branch,
  Address,
  /** The target of a jump or a return. */
  Jump,
  /** A write to a chip, whose address is the fault's `value`. */
  Chip,
  /** The CPU has run into it. The fault is blamed on the instruction that led there. */
  Code,
}

/**
 * Reports the value in a place if it is unset, and returns whether it was. From then on it counts
 * as set wherever the CPU holds it, so that one load makes one report.
 */
export function use(place: Held, how: Use, chipAddress: i32 = 0): bool {
  if (Unset.bits(place) == 0) return false;
  const origin = Unset.origin(place);
  const kind = origin.source == NO_CELL ? Fault.WriteOnlyRead : Fault.UninitialisedRead;
  const fault = noteFault(kind, origin, origin.chain);
  if (fault) {
    fault.variety = <u8>how;
    fault.address = origin.address;
    fault.addressBank = origin.addressBank;
    fault.value = chipAddress;
    detailUse();
  }
  for (let other = Held.A; other <= Held.Operand; other++) {
    if (Unset.origin(other).cycle == origin.cycle) Unset.put(other, 0);
  }
  if (how == Use.Jump || how == Use.Code) flow.isLost = true;
  return true;
}
