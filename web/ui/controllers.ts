/** The 2600's controllers as people read of them, and what works each one. */

import { computed } from "@preact/signals";
import {
  type Action,
  buttonsOf,
  CONTROLLER_LABELS,
  type ControllerKind,
  controllerOf,
  kindOf,
  PLAYERS,
  type Plug,
  rolls,
  socketsOf,
} from "../emulator/vcs/controls.ts";
import type { ControlLayout } from "../runtime/input/layout.ts";
import { actionName, keyName } from "./key-names.tsx";
import { player } from "./state.ts";

/** What is printed on the buttons, where that is more than "fire". */
const LEGENDS: Partial<Record<ControllerKind, Partial<Record<Action, string>>>> = {
  genesis: { fire: "Button B", fire2: "Button C" },
  boostergrip: { fire2: "Booster", fire3: "Trigger" },
};

/** What each player holds, if the machine has ports that can hold different things. */
export const heldControllers = computed(() => {
  const { wiring, knobs } = player.emulator.status.value?.fittings ?? {};
  return PLAYERS.map(
    (index) => wiring && (knobs?.at(index) ? "paddles" : controllerOf(wiring.controllers, index)),
  );
});

export function plugName(plug: Plug): string {
  const name = CONTROLLER_LABELS[kindOf(plug)];
  if (!plug.includes(":")) return name;
  return `${name}: ${socketsOf(plug).map(plugName).join(" + ")}`;
}

/** Like `actionName`, but as it is on the controller that is plugged in. */
export function buttonName(button: string): string {
  const [, number, action] = /^joy(\d)-(.*)/.exec(button) ?? [];
  const kind = number && heldControllers.value[Number(number) - 1];
  return (kind && LEGENDS[kind]?.[action as Action]) ?? actionName(button);
}

/** What works the controllers besides keys. */
export function otherWaysToPlay({ knobs, countsMotion }: ControlLayout): string | undefined {
  if (countsMotion) return "Click the picture to roll it with the mouse, and press Escape to stop.";
  return knobs.some(Boolean) ? "The mouse, or a gamepad’s stick, turns a paddle." : undefined;
}

/** Tells a player of the first controller that is more than a joystick, and of its keys. */
export function introduceController(layout: ControlLayout): string | undefined {
  const index = heldControllers.value.findIndex(
    (kind, index) =>
      kind && buttonsOf(kind, index).length > 0 && (kind !== "joystick" || index > 1),
  );
  if (index < 0) return undefined;
  const kind = heldControllers.value[index]!;
  const keysOf = (button: string): string[] => (layout.bindings[button] ?? []).map(keyName);
  const buttons = buttonsOf(kind, index).filter((button) => keysOf(button).length > 0);
  const fires = buttons.filter((button) => button.includes("fire"));
  const uses = [
    buttons.flatMap((button) => (fires.includes(button) ? [] : keysOf(button)[0])).join(" "),
    ...fires.map((button) => `${keysOf(button)[0]} for ${buttonName(button)}`),
  ];
  const whose = index === 0 ? "" : `, player ${index + 1}`;
  const keys = `${CONTROLLER_LABELS[kind]}${whose}: ${uses.filter(Boolean).join(", ") || "no keys"}.`;
  const otherWays = (kind === "paddles" || rolls(kind)) && otherWaysToPlay(layout);
  return otherWays ? `${keys} ${otherWays}` : keys;
}
