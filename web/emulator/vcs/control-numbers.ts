/** Which of the core's controls each name moves, given what is plugged in. */

import { Button, Control, FIRST_KEY_BIT } from "../../../abi/vcs.ts";
import {
  type Action,
  ACTIONS,
  buttonsOf,
  controllerOf,
  type ControllerWiring,
  isSaveKey,
  kindOf,
  PADDLE_AXES,
  paddlesIn,
  PLAYER_AXES,
  PLAYERS,
  rolls,
  type SwitchName,
} from "./controls.ts";

const SWITCH_CONTROLS: Record<SwitchName, number> = {
  reset: Control.Reset,
  select: Control.Select,
  bw: Control.BlackAndWhite,
  difficulty1: Control.LeftDifficulty,
  difficulty2: Control.RightDifficulty,
};

const SOCKET_CONTROLS = [
  Control.LeftButtons,
  Control.RightButtons,
  Control.ThirdButtons,
  Control.FourthButtons,
];

const ACTION_BUTTONS: Record<Action, number> = {
  up: Button.Up,
  down: Button.Down,
  left: Button.Left,
  right: Button.Right,
  fire: Button.Fire,
  fire2: Button.SecondFire,
  fire3: Button.ThirdFire,
};

const PADDLE_BUTTONS: Partial<Record<Action, number>>[] = [
  { left: Button.Left, right: Button.Right, fire: Button.Fire },
  { left: Button.SecondLeft, right: Button.SecondRight, fire: Button.SecondFire },
];

/** A socket has a control for each bit of its buttons. */
export function socketControl(socket: number, button: number): number {
  return SOCKET_CONTROLS[socket] + 31 - Math.clz32(button);
}

function paddleControls(paddle: number | undefined, action: Action): number[] {
  if (paddle === undefined) return [];
  const button = PADDLE_BUTTONS[(paddle - 1) & 1][action];
  return button === undefined ? [] : [socketControl((paddle - 1) >> 1, button)];
}

/** The paddle that a player, counted from 0, turns. */
export function paddleOf(wiring: ControllerWiring, player: number): number | undefined {
  const plugged = paddlesIn(wiring.controllers);
  const paddle = wiring.playerPaddles?.[player] ?? player * 2 + 1;
  return plugged.find((other) => other === paddle);
}

/** The first player's, or else the second's. */
export function mousePaddle(wiring: ControllerWiring): number | undefined {
  return paddleOf(wiring, 0) ?? paddleOf(wiring, 1);
}

/** The port whose trackball or mouse follows the host's. */
export function mousePort({ controllers }: ControllerWiring): number | undefined {
  return [0, 1].find((port) => rolls(controllers[port]));
}

/** What a player does to the controller in a socket. Paddles in a port go by `paddleOf` instead. */
function socketControls(
  { controllers }: ControllerWiring,
  socket: number,
  action: Action,
): number[] {
  const kind = controllerOf(controllers, socket);
  if (kind === undefined || controllers[socket] === "paddles") return [];
  // Only their buttons pass through a QuadTari.
  const actions: readonly Action[] = kind === "paddles" ? ["fire", "fire2"] : ACTIONS[kind];
  return actions.includes(action) ? [socketControl(socket, ACTION_BUTTONS[action])] : [];
}

function playerControls(wiring: ControllerWiring, player: number, action: Action): number[] {
  const [left, right] = wiring.controllers;
  // A game that has a SaveKey in the right port looks for its second player in the QuadTari.
  const isMoved = player === 1 && kindOf(left) === "quadtari" && isSaveKey(kindOf(right));
  return [
    ...socketControls(wiring, player, action),
    ...(isMoved ? socketControls(wiring, 2, action) : []),
    ...paddleControls(paddleOf(wiring, player), action),
  ];
}

type Controls = [name: string, controls: number[]];

/** Has every button's name. One that does nothing with this wiring has no controls. */
export function buttonControls(wiring: ControllerWiring): Map<string, number[]> {
  const { controllers } = wiring;
  const ball = mousePort(wiring);
  const ballButton = ball === undefined ? [] : [socketControl(ball, Button.Fire)];
  const keypad = (port: number): Controls[] =>
    buttonsOf("keypad", port).map((name, key) => [
      name,
      controllers[port] === "keypad" ? [SOCKET_CONTROLS[port] + FIRST_KEY_BIT + key] : [],
    ]);
  return new Map([
    ...PLAYERS.flatMap((player) =>
      (Object.keys(ACTION_BUTTONS) as Action[]).map((action): Controls => [
        `joy${player + 1}-${action}`,
        playerControls(wiring, player, action),
      ]),
    ),
    ...PADDLE_AXES.map((name, i): Controls => [`${name}-fire`, paddleControls(i + 1, "fire")]),
    ...[0, 1].flatMap(keypad),
    ...Object.entries(SWITCH_CONTROLS).map(([name, control]): Controls => [name, [control]]),
    ["mouse-left", [...paddleControls(mousePaddle(wiring), "fire"), ...ballButton]],
    ["mouse-right", ballButton],
  ]);
}

export function knobControl(paddle: number | undefined): number | undefined {
  return paddle && Control.Knobs + paddle - 1;
}

export function axisControls(wiring: ControllerWiring): Map<string, number | undefined> {
  return new Map([
    ...PADDLE_AXES.map((name, i) => [name, knobControl(i + 1)] as const),
    ...PLAYER_AXES.map((name, player) => [name, knobControl(paddleOf(wiring, player))] as const),
  ]);
}
