// The controllers and switches, as the host moves them. ports.ts has them as the console sees them.

import { cpu } from "../../cpu/state";
import { describeStruct, setDefaults } from "../../state";
import { hasSaveKey } from "../config";
import { PANEL_STATE, QUADTARI_STATE } from "../layout";
import { beam } from "../tia/beam";
import { turnWheel } from "./driving";
import { turnPaddles } from "./paddles";
import { Panel, panel } from "./panel";
import { hasAnyQuadTari, hasQuadTari, QuadTari } from "./quadtari";
import { Roller, roller, ROLLERS, rolls, rollWithStick } from "./rollers";
import { describeSaveKey } from "./save-key";
import { controllerIn, Socket, socket, SOCKETS } from "./socket";

export { Panel };

const BUTTON_BITS: u32 = 32;
const KNOBS: u32 = 4;

/** The numbers by which the host names the controls. */
export const enum Control {
  /** Each socket has one for every bit of its `buttons`. */
  LeftButtons = 0,
  RightButtons = LeftButtons + BUTTON_BITS,
  Reset = RightButtons + BUTTON_BITS,
  Select,
  BlackAndWhite,
  LeftDifficulty,
  RightDifficulty,
  /** The left port's two, then the right's. */
  Knobs,
  ThirdButtons = Knobs + KNOBS,
  FourthButtons = ThirdButtons + BUTTON_BITS,
  /** One for each roller, which goes on by the value. */
  Motions = FourthButtons + BUTTON_BITS,
  /** One for each roller, which follows the changes in the value. */
  Pointers = Motions + ROLLERS,
}

export function powerOnControllers(): void {
  for (let number = 0; number < SOCKETS; number++) {
    if (exists(number)) setDefaults(socket(number));
    if (rolls(controllerIn(number >> 1))) setDefaults(roller(number));
  }
}

function exists(socketNumber: i32): bool {
  return socketNumber < 2 || hasQuadTari(socketNumber & 1);
}

export function describeControllers(): void {
  describeStruct<Panel>("switches", PANEL_STATE);
  describeSocket("leftPort", 0);
  describeSocket("rightPort", 1);
  describeSocket("leftSecondSocket", 2);
  describeSocket("rightSecondSocket", 3);
  describeRoller("leftRollerX", 0);
  describeRoller("leftRollerY", 1);
  describeRoller("rightRollerX", 2);
  describeRoller("rightRollerY", 3);
  if (hasAnyQuadTari()) describeStruct<QuadTari>("quadTari", QUADTARI_STATE);
  if (hasSaveKey()) describeSaveKey();
}

function describeSocket(name: string, number: i32): void {
  if (exists(number)) describeStruct<Socket>(name, changetype<usize>(socket(number)));
}

function describeRoller(name: string, number: i32): void {
  if (rolls(controllerIn(number >> 1))) {
    describeStruct<Roller>(name, changetype<usize>(roller(number)));
  }
}

/** Once a frame, directions turn a paddle, a wheel or a ball, so that keys and gamepads can play. */
export function turnKnobs(): void {
  for (let number = 0; number < SOCKETS; number++) {
    turnPaddles(socket(number));
    turnWheel(socket(number));
    if (rolls(controllerIn(number))) rollWithStick(number, socket(number), beam.lineStart);
  }
}

// prettier-ignore
export function moveControl(control: i32, value: i32): void {
  const on = value != 0;
  if (control < Control.RightButtons) press(0, control - Control.LeftButtons, on);
  else if (control < Control.Reset) press(1, control - Control.RightButtons, on);
  else if (control == Control.Reset) panel.reset = on;
  else if (control == Control.Select) panel.select = on;
  else if (control == Control.BlackAndWhite) panel.blackAndWhite = on;
  else if (control == Control.LeftDifficulty) panel.leftDifficultyA = on;
  else if (control == Control.RightDifficulty) panel.rightDifficultyA = on;
  else if (control < Control.ThirdButtons) setKnob(control - Control.Knobs, value);
  else if (control < Control.FourthButtons) press(2, control - Control.ThirdButtons, on);
  else if (control < Control.Motions) press(3, control - Control.FourthButtons, on);
  else if (control < Control.Pointers) roller(control - Control.Motions).roll(value, cpu.cycle);
  else if (control < Control.Pointers + ROLLERS) roller(control - Control.Pointers).follow(value, cpu.cycle);
}

function press(number: i32, bit: i32, down: bool): void {
  const target = socket(number);
  target.buttons = (target.buttons & ~(1 << bit)) | (i32(down) << bit);
}

function setKnob(knob: i32, value: i32): void {
  if (knob & 1) socket(knob >> 1).secondKnob = u16(value);
  else socket(knob >> 1).firstKnob = u16(value);
}
