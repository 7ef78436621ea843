// Joysticks with more buttons, which they put on the pot pins: the second on pin 9 (INPT1 or INPT3)
// and the third on pin 5 (INPT0 or INPT2).
//
//   Booster Grip   a button joins its pin to 5 V, so at rest it is just a joystick
//   Joy 2B+        both pins are pulled up, and a button grounds its pin
//   Genesis pad    the same, with button C as the second and no third

import { Controller } from "../config";
import { Button, Socket } from "./socket";

export function raisesPot(controller: i32, stick: Socket, pot: i32): bool {
  const pressed = stick.holds(pot == 0 ? Button.ThirdFire : Button.SecondFire);
  if (controller == Controller.BoosterGrip) return pressed;
  if (controller == Controller.Genesis) return pot == 0 || !pressed;
  return controller == Controller.Joy2BPlus && !pressed;
}
