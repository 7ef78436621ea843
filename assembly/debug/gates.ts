/**
 * What takes the CPU out of its loop under the light probe, as a byte for each address. That is the
 * breakpoint table, and whatever else the probe or the bus must see. Each access then costs one test.
 */

import { STACK_PAGE } from "../cpu/cycles";
import { CPU_TABLE, CPU_TABLE_SIZE, Hit, isArmed, OPCODE_TABLE } from "./hits";
import { mailbox } from "./mailbox";
import { Subject } from "./probe";

export const enum Gate {
  Step = 1,
  /** A step that is seen only once, such as the one after a return. */
  NextStep = 2,
  /** The step is seen if its opcode has a breakpoint. */
  Opcode = 4,
  /** A read is not one of plain RAM, though it may still be direct. */
  PlainRead = 8,
  Read = 16,
  Write = 32,
  Push = 64,
}

export const SEEN_STEP: i32 = Gate.Step | Gate.NextStep;

const GATES = memory.data(CPU_TABLE_SIZE);

export class Gates {
  @inline static has(address: i32, gates: i32): bool {
    return ((<i32>load<u8>(address, GATES)) & gates) != 0;
  }

  /** Whether a shortcut must leave this instruction to the CPU. */
  @inline static watchesStep(pc: i32, opcode: i32): bool {
    return Gates.has(pc, SEEN_STEP) || load<u8>(opcode, OPCODE_TABLE) != 0;
  }

  @inline static seeNextStep(pc: i32): void {
    store<u8>(pc, load<u8>(pc, GATES) | (<u8>Gate.NextStep), GATES);
  }

  @inline static didSeeStep(pc: i32): void {
    store<u8>(pc, load<u8>(pc, GATES) & ~(<u8>Gate.NextStep), GATES);
  }
}

export function updateGates<S extends Subject>(subject: S): void {
  if (mailbox.hasGates) return;
  mailbox.hasGates = 1;
  for (let address = 0; address < CPU_TABLE_SIZE; address++) {
    let gates = subject.standingGates(address);
    // Any write to the stack's page leaves a mark.
    if ((address & 0xff00) == STACK_PAGE) gates |= Gate.Write;
    if (load<u8>(address, CPU_TABLE)) gates |= armedGates(address);
    store<u8>(address, gates, GATES);
  }
}

function armedGates(address: i32): i32 {
  let gates = 0;
  if (isArmed(CPU_TABLE, address, Hit.Execute)) gates |= Gate.Step;
  if (isArmed(CPU_TABLE, address, Hit.Opcode)) gates |= Gate.Opcode;
  if (isArmed(CPU_TABLE, address, Hit.Read)) gates |= Gate.PlainRead | Gate.Read;
  if (isArmed(CPU_TABLE, address, Hit.Write)) gates |= Gate.Write | Gate.Push;
  if (isArmed(CPU_TABLE, address, Hit.DummyWrite)) gates |= Gate.Write;
  return gates;
}
