/** What the probe's trace tells of the moment at which a call was made, or an interrupt came. */

import { Flag } from "../../../../abi/core.ts";
import type { Caller } from "../../call-stack.ts";
import type { Driver } from "../../driver.ts";
import { OPCODES } from "../../language/instruction-set.ts";
import type { Step } from "../../probe/records.ts";
import { startAt } from "./explorer.ts";
import { RELATIVE } from "./registers.ts";
import type { State } from "./step.ts";

type Cpu = Pick<Step, "a" | "x" | "y" | "p">;

/** Any of the registers may hold part of the stack's pointer, which is about to be put back. */
export function stateOf({ a, x, y, p }: Cpu, pc: number, sp: number): State {
  const [carry, zero, negative] = [Flag.C, Flag.Z, Flag.N].map((bit) => Number((p & bit) !== 0));
  return startAt(pc, sp, {
    a: a | RELATIVE,
    x: x | RELATIVE,
    y: y | RELATIVE,
    carry,
    zero,
    negative,
  });
}

/** A byte of the zero page, as it was before the step of some age. */
function byteBefore(driver: Driver, age: number, address: number): number | undefined {
  const { probe, machine } = driver;
  for (let later = age; later >= 0; later--) {
    const { access, code } = probe.step(later);
    if (access?.address !== address) continue;
    if (!access.writing) return access.value;
    const change = { inc: 1, dec: -1 }[OPCODES[machine.description.cpu][code[0]].mnemonic];
    if (change) return (access.value - change) & 0xff;
    for (let earlier = age + 1; driver.hasStep(earlier); earlier++) {
      const { access } = probe.step(earlier);
      if (access?.address === address) return access.value;
    }
    return undefined;
  }
  return machine.peek(address);
}

/** The state at a caller's own instruction, unless that is older than the trace. */
export function tracedState(driver: Driver, caller: Caller, pointer: number): State | undefined {
  const { probe } = driver;
  driver.fillLogs();
  for (let age = 0; driver.hasStep(age); age++) {
    const step = probe.step(age);
    if (step.sp < caller.sp) continue;
    if (step.sp > caller.sp || step.address !== caller.address) return undefined;
    const [low, high] = [pointer, pointer + 1].map((address) => byteBefore(driver, age, address));
    if (low === undefined || high === undefined) return undefined;
    return stateOf(step, step.address, low | (high << 8));
  }
  return undefined;
}
