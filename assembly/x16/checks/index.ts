/** The X16's `Checks`, wired together. VERA itself tells `sprite-overload.ts` what the bus cannot show. */

import { describeFaults } from "../../check/faults";
import { beginStep, clearChecks, describeStep } from "../../check/state";
import { Access } from "../../cpu/probe";
import { cpu } from "../../cpu/state";
import { lastTick } from "../clock";
import { bankAt, IO_PAGE, ROM_WINDOW } from "../memory";
import { catchUp } from "../vera/beam";
import { describeBasicLine, followBasic, interruptBasic } from "./basic-line";
import { checkRomWrite, describeRomWrites } from "./rom-write";
import { describeShadow, startShadow, x16Flow } from "./shadow";
import { describeOverloads, reportOverload } from "./sprite-overload";
import { checkInstructionsStack, checkInterruptsStack, describeStackWraps } from "./stack-wrap";
import { checkRegisterRead, checkWriteBack, describeWriteOnlyReads } from "./write-only-read";
import { checkYmWrite } from "./ym-busy";

@unmanaged
export class X16Checks {
  willStep(): void {
    nextStep(followBasic());
  }

  willInterrupt(vector: i32): void {
    nextStep(interruptBasic());
    checkInterruptsStack(vector);
    x16Flow.willInterrupt();
  }

  willRead(_address: i32, _access: Access): void {}

  didRead(address: i32, value: i32, access: Access): void {
    x16Flow.didRead(address, value, access);
    if (access == Access.Opcode) checkInstructionsStack(value);
    else if (access == Access.Data && address >> 8 == IO_PAGE) checkRegisterRead(address, value);
  }

  willWrite(address: i32, value: i32, access: Access): void {
    x16Flow.willWrite(address, access);
    if (address >= ROM_WINDOW) {
      checkRomWrite(address, value);
    } else if (address >> 8 == IO_PAGE) {
      checkWriteBack(address);
      checkYmWrite(address, value);
    }
  }
}

/** Begins to check from this instant. Unless that is power-on, whatever came before counts as right. */
export function startChecks(): void {
  clearChecks();
  startShadow();
  beginStep(bankAt(cpu.pc));
}

export function describeChecks(): void {
  describeStep();
  describeFaults();
  describeShadow();
  describeBasicLine();
  describeWriteOnlyReads();
  describeRomWrites();
  describeStackWraps();
  describeOverloads();
}

function nextStep(line: i32): void {
  catchUp(lastTick());
  reportOverload();
  beginStep(bankAt(cpu.pc), line);
}
