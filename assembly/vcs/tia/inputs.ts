// INPT0-INPT5. The first four time the charging of a capacitor through a paddle, from when VBLANK
// bit 7 stops grounding it. The last two are the triggers, which VBLANK bit 6 can latch.

import { port } from "../controllers";
import { Clues, POT_INPUTS } from "../controllers/clues";
import { INPUTS_STATE } from "../layout";
import { riot } from "../riot";

const DUMP = 0x80;
const LATCH = 0x40;

/** The four pins of a port, as the RIOT drives them. The left port has the high nibble. */
function drivenPins(number: i32): i32 {
  return (riot.drivenA >> (number == 0 ? 4 : 0)) & 0x0f;
}

function pressedTriggers(): i32 {
  const left = port(0).groundsTrigger(drivenPins(0));
  return i32(left) | (i32(port(1).groundsTrigger(drivenPins(1))) << 1);
}

@unmanaged
export class Inputs {
  /** The cycle at which the capacitors began to charge. */
  chargeStart: i64;
  dumping: bool;
  latching: bool;
  /** A bit for each trigger that has been pressed since latching began. */
  latchedTriggers: u8;

  writeVblank(value: i32, cycle: i64): void {
    if (this.dumping) this.chargeStart = cycle;
    this.dumping = (value & DUMP) != 0;
    this.latching = (value & LATCH) != 0;
    this.latchTriggers();
    if (this.dumping) Clues.dumped = true;
  }

  /** Call this whenever a trigger pin may have changed. */
  latchTriggers(): void {
    this.latchedTriggers = u8(this.latching ? i32(this.latchedTriggers) | pressedTriggers() : 0);
  }

  /** Whether one of the six inputs reads as 1. */
  isHigh(input: i32, cycle: i64): bool {
    if (input >= POT_INPUTS) {
      return (((pressedTriggers() | i32(this.latchedTriggers)) >> (input - POT_INPUTS)) & 1) == 0;
    }
    const number = input >> 1;
    if (this.dumping) return false;
    return cycle - this.chargeStart >= port(number).chargeTime(input & 1, drivenPins(number));
  }
}

export const inputs = changetype<Inputs>(INPUTS_STATE);
