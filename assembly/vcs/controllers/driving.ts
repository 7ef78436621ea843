// The driving controller: a wheel without end, which gives a Gray code on the first two pins.

import { Button, Socket } from "./socket";

/** Left or right turns it a notch in 2 to this power frames. */
const NOTCH_SHIFT = 2;
/** The codes as it turns clockwise, first lowest. */
const CODES = 0b10_00_01_11;

export function wheelPins(driving: Socket): i32 {
  return ~(CODES >> (((i32(driving.wheel) >> NOTCH_SHIFT) & 3) * 2)) & 3;
}

export function turnWheel(driving: Socket): void {
  driving.wheel += u8(driving.leaning(Button.Left, Button.Right));
}
