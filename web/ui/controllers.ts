/** The 2600's controllers as people read of them, and what works each one. */

import type { Fittings } from "../emulator/fittings.ts";
import { paddleOf } from "../emulator/vcs/control-numbers.ts";
import {
  type Action,
  buttonsOf,
  CONTROLLER_LABELS,
  type ControllerKind,
  controllerOf,
  isSaveKey,
  PLAYERS,
  rolls,
} from "../emulator/vcs/controls.ts";
import type { ControlLayout } from "../runtime/input/layout.ts";
import { actionName, keyName } from "./key-names.tsx";

/** What is printed on the buttons, where that is more than "fire". */
const LEGENDS: Partial<Record<ControllerKind, Partial<Record<Action, string>>>> = {
  genesis: { fire: "Button B", fire2: "Button C" },
  boostergrip: { fire2: "Booster", fire3: "Trigger" },
};

/**
 * What each player holds, if the machine has ports that can hold different things. A SaveKey is
 * nothing to hold, but a joystick shares its port.
 */
function heldControllers({ wiring, knobs }: Fittings): (ControllerKind | undefined)[] {
  return PLAYERS.map((index) => {
    const kind = wiring && (knobs?.at(index) ? "paddles" : controllerOf(wiring.controllers, index));
    return kind && isSaveKey(kind) ? "joystick" : kind;
  });
}

/** The player, counted from 0, whose button this is. */
function playerWith(button: string): number | undefined {
  const number = /^joy(\d)-/.exec(button)?.[1];
  return number ? Number(number) - 1 : undefined;
}

/** The name of what the player who has this button is holding. */
export function controllerWith(button: string, fittings: Fittings): string | undefined {
  const [index, wiring] = [playerWith(button), fittings.wiring];
  if (index === undefined || !wiring) return undefined;
  const [paddle, kind] = [paddleOf(wiring, index), heldControllers(fittings)[index]];
  return paddle ? `Paddle ${paddle}` : kind && CONTROLLER_LABELS[kind];
}

/** Like `actionName`, but as it is on the controller that is plugged in. */
export function buttonName(button: string, fittings: Fittings): string {
  const index = playerWith(button);
  const kind = index === undefined ? undefined : heldControllers(fittings)[index];
  return (kind && LEGENDS[kind]?.[button.split("-")[1] as Action]) ?? actionName(button);
}

/** What works the controllers besides keys. */
export function otherWaysToPlay({ knobs, countsMotion }: ControlLayout): string | undefined {
  if (countsMotion) return "Click the picture to roll it with the mouse, and press Escape to stop.";
  return knobs.some(Boolean) ? "The mouse, or a gamepad’s stick, turns a paddle." : undefined;
}

/** Tells a player of the first controller that is more than a joystick, and of its keys. */
export function introduceController(layout: ControlLayout, fittings: Fittings): string | undefined {
  const index = heldControllers(fittings).findIndex((kind) => kind && kind !== "joystick");
  if (index < 0) return undefined;
  const kind = heldControllers(fittings)[index]!;
  const keysOf = (button: string): string[] => (layout.bindings[button] ?? []).map(keyName);
  const buttons = buttonsOf(kind, index).filter((button) => keysOf(button).length > 0);
  const fires = buttons.filter((button) => button.includes("fire"));
  const uses = [
    buttons.flatMap((button) => (fires.includes(button) ? [] : keysOf(button)[0])).join(" "),
    ...fires.map((button) => `${keysOf(button)[0]} for ${buttonName(button, fittings)}`),
  ];
  const name = CONTROLLER_LABELS[kind];
  const whose = index === 0 ? "" : `, player ${index + 1}`;
  const keys = `${name}${whose}: ${uses.filter(Boolean).join(", ") || "no keys"}.`;
  const otherWays = (kind === "paddles" || rolls(kind)) && otherWaysToPlay(layout);
  return otherWays ? `${keys} ${otherWays}` : keys;
}
