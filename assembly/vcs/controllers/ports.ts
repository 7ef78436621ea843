// The two controller ports, numbered 0 and 1 from the left. Each has four pins that go to the RIOT,
// a trigger pin, and two "pot" pins whose capacitors the TIA times.
//
// Sources: every controller's pins agree with its file in the Stella emulator (stella-emu/stella):
// Paddles, Keyboard, Driving, Genesis, Joy2BPlus, Booster, TrakBall, AmigaMouse, AtariMouse, QuadTari.

import { NEVER } from "../../cpu/state";
import { Controller } from "../config";
import { wheelPins } from "./driving";
import { raisesPot } from "./extra-buttons";
import { groundsColumn, TRIGGER_COLUMN } from "./keypad";
import { paddleChargeTime, paddlePins } from "./paddles";
import { connectedSocket, hasAnyQuadTari, hasQuadTari, quadTari } from "./quadtari";
import { pollRollers, rollerPins, rolls } from "./rollers";
import { saveKey } from "./save-key";
import { Button, controllerIn, socket, SOCKETS } from "./socket";

const ALL_PINS = 0x0f;

/** Some pins change with time. Given this for a cycle, they are as they were last brought up to date. */
export const AS_LAST_SEEN: i64 = -1;

/** One port's four pins, from the RIOT's port A. The left port has the high nibble. */
export function pinsOf(port: i32, portA: i32): i32 {
  return (portA >> (port == 0 ? 4 : 0)) & ALL_PINS;
}

/** The bits of port A that the controllers are pulling low. */
export function groundedPins(cycle: i64): i32 {
  return (pinsGroundedIn(0, cycle) << 4) | pinsGroundedIn(1, cycle);
}

function pinsGroundedIn(port: i32, cycle: i64): i32 {
  const number = connectedSocket(port, cycle);
  const controller = controllerIn(number);
  const held = socket(number);
  if (controller == Controller.Paddles) return paddlePins(held);
  if (controller == Controller.Driving) return wheelPins(held);
  if (controller == Controller.Keypad) return 0;
  if (rolls(controller)) return rollerPins(controller, port, cycle);
  const stick = held.buttons & ALL_PINS;
  // A joystick shares a SaveKey's port, so that no game has to choose between its scores and its
  // second player. Left is on the data line, which it gives up while the chip is in use.
  if (controller != Controller.SaveKey || !saveKey.inUse) return stick;
  return (stick & ~Button.Left) | (number == saveKeySocket() ? saveKey.groundedPins() : 0);
}

/** There is one chip, and it is in the last socket that asks for it. -1 if none does. */
function saveKeySocket(): i32 {
  let number = SOCKETS - 1;
  while (number >= 0 && controllerIn(number) != Controller.SaveKey) number--;
  return number;
}

/** The program is reading port A. Returns whether time can have changed its pins. */
export function pollPins(cycle: i64): bool {
  let timed = hasAnyQuadTari();
  if (timed) quadTari.settle(cycle);
  for (let port = 0; port < 2; port++) {
    if (!rolls(controllerIn(port))) continue;
    pollRollers(port, cycle);
    timed = true;
  }
  return timed;
}

/** `portA` is as the RIOT now drives it. */
export function drivePins(portA: i32, cycle: i64): void {
  const number = saveKeySocket();
  const port = number & 1;
  if (number == connectedSocket(port, cycle)) saveKey.drive(pinsOf(port, portA));
}

export function groundsTrigger(port: i32, portA: i32, cycle: i64): bool {
  const number = connectedSocket(port, cycle);
  const controller = controllerIn(number);
  if (controller == Controller.Keypad) {
    return groundsColumn(socket(number), TRIGGER_COLUMN, pinsOf(port, portA));
  }
  return controller != Controller.Paddles && socket(number).holds(Button.Fire);
}

/** The cycles that a pot pin takes to charge. Pot 0 is pin 5, and pot 1 is pin 9. */
export function chargeTime(port: i32, pot: i32, portA: i32): i64 {
  const controller = controllerIn(port);
  const held = socket(port);
  let raised: bool;
  if (hasQuadTari(port)) raised = pot == 1;
  else if (controller == Controller.Paddles) return paddleChargeTime(held, pot);
  else if (controller == Controller.Keypad) raised = !groundsColumn(held, pot, pinsOf(port, portA));
  else raised = raisesPot(controller, held, pot);
  return raised ? 0 : NEVER;
}
