/** What presses a button on each kind of device, as a player would call it. */

import { gamepadUses } from "../../runtime/input/gamepads.ts";
import type { ControlLayout } from "../../runtime/input/layout.ts";
import { actionName, keyName } from "../key-names.tsx";
import type { Device } from "./device.ts";

export type Layout = Pick<ControlLayout, "machine" | "bindings" | "buttons">;

/** Words, or the legends of keys or buttons. */
export type Piece = string | string[];

/** By the W3C's numbers, with the legends that most gamepads have. */
const GAMEPAD_LEGENDS = "A B X Y LB RB LT RT Select Start LS RS ↑ ↓ ← →".split(" ");

const ARROWS: Record<string, string> = { Up: "↑", Down: "↓", Left: "←", Right: "→" };

/** None if the device cannot press it. */
export function legendsOf(action: string, device: Device, layout: Layout): string[] {
  if (device === "desk") return (layout.bindings[action] ?? []).map(keyName);
  if (device === "touch") return [ARROWS[actionName(action)] ?? actionName(action)];
  const uses = Object.entries(gamepadUses(0, layout));
  return uses.flatMap(([number, use]) => (use === action ? GAMEPAD_LEGENDS[Number(number)] : []));
}

/** Splits a help's text at its braces, and puts one legend in place of each button there. */
export function spell(text: string, device: Device, layout: Layout): Piece[] {
  // The last of an action's keys is the one that every keyboard has, where the first is F2 or so.
  const legendOf = (action: string): string =>
    legendsOf(action, device, layout).at(device === "desk" ? -1 : 0) ??
    `${actionName(action)} (no ${device === "desk" ? "key" : "button"})`;
  return text
    .split(/\{(.*?)\}/)
    .map((part, i) => (i % 2 === 1 ? part.split(" ").map(legendOf) : part))
    .filter((piece) => piece !== "");
}

export function namesButtons(text: string): boolean {
  return text.includes("{");
}
