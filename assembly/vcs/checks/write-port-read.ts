// `write-port-read`. Cartridge RAM takes any access to its write port for a write, so even a read
// whose result the CPU throws away stores whatever is on the bus.

import { Fault, noteFault } from "../../check/faults";
import { thisStep } from "../../check/state";
import { Access } from "../../cpu/probe";
import { describeStruct } from "../../state";
import { CARTRIDGE_SELECT, isWritePort, otherPortOf, UNBANKED } from "../cartridge/window";
import { Encoding, instruction } from "./instruction";
import { WRITE_PORT_STATE } from "./layout";

/** The record has the `address`, and in `limit` that of the same byte in the read port. */
export const enum PortRead {
  Data,
  /** The CPU is running from the port. */
  Code,
  /** An index carried into the next page, on the way to the address in `value`. */
  PageCrossing,
  /** Any other of the CPU's idle cycles. */
  Idle,
}

@unmanaged
class WritePort {
  /** Where an indexed access has just made its dummy read, if that was in a write port. */
  touched: u16;
}

const port = changetype<WritePort>(WRITE_PORT_STATE);

export class WritePortCheck {
  @inline static willRead(address: i32, access: Access): void {
    WritePortCheck.willAccess(address);
    if (address & CARTRIDGE_SELECT && isWritePort(address)) noteRead(address, access);
  }

  /** `STA port,X` reads the byte that it is about to write, which does no harm. */
  @inline static willAccess(address: i32): void {
    const touched: i32 = port.touched;
    if (touched == 0) return;
    port.touched = 0;
    if (touched != address) report(PortRead.PageCrossing, touched, address);
  }
}

function noteRead(address: i32, access: Access): void {
  if (access == Access.Data) report(PortRead.Data, address);
  else if (access == Access.Opcode) report(PortRead.Code, address);
  else if (isWritePort(thisStep.pc) && thisStep.pc & CARTRIDGE_SELECT) return;
  else if (access == Access.Operand) report(PortRead.Code, address);
  else if (Encoding.isIndexed(instruction.opcode)) port.touched = u16(address);
  else report(PortRead.Idle, address);
}

function report(variety: PortRead, address: i32, target: i32 = 0): void {
  const fault = noteFault(Fault.WritePortRead);
  if (!fault) return;
  fault.variety = u8(variety);
  fault.address = address;
  fault.addressBank = i16(UNBANKED);
  fault.value = target;
  fault.limit = otherPortOf(address);
}

export function describeWritePort(): void {
  describeStruct<WritePort>("writePort", WRITE_PORT_STATE);
}
