/** Which key does what. An action is one of a machine's buttons, or a command for beam65 itself. */

import type { MachineId } from "../../emulator/board.ts";

export const COMMANDS = ["pause", "rewind", "fast-forward", "save-state", "load-state"] as const;

export type Command = (typeof COMMANDS)[number];

/** For each action, the `KeyboardEvent.code` of each key that does it. */
export type Bindings = Readonly<Record<string, readonly string[]>>;

export function isCommand(action: string): action is Command {
  return (COMMANDS as readonly string[]).includes(action);
}

function each(prefix: string, names: string, codes: string): Bindings {
  const keys = codes.split(" ");
  return Object.fromEntries(names.split(" ").map((name, i) => [`${prefix}-${name}`, [keys[i]]]));
}

const STICK = "up down left right fire";
const KEYPAD = "1 2 3 4 5 6 7 8 9 star 0 hash";

const DEFAULTS: Record<MachineId, Bindings> = {
  // The X16 has a use for nearly every key, and its firmware reads the keyboard as a pad.
  x16: { pause: ["ScrollLock"], rewind: ["F9"], "fast-forward": ["F10"] },
  vcs: {
    ...each("joy1", STICK, "ArrowUp ArrowDown ArrowLeft ArrowRight Space"),
    ...each("joy2", STICK, "KeyW KeyS KeyA KeyD KeyF"),
    ...each("keypad1", KEYPAD, "Digit1 Digit2 Digit3 KeyQ KeyW KeyE KeyA KeyS KeyD KeyZ KeyX KeyC"),
    ...each(
      "keypad2",
      KEYPAD,
      "Digit7 Digit8 Digit9 KeyU KeyI KeyO KeyJ KeyK KeyL KeyM Comma Period",
    ),
    select: ["F1"],
    reset: ["F2", "Enter"],
    bw: ["F3"],
    difficulty1: ["F6"],
    difficulty2: ["F7"],
    pause: ["KeyP"],
    rewind: ["Backspace", "F9"],
    "fast-forward": ["Backquote", "F10"],
    "save-state": ["F4"],
    "load-state": ["F8"],
  },
};

/** The defaults with the user's changes over them. */
export function bindingsOf(machine: MachineId, changes: Bindings): Bindings {
  return { ...DEFAULTS[machine], ...changes };
}

/** The user's changes once `code` does `action`, and no longer any of its `rivals`. */
export function rebind(
  machine: MachineId,
  changes: Bindings,
  action: string,
  code: string,
  rivals: readonly string[],
): Bindings {
  const bindings = bindingsOf(machine, changes);
  const losers = rivals.filter((rival) => bindings[rival]?.includes(code));
  const robbed = losers.map((rival) => [rival, bindings[rival].filter((key) => key !== code)]);
  return { ...changes, ...Object.fromEntries(robbed), [action]: [code] };
}

/** The 2600's switches that stay where they are put. A key flips one instead of holding it. */
export const LATCHING_SWITCHES: readonly string[] = ["bw", "difficulty1", "difficulty2"];
