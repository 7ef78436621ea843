// What is plugged into the two ports, and the switches on the console. A port has four pins that go
// to the RIOT, a trigger pin, and two "pot" pins whose capacitors the TIA times.
//
// Sources: the paddles' buttons, the keypad's columns and the driving wheel's codes agree with
// Paddles.cxx, Keyboard.cxx and Driving.cxx in the Stella emulator (stella-emu/stella). A paddle's
// charging time is our own straight-line approximation.

import { NEVER } from "../../cpu/state";
import { describeStruct, setDefaults } from "../../state";
import { Config, Controller } from "../config";
import { PANEL_STATE, PORT_STATE, SLOT_SIZE } from "../layout";
import { LINE_CYCLES } from "../tia/beam";

/** The bits of a port's `buttons`. The first four are in the order of the pins. */
export const enum Button {
  Up = 0x01,
  Down = 0x02,
  Left = 0x04,
  Right = 0x08,
  Fire = 0x10,
  /** The button of the port's second paddle. */
  SecondFire = 0x20,
}

/** Above those come the keypad's keys, three to a row: 1 2 3, 4 5 6, 7 8 9, * 0 #. */
export const FIRST_KEY_BIT = 6;
const KEYPAD_COLUMNS = 3;
const KEYPAD_ROWS = 4;
const ALL_PINS = 0x0f;

/** A knob runs from 0, fully anticlockwise, where its capacitor takes longest to charge. */
export const KNOB_END = 0xffff;
const SLOWEST_CHARGE = 240 * LINE_CYCLES;
const FASTEST_CHARGE = LINE_CYCLES;

/** How far left and right turn a paddle in a frame, and the driving wheel's frames to a notch. */
const KNOB_STEP = 0x300;
const NOTCH_SHIFT = 2;
/** The two-bit codes that the wheel gives as it turns clockwise, first lowest. */
const WHEEL_CODES = 0b10_00_01_11;

@unmanaged
export class Port {
  buttons: i32;
  firstKnob: u16 = u16(KNOB_END / 2);
  secondKnob: u16 = u16(KNOB_END / 2);
  wheel: u8;

  get controller(): i32 {
    return this == port(0) ? Config.leftController : Config.rightController;
  }

  /** The pins that the controller is pulling low. */
  groundedPins(): i32 {
    const buttons = this.buttons;
    switch (this.controller) {
      case Controller.Joystick:
        return buttons & ALL_PINS;
      case Controller.Paddles:
        return (buttons & Button.Fire ? 8 : 0) | (buttons & Button.SecondFire ? 4 : 0);
      case Controller.Driving:
        return ~(WHEEL_CODES >> (((i32(this.wheel) >> NOTCH_SHIFT) & 3) * 2)) & 3;
      default:
        return 0;
    }
  }

  /** `pins` are the four pins as the RIOT drives them, which select a keypad's rows. */
  groundsTrigger(pins: i32): bool {
    if (this.controller == Controller.Keypad) return this.groundsColumn(2, pins);
    return this.controller != Controller.Paddles && (this.buttons & Button.Fire) != 0;
  }

  /** The cycles that one of the two pot pins takes to charge. */
  chargeTime(pot: i32, pins: i32): i64 {
    if (this.controller == Controller.Keypad) return this.groundsColumn(pot, pins) ? NEVER : 0;
    if (this.controller != Controller.Paddles) return NEVER;
    const resistance = KNOB_END - i32(pot == 0 ? this.firstKnob : this.secondKnob);
    return FASTEST_CHARGE + (resistance * (SLOWEST_CHARGE - FASTEST_CHARGE)) / KNOB_END;
  }

  private groundsColumn(column: i32, pins: i32): bool {
    const keys = this.buttons >> (FIRST_KEY_BIT + column);
    for (let row = 0; row < KEYPAD_ROWS; row++) {
      if ((keys >> (row * KEYPAD_COLUMNS)) & ~(pins >> row) & 1) return true;
    }
    return false;
  }

  turn(): void {
    const turn = i32((this.buttons & Button.Right) != 0) - i32((this.buttons & Button.Left) != 0);
    this.wheel += u8(turn);
    this.firstKnob = u16(min(max(i32(this.firstKnob) + turn * KNOB_STEP, 0), KNOB_END));
  }
}

export function port(number: i32): Port {
  return changetype<Port>(PORT_STATE + usize(number) * SLOT_SIZE);
}

/** Once a frame, left and right turn a paddle or a wheel, so that keys and gamepads can play. */
export function turnKnobs(): void {
  port(0).turn();
  port(1).turn();
}

@unmanaged
export class Panel {
  reset: bool;
  select: bool;
  blackAndWhite: bool;
  leftDifficultyA: bool;
  rightDifficultyA: bool;

  /** The levels on the RIOT's port B. Its three spare pins float high. */
  pins(): i32 {
    const grounded =
      i32(this.reset) |
      (i32(this.select) << 1) |
      (i32(this.blackAndWhite) << 3) |
      (i32(!this.leftDifficultyA) << 6) |
      (i32(!this.rightDifficultyA) << 7);
    return grounded ^ 0xff;
  }
}

export const panel = changetype<Panel>(PANEL_STATE);

const BUTTON_BITS: u32 = 32;

/** The numbers by which the host names the controls. */
export const enum Control {
  /** Each port has one for every bit of its `buttons`. */
  LeftButtons = 0,
  RightButtons = LeftButtons + BUTTON_BITS,
  Reset = RightButtons + BUTTON_BITS,
  Select,
  BlackAndWhite,
  LeftDifficulty,
  RightDifficulty,
  /** Four of them: the left port's two, then the right's. */
  Knobs,
}

export function powerOnControllers(): void {
  setDefaults(port(0));
  setDefaults(port(1));
}

export function describeControllers(): void {
  describeStruct<Panel>("switches", PANEL_STATE);
  describeStruct<Port>("leftPort", changetype<usize>(port(0)));
  describeStruct<Port>("rightPort", changetype<usize>(port(1)));
}

export function moveControl(control: i32, value: i32): void {
  const on = value != 0;
  const leftBit = control - Control.LeftButtons;
  const rightBit = control - Control.RightButtons;
  if (u32(leftBit) < BUTTON_BITS) press(port(0), leftBit, on);
  else if (u32(rightBit) < BUTTON_BITS) press(port(1), rightBit, on);
  else if (control == Control.Reset) panel.reset = on;
  else if (control == Control.Select) panel.select = on;
  else if (control == Control.BlackAndWhite) panel.blackAndWhite = on;
  else if (control == Control.LeftDifficulty) panel.leftDifficultyA = on;
  else if (control == Control.RightDifficulty) panel.rightDifficultyA = on;
  else if (u32(control - Control.Knobs) < 4) setKnob(control - Control.Knobs, value);
}

function press(target: Port, bit: i32, down: bool): void {
  target.buttons = (target.buttons & ~(1 << bit)) | (i32(down) << bit);
}

function setKnob(knob: i32, value: i32): void {
  if (knob & 1) port(knob >> 1).secondKnob = u16(value);
  else port(knob >> 1).firstKnob = u16(value);
}
