/** Reads what a user types to choose the controllers. */

import { InputError } from "../errors.ts";
import {
  CONTROLLER_KINDS,
  type ControllerKind,
  type ControllerSetup,
  isSaveKey,
  PADDLE_AXES,
  type Plug,
  quadTariWith,
  SOCKET_KINDS,
  type SocketKind,
  socketsOf,
} from "./controls.ts";

/** Stella's names, where they are not ours, and other usual ones. */
const OTHER_NAMES = new Map<string, ControllerKind>([
  ["keyboard", "keypad"],
  ["paddle", "paddles"],
  ["paddlesiaxis", "paddles"],
  ["paddlesiaxdr", "paddles"],
  ["trakball", "trackball"],
  ["segagenesis", "genesis"],
  ["booster", "boostergrip"],
  ["ataristmouse", "atarimouse"],
]);

function kindNamed<Kind extends ControllerKind>(
  name: string,
  kinds: readonly Kind[],
): Kind | undefined {
  const bare = name.toLowerCase().replace(/[-_+\s]/g, "");
  return kinds.find((kind) => kind === (OTHER_NAMES.get(bare) ?? bare));
}

function readSocket(name: string, option: string): SocketKind {
  const kind = kindNamed(name, SOCKET_KINDS);
  if (kind) return kind;
  throw new InputError(
    `${option}: a QuadTari cannot hold "${name}"; use ${SOCKET_KINDS.join(", ")}`,
  );
}

function readPlug(text: string | undefined, option: string): Plug | undefined {
  if (text === undefined || /^auto$/i.test(text)) return undefined;
  const sockets = /^quadtari:(.*)/is.exec(text)?.[1].split(/[+,]/);
  if (sockets) {
    if (sockets.length !== 2)
      throw new InputError(
        `${option}: a QuadTari has two sockets, as in quadtari:joystick+savekey`,
      );
    return quadTariWith(readSocket(sockets[0], option), readSocket(sockets[1], option));
  }
  const kind = kindNamed(String(text), CONTROLLER_KINDS);
  if (kind) return kind;
  throw new InputError(
    `${option}: beam65 has no controller "${text}"; use ${CONTROLLER_KINDS.join(", ")}`,
  );
}

export function readControllerOptions(options: {
  left?: string;
  right?: string;
  paddle?: number;
  savekey?: string;
}): ControllerSetup {
  const { paddle } = options;
  const ports = {
    left: readPlug(options.left, "--left"),
    right: readPlug(options.right, "--right"),
  };
  // A file for a SaveKey's memory asks for one, in its usual port.
  if (options.savekey !== undefined && !socketsOf(ports.left ?? "joystick").some(isSaveKey))
    ports.right ??= "savekey";
  if (paddle === undefined) return ports;
  if (!Number.isInteger(paddle) || !Object.hasOwn(PADDLE_AXES, paddle - 1))
    throw new InputError(
      `--paddle: there is no paddle ${JSON.stringify(paddle)}; they are numbered 1 to 4`,
    );
  const side = paddle <= 2 ? "left" : "right";
  if ((ports[side] ?? "paddles") !== "paddles")
    throw new InputError(`--paddle ${paddle} is in the ${side} port, which holds ${ports[side]}`);
  return { ...ports, paddle };
}
