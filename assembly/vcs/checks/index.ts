/** The 2600's `Checks`, wired together. */

import { describeFaults } from "../../check/faults";
import { beginStep, clearChecks, describeStep } from "../../check/state";
import { Access } from "../../cpu/probe";
import { cpu } from "../../cpu/state";
import { bankAt } from "../cartridge/window";

@unmanaged
export class VcsChecks {
  willStep(): void {
    beginStep(bankAt(cpu.pc));
  }

  willInterrupt(_vector: i32): void {
    beginStep(bankAt(cpu.pc));
  }

  willRead(_address: i32, _access: Access): void {}

  didRead(_address: i32, _value: i32, _access: Access): void {}

  willWrite(_address: i32, _value: i32, _access: Access): void {}
}

/** Begins to check from this instant. Unless that is power-on, whatever came before counts as right. */
export function startChecks(): void {
  clearChecks();
}

export function describeChecks(): void {
  describeStep();
  describeFaults();
}
