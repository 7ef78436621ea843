/** The controllers, their buttons and the console's switches, by name. */

import { z } from "zod/mini";

export const CONTROLLER_KINDS = [
  "joystick",
  "paddles",
  "keypad",
  "driving",
  "savekey",
  "atarivox",
  "genesis",
  "joy2b",
  "boostergrip",
  "trackball",
  "amigamouse",
  "atarimouse",
  "quadtari",
] as const;

/** What works in a QuadTari, which passes on only the four pins and the trigger. */
export const SOCKET_KINDS = ["joystick", "paddles", "driving", "savekey", "atarivox"] as const;

export type ControllerKind = (typeof CONTROLLER_KINDS)[number];
export type SocketKind = (typeof SOCKET_KINDS)[number];

/** What is in a port. A plain `quadtari` holds two joysticks. */
export type Plug = ControllerKind | `quadtari:${SocketKind}+${SocketKind}`;
export type Controllers = readonly [left: Plug, right: Plug];

/** What is plugged in, with nothing left to detect. */
export interface ControllerWiring {
  controllers: Controllers;
  /**
   * The paddle, from 1 to 4, of each player in turn. The mouse turns the first player's.
   * A player who has none here works the first paddle in their own port.
   */
  playerPaddles?: readonly number[];
}

/** What a setup may say of that. */
export interface ControllerSetup extends Partial<ControllerWiring> {
  /** One port alone. These override `controllers`. */
  left?: Plug;
  right?: Plug;
  /** The paddle, from 1 to 4, that the mouse and the first player turn. */
  paddle?: number;
}

export const CONTROLLER_LABELS: Record<ControllerKind, string> = {
  joystick: "Joystick",
  paddles: "Paddles",
  keypad: "Keypad",
  driving: "Driving controller",
  savekey: "SaveKey",
  atarivox: "AtariVox",
  genesis: "Genesis pad",
  joy2b: "Joy 2B+",
  boostergrip: "Booster Grip",
  trackball: "Trackball",
  amigamouse: "Amiga mouse",
  atarimouse: "Atari ST mouse",
  quadtari: "QuadTari",
};

export function quadTariWith(first: SocketKind, second: SocketKind): Plug {
  return first === "joystick" && second === "joystick" ? "quadtari" : `quadtari:${first}+${second}`;
}

export function kindOf(plug: Plug): ControllerKind {
  return plug.split(":")[0] as ControllerKind;
}

/** The controller that is in a port, or the two that are in its QuadTari. */
export function socketsOf(plug: Plug): Exclude<ControllerKind, "quadtari">[] {
  const kind = kindOf(plug);
  if (kind !== "quadtari") return [kind];
  return (plug.split(":").at(1) ?? "joystick+joystick").split("+") as SocketKind[];
}

export const PLAYERS = [0, 1, 2, 3] as const;

/** Players 1 and 2 have the left and right ports, and 3 and 4 their QuadTaris' second sockets. */
export function controllerOf(
  controllers: Controllers,
  player: number,
): Exclude<ControllerKind, "quadtari"> | undefined {
  return socketsOf(controllers[player & 1]).at(player >> 1);
}

export function isSaveKey(kind: ControllerKind): boolean {
  return kind === "savekey" || kind === "atarivox";
}

/** Whether it reports steps of motion. */
export function rolls(plug: Plug): boolean {
  return plug === "trackball" || plug === "amigamouse" || plug === "atarimouse";
}

/** The numbers of the paddles whose knobs reach the console. */
export function paddlesIn(controllers: Controllers): number[] {
  return [1, 2, 3, 4].filter((paddle) => controllers[(paddle - 1) >> 1] === "paddles");
}

const PLUGS: readonly Plug[] = [
  ...CONTROLLER_KINDS,
  ...SOCKET_KINDS.flatMap((first) =>
    SOCKET_KINDS.map((second) => `quadtari:${first}+${second}` as const),
  ),
];

const plug = z.enum(PLUGS);
const paddle = z.literal([1, 2, 3, 4]);

/** What a user can choose of a `ControllerSetup`, as it is stored. */
export const controllerChoices = {
  controllers: z.optional(z.tuple([plug, plug])),
  left: z.optional(plug),
  right: z.optional(plug),
  paddle: z.optional(paddle),
};

/** The fields of a `ControllerSetup`, as files store them. A file leaves nothing to detect. */
export const storedControllers = {
  ...controllerChoices,
  playerPaddles: z._default(z.array(paddle).check(z.maxLength(PLAYERS.length)), []),
};

/** `down` is pressed for the first two, black and white for `bw`, and A for a difficulty. */
export const SWITCHES = ["reset", "select", "bw", "difficulty1", "difficulty2"] as const;

export type SwitchName = (typeof SWITCHES)[number];

export const PADDLE_AXES = ["paddle1", "paddle2", "paddle3", "paddle4"] as const;

/** The knob of whichever paddle each player has. */
export const PLAYER_AXES = ["joy1-knob", "joy2-knob", "joy3-knob", "joy4-knob"] as const;

const TURNING = ["left", "right", "fire"] as const;
const STICK = ["up", "down", ...TURNING] as const;
const KEYS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "star", "0", "hash"];

/** What comes after `joy1-` in a button's name. */
export type Action = (typeof STICK)[number] | "fire2" | "fire3";

/** Directions also turn a paddle, a wheel or a ball. A SaveKey shares its port with a joystick. */
export const ACTIONS: Record<ControllerKind, readonly Action[]> = {
  joystick: STICK,
  paddles: TURNING,
  keypad: [],
  driving: TURNING,
  savekey: STICK,
  atarivox: STICK,
  genesis: [...STICK, "fire2"],
  joy2b: [...STICK, "fire2", "fire3"],
  boostergrip: [...STICK, "fire2", "fire3"],
  trackball: STICK,
  amigamouse: STICK,
  atarimouse: STICK,
  quadtari: STICK,
};

/** The names of a controller's buttons, when it is that of `player`, who is counted from 0. */
export function buttonsOf(kind: ControllerKind, player: number): string[] {
  if (kind === "keypad") return KEYS.map((key) => `keypad${player + 1}-${key}`);
  return ACTIONS[kind].map((action) => `joy${player + 1}-${action}`);
}
