/** The 2600's `Checks`, wired together. */

import { describeFaults } from "../../check/faults";
import { beginStep, clearChecks, describeStep } from "../../check/state";
import { Access } from "../../cpu/probe";
import { cpu } from "../../cpu/state";
import { bankAt } from "../cartridge/window";
import { describeRules, Rules } from "./rules";
import { describeShadow, followRead, startShadow, vcsFlow } from "./shadow";

@unmanaged
export class VcsChecks {
  willStep(): void {
    Rules.didStep();
    beginStep(bankAt(cpu.pc));
  }

  willInterrupt(_vector: i32): void {
    Rules.start();
    beginStep(bankAt(cpu.pc));
    vcsFlow.willInterrupt();
  }

  willRead(address: i32, access: Access): void {
    Rules.willRead(address, access);
  }

  didRead(address: i32, value: i32, access: Access): void {
    followRead(address, value, access);
    Rules.didRead(address, value, access);
  }

  willWrite(address: i32, value: i32, access: Access): void {
    vcsFlow.willWrite(address, access);
    Rules.willWrite(address, value, access);
  }
}

/** Begins to check from this instant. Unless that is power-on, whatever came before counts as right. */
export function startChecks(): void {
  clearChecks();
  startShadow();
  Rules.start();
}

export function describeChecks(): void {
  describeStep();
  describeFaults();
  describeShadow();
  describeRules();
}
