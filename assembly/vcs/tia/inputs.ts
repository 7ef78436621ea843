// INPT0-INPT5. The first four time the charging of a capacitor through a paddle, from when VBLANK
// bit 7 stops grounding it. The last two are the triggers, which VBLANK bit 6 can latch.

import { cpu } from "../../cpu/state";
import { Clues } from "../controllers/clues";
import { chargeTime, groundsTrigger } from "../controllers/ports";
import { hasAnyQuadTari, quadTari } from "../controllers/quadtari";
import { INPUTS_STATE } from "../layout";
import { riot } from "../riot";
import { Survey } from "../survey";

const DUMP = 0x80;
const LATCH = 0x40;
const POT_INPUTS = 4;

function pressedTriggers(): i32 {
  const left = groundsTrigger(0, riot.drivenA, cpu.cycle);
  return i32(left) | (i32(groundsTrigger(1, riot.drivenA, cpu.cycle)) << 1);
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
    if (hasAnyQuadTari()) {
      quadTari.ground(this.dumping, cpu.cycle);
      riot.detectEdge();
    }
    this.latchTriggers();
    if (Survey.active) Clues.noteDump(this.dumping);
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
    if (this.dumping) return false;
    return cycle - this.chargeStart >= chargeTime(input >> 1, input & 1, riot.drivenA);
  }
}

export const inputs = changetype<Inputs>(INPUTS_STATE);
