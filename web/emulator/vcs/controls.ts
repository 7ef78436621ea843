/** The controllers and switches by name, and the core's number for each. */

import { Control } from "./core-abi.ts";

/** In the core's order. */
export const CONTROLLER_KINDS = ["joystick", "paddles", "keypad", "driving"] as const;

export type ControllerKind = (typeof CONTROLLER_KINDS)[number];
export type Controllers = readonly [left: ControllerKind, right: ControllerKind];

/** `down` is pressed for the first two, black and white for `bw`, and A for a difficulty. */
export const SWITCHES = ["reset", "select", "bw", "difficulty1", "difficulty2"] as const;

export type SwitchName = (typeof SWITCHES)[number];

export const PADDLE_AXES = ["paddle1", "paddle2", "paddle3", "paddle4"] as const;

const STICK = ["up", "down", "left", "right", "fire"];
const KEYS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "star", "0", "hash"];
const FIRE_BIT = STICK.indexOf("fire");
const FIRST_KEY_BIT = FIRE_BIT + 2;

/** Left and right also turn a paddle or a driving controller, and fire is their button. */
export function buttonsOf(kind: ControllerKind, port: 0 | 1): string[] {
  const stick = STICK.map((name) => `joy${port + 1}-${name}`);
  if (kind === "joystick") return stick;
  if (kind === "keypad") return KEYS.map((key) => `keypad${port + 1}-${key}`);
  const turning = stick.slice(STICK.indexOf("left"));
  return kind === "driving" ? turning : [...turning, ...paddleButtons(port)];
}

export function axesOf(kind: ControllerKind, port: 0 | 1): string[] {
  return kind === "paddles" ? PADDLE_AXES.slice(port * 2, port * 2 + 2) : [];
}

function paddleButtons(port: 0 | 1): string[] {
  return axesOf("paddles", port).map((paddle) => `${paddle}-fire`);
}

function numbered(names: readonly string[], first: number): [string, number][] {
  return names.map((name, i) => [name, first + i]);
}

export const BUTTON_CONTROLS: ReadonlyMap<string, number> = new Map([
  ...numbered(SWITCHES, Control.Switches),
  ...([0, 1] as const).flatMap((port) => [
    ...numbered(buttonsOf("joystick", port), Control.Ports[port]),
    ...numbered(paddleButtons(port), Control.Ports[port] + FIRE_BIT),
    ...numbered(buttonsOf("keypad", port), Control.Ports[port] + FIRST_KEY_BIT),
  ]),
]);

export const AXIS_CONTROLS: ReadonlyMap<string, number> = new Map(
  numbered(PADDLE_AXES, Control.Knobs),
);
