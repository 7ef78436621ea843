/** Which key does what. An action is one of a machine's buttons or keys, or a command for beam65 itself. */

import type { MachineId } from "../../emulator/board.ts";
import type { Bindings } from "../../emulator/definition.ts";
import type { InputEvent } from "../../emulator/events.ts";
import { MACHINES } from "../../emulator/machines.ts";

export const COMMANDS = ["pause", "rewind", "fast-forward", "save-state", "load-state"] as const;

export type Command = (typeof COMMANDS)[number];

export function isCommand(action: string): action is Command {
  return (COMMANDS as readonly string[]).includes(action);
}

/** Whether an action lasts for as long as its key is down. The others need only a tap. */
export function isHeld(action: string, machine: MachineId): boolean {
  if (isCommand(action)) return action === "rewind" || action === "fast-forward";
  return !(MACHINES[machine].latchingSwitches as readonly string[]).includes(action);
}

const KEY_PREFIX = "key-";

export function actionOfKey(code: string): string {
  return KEY_PREFIX + code;
}

/** For an action that is one of the machine's keys or buttons. */
export function eventOfAction(action: string, down: boolean): InputEvent {
  if (!action.startsWith(KEY_PREFIX)) return { type: "button", name: action, down };
  return { type: "key", code: action.slice(KEY_PREFIX.length), down };
}

/** The defaults with the user's changes over them, and a spare key for any of `buttons` that needs one. */
export function bindingsOf(
  machine: MachineId,
  changes: Bindings,
  buttons: readonly string[] = [],
): Bindings {
  const { keys, spareKeys = {} } = MACHINES[machine].controls;
  const bindings = { ...keys, ...changes };
  const used = new Set([...COMMANDS, ...buttons].flatMap((action) => bindings[action] ?? []));
  for (const button of buttons) {
    const spare = button in bindings ? undefined : spareKeys[button]?.find((key) => !used.has(key));
    if (spare === undefined) continue;
    bindings[button] = [spare];
    used.add(spare);
  }
  return bindings;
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
