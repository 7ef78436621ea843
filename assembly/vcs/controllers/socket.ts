// A place for one controller, and what its player is doing. Sockets 0 and 1 are the left and right
// ports. A QuadTari in one of those adds socket 2 or 3.

import { Config } from "../config";
import { PORT_STATE, SLOT_SIZE } from "../layout";

export const SOCKETS = 4;

/** The bits of a socket's `buttons`. The first four are in the order of the pins. */
export const enum Button {
  Up = 0x01,
  Down = 0x02,
  Left = 0x04,
  Right = 0x08,
  Fire = 0x10,
  /** A pad's second button, or the button of the second paddle. */
  SecondFire = 0x20,
  ThirdFire = 0x40000,
  /** These turn the second paddle, as Left and Right do the first. */
  SecondLeft = 0x80000,
  SecondRight = 0x100000,
}

/** The twelve bits from here are the keypad's keys, three to a row: 1 2 3, 4 5 6, 7 8 9, * 0 #. */
export const FIRST_KEY_BIT = 6;

/** A knob runs from 0, fully anticlockwise, to this. */
export const KNOB_END = 0xffff;

@unmanaged
export class Socket {
  buttons: i32;
  firstKnob: u16 = u16(KNOB_END / 2);
  secondKnob: u16 = u16(KNOB_END / 2);
  wheel: u8;

  @inline holds(button: i32): bool {
    return (this.buttons & button) != 0;
  }

  /** 1 while only `forward` is held, and -1 while only `back` is. */
  leaning(back: i32, forward: i32): i32 {
    return i32(this.holds(forward)) - i32(this.holds(back));
  }
}

export function socket(number: i32): Socket {
  return changetype<Socket>(PORT_STATE + usize(number) * SLOT_SIZE);
}

export function controllerIn(number: i32): i32 {
  if (number < 2) return number == 0 ? Config.leftController : Config.rightController;
  return number == 2 ? Config.thirdController : Config.fourthController;
}
