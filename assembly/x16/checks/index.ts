/** The X16's `Checks`, wired together. */

import { describeFaults, Fault, noteFault } from "../../check/faults";
import { beginStep, clearChecks, describeStep } from "../../check/state";
import { Access } from "../../cpu/probe";
import { cpu } from "../../cpu/state";
import { bankAt, bankType, BankType, ROM_WINDOW } from "../memory";

@unmanaged
export class X16Checks {
  willStep(): void {
    beginStep(bankAt(cpu.pc));
  }

  willInterrupt(_vector: i32): void {
    beginStep(bankAt(cpu.pc));
  }

  willRead(_address: i32, _access: Access): void {}

  didRead(_address: i32, _value: i32, _access: Access): void {}

  willWrite(address: i32, _value: i32, access: Access): void {
    if (access == Access.Dummy || address < ROM_WINDOW) return;
    if (bankType(bankAt(address)) == BankType.Ram) return;
    const fault = noteFault(Fault.RomWrite);
    if (!fault) return;
    fault.address = address;
    fault.addressBank = <i16>bankAt(address);
  }
}

/** Begins to check from this instant. Unless that is power-on, whatever came before counts as right. */
export function startChecks(): void {
  clearChecks();
}

export function describeChecks(): void {
  describeStep();
  describeFaults();
}
