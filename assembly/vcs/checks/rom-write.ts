// `rom-write`: a store to the cartridge that neither its RAM nor its mapper takes.

import { Fault, noteFault } from "../../check/faults";
import { ADDRESS_MASK } from "../bus-state";
import { isHotspot } from "../cartridge";
import { bankAt, isWritePort, otherPortOf, ramOffsetAt } from "../cartridge/window";
import { Config, Mapper } from "../config";

/** The record has the `address` and the `value`. */
export const enum RomWrite {
  Rom,
  /** `limit` is the address of the same byte in the write port. */
  ReadPort,
  /** Its RAM has no write port. */
  Supercharger,
}

export function checkCartridgeWrite(address: i32, value: i32): void {
  if (isWritePort(address) || isHotspot(address & ADDRESS_MASK)) return;
  const fault = noteFault(Fault.RomWrite);
  if (!fault) return;
  fault.address = address;
  fault.addressBank = i16(bankAt(address));
  fault.value = value;
  if (ramOffsetAt(address) < 0) return;
  fault.variety = u8(
    Config.mapper == Mapper.Supercharger ? RomWrite.Supercharger : RomWrite.ReadPort,
  );
  fault.limit = otherPortOf(address);
}
