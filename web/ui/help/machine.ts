/** The controls of a program that does not list its own, and those of beam65 itself. */

import type { Fittings } from "../../emulator/fittings.ts";
import { MACHINES } from "../../emulator/machines.ts";
import { COMMANDS } from "../../runtime/input/bindings.ts";
import type { ControlLayout } from "../../runtime/input/layout.ts";
import { buttonName, otherWaysToPlay } from "../controllers.ts";
import type { Row } from "./controls.tsx";
import type { Device } from "./device.ts";
import { legendsOf } from "./wording.ts";

const DIRECTION = /^joy\d-(up|down|left|right)$/;

/** The first player's controller and the console. Keys has the other players'. */
export function machineRows(device: Device, layout: ControlLayout, fittings: Fittings): Row[] {
  const { has, controls, latchingSwitches } = MACHINES[layout.machine];
  const isListed = (button: string): boolean =>
    /^(joy1|keypad1)-|^[^-]+$/.test(button) && !latchingSwitches.includes(button);
  const buttons = layout.buttons.filter(isListed);
  const directions = buttons.filter((button) => DIRECTION.test(button));
  const others = buttons.filter((button) => !DIRECTION.test(button));
  const words = (what: string, how: string | false): Row[] => (how ? [{ what, how: [how] }] : []);
  if (device === "touch") {
    const pad = controls.touch.isShown ? "Beside the picture" : "Tap the gamepad in the toolbar";
    return [
      ...words("Controller", pad),
      ...words(has.mouse ? "Mouse" : "Paddle or ball", layout.hasMouse && "Touch the picture"),
      ...words("Type", has.keyboard && "Tap the keyboard in the toolbar"),
      ...words("Console switches", latchingSwitches.length > 0 && "Under the picture"),
    ];
  }
  const arrows = directions.flatMap((button) => legendsOf(button, device, layout).slice(0, 1));
  const stick = device === "gamepad" ? [" or the left stick"] : [];
  const isAtDesk = device === "desk";
  return [
    ...words("Type", isAtDesk && has.keyboard && "Your keyboard is the machine’s"),
    ...words("Mouse", isAtDesk && has.mouse && "Point and click in the picture"),
    ...(isAtDesk && arrows.length === 0 ? keyboardPadRows(controls.keyboardPad) : []),
    ...(arrows.length > 0 ? [{ what: "Move", how: [arrows, ...stick] }] : []),
    ...rowsOf(others, device, layout, fittings),
    ...words("Also", otherWaysToPlay(layout) ?? false),
  ];
}

function keyboardPadRows(pad: Readonly<Record<string, readonly string[]>> = {}): Row[] {
  return Object.entries(pad).map(([what, legends]) => ({ what, how: [[...legends]] }));
}

/** A touch screen has these as buttons, which explain themselves. */
export function commandRows(device: Device, layout: ControlLayout, fittings: Fittings): Row[] {
  return device === "touch" ? [] : rowsOf(COMMANDS, device, layout, fittings);
}

function rowsOf(
  actions: readonly string[],
  device: Device,
  layout: ControlLayout,
  fittings: Fittings,
): Row[] {
  return actions.flatMap((action) => {
    const legends = legendsOf(action, device, layout);
    // Beside a keyboard, a bare "A" could be a key.
    const owner = layout.hasKeyboard && action.startsWith("joy") ? "Pad’s " : "";
    return legends.length > 0 ? { what: owner + buttonName(action, fittings), how: [legends] } : [];
  });
}
