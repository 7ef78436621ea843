/** Writes to the cartridge's RAM that the 6507's bus does not show. Its cells come first in the shadow. */

import { Shadow } from "../../check/flow/state";
import { Config } from "../config";

/** The host or a mapper has written these bytes. */
export function didFillCartridgeRam(offset: i32, size: i32): void {
  if (offset >= 0 && offset + size <= Config.ramSize) Shadow.fill(offset, size, 0);
}
