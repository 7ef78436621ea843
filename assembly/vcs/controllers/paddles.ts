// A pair of paddles. Each is a variable resistor through which a pot pin's capacitor charges, and a
// button on one of the four pins. The charging time is our own straight-line approximation.

import { LINE_CYCLES } from "../tia/beam";
import { Button, KNOB_END, Socket } from "./socket";

const SLOWEST_CHARGE = 240 * LINE_CYCLES;
const FASTEST_CHARGE = LINE_CYCLES;
/** How far left and right turn a knob in a frame. */
const KNOB_STEP = 0x300;

export function paddlePins(paddles: Socket): i32 {
  return (paddles.holds(Button.Fire) ? 8 : 0) | (paddles.holds(Button.SecondFire) ? 4 : 0);
}

export function paddleChargeTime(paddles: Socket, pot: i32): i64 {
  const resistance = KNOB_END - i32(pot == 0 ? paddles.firstKnob : paddles.secondKnob);
  return FASTEST_CHARGE + (resistance * (SLOWEST_CHARGE - FASTEST_CHARGE)) / KNOB_END;
}

export function turnPaddles(paddles: Socket): void {
  paddles.firstKnob = turned(paddles.firstKnob, paddles.leaning(Button.Left, Button.Right));
  const second = paddles.leaning(Button.SecondLeft, Button.SecondRight);
  paddles.secondKnob = turned(paddles.secondKnob, second);
}

function turned(knob: i32, direction: i32): u16 {
  return u16(min(max(knob + direction * KNOB_STEP, 0), KNOB_END));
}
