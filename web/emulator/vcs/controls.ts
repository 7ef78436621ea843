/** The controllers and switches by name, and the core's number for each. */

import { z } from "zod/mini";
import { Button, Control, FIRST_KEY_BIT } from "../../../abi/vcs.ts";

export const CONTROLLER_KINDS = [
  "joystick",
  "paddles",
  "keypad",
  "driving",
  "savekey",
  "atarivox",
] as const;

export type ControllerKind = (typeof CONTROLLER_KINDS)[number];
export type Controllers = readonly [left: ControllerKind, right: ControllerKind];

/** What is plugged in, with nothing left to detect. */
export interface ControllerWiring {
  controllers: Controllers;
}

/** What a setup may say of that. */
export interface ControllerSetup {
  controllers?: Controllers;
}

const controller = z.enum(CONTROLLER_KINDS);

/** The fields of a `ControllerSetup`, as files store them. */
export const storedControllers = {
  controllers: z.optional(z.tuple([controller, controller])),
};

export function hasSaveKey({ controllers }: ControllerWiring): boolean {
  return controllers.some((kind) => kind === "savekey" || kind === "atarivox");
}

/** `down` is pressed for the first two, black and white for `bw`, and A for a difficulty. */
export const SWITCHES = ["reset", "select", "bw", "difficulty1", "difficulty2"] as const;

export type SwitchName = (typeof SWITCHES)[number];

export const PADDLE_AXES = ["paddle1", "paddle2", "paddle3", "paddle4"] as const;

const SWITCH_CONTROLS: Record<SwitchName, number> = {
  reset: Control.Reset,
  select: Control.Select,
  bw: Control.BlackAndWhite,
  difficulty1: Control.LeftDifficulty,
  difficulty2: Control.RightDifficulty,
};

const STICK_BUTTONS = {
  up: Button.Up,
  down: Button.Down,
  left: Button.Left,
  right: Button.Right,
  fire: Button.Fire,
};
const STICK = Object.keys(STICK_BUTTONS);
const KEYS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "star", "0", "hash"];

/** Left and right also turn a paddle or a driving controller, and fire is their button. */
export function buttonsOf(kind: ControllerKind, port: 0 | 1): string[] {
  const stick = STICK.map((name) => `joy${port + 1}-${name}`);
  if (kind === "savekey" || kind === "atarivox") return [];
  if (kind === "joystick") return stick;
  if (kind === "keypad") return KEYS.map((key) => `keypad${port + 1}-${key}`);
  const turning = stick.slice(STICK.indexOf("left"));
  return kind === "driving" ? turning : [...turning, ...paddleButtons(port)];
}

function axesOf(kind: ControllerKind, port: 0 | 1): string[] {
  return kind === "paddles" ? PADDLE_AXES.slice(port * 2, port * 2 + 2) : [];
}

function paddleButtons(port: 0 | 1): string[] {
  return axesOf("paddles", port).map((paddle) => `${paddle}-fire`);
}

function numbered(names: readonly string[], first: number): [string, number][] {
  return names.map((name, i) => [name, first + i]);
}

/** A port has a control for each bit of its buttons. */
function portControls(port: 0 | 1, first: number): [string, number][] {
  const masked = (names: string[], masks: number[]): [string, number][] =>
    names.map((name, i) => [name, first + 31 - Math.clz32(masks[i])]);
  return [
    ...masked(buttonsOf("joystick", port), Object.values(STICK_BUTTONS)),
    ...masked(paddleButtons(port), [Button.Fire, Button.SecondFire]),
    ...numbered(buttonsOf("keypad", port), first + FIRST_KEY_BIT),
  ];
}

export const BUTTON_CONTROLS: ReadonlyMap<string, number> = new Map([
  ...Object.entries(SWITCH_CONTROLS),
  ...portControls(0, Control.LeftButtons),
  ...portControls(1, Control.RightButtons),
]);

export const AXIS_CONTROLS: ReadonlyMap<string, number> = new Map(
  numbered(PADDLE_AXES, Control.Knobs),
);
