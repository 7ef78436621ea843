/** Gamepads, which a browser offers only by polling. The first is player 1, and so on. */

import type { MachineId } from "../../emulator/board.ts";

const DEAD_ZONE = 0.45;
const PLAYERS = 4;

/** By the W3C's standard layout. `#` stands for the player's number. */
const DIRECTIONS = { 12: "joy#-up", 13: "joy#-down", 14: "joy#-left", 15: "joy#-right" };
const TRIGGERS = { 6: "rewind", 7: "fast-forward" };
const BUTTONS: Record<MachineId, Record<number, string>> = {
  x16: {
    ...DIRECTIONS,
    ...TRIGGERS,
    ...{ 0: "joy#-b", 1: "joy#-a", 2: "joy#-y", 3: "joy#-x", 4: "joy#-l", 5: "joy#-r" },
    ...{ 8: "joy#-select", 9: "joy#-start" },
  },
  vcs: {
    ...DIRECTIONS,
    ...TRIGGERS,
    ...{ 0: "joy#-fire", 1: "joy#-fire", 2: "joy#-fire", 3: "joy#-fire", 8: "select", 9: "reset" },
  },
};

/** What each player's gamepad holds now; nothing for a player who has none. */
export function readGamepads(machine: MachineId): string[][] {
  const pads = connectedGamepads();
  return Array.from({ length: PLAYERS }, (_, player) =>
    actionsOf(pads.at(player), machine).map((action) => action.replace("#", `${player + 1}`)),
  );
}

function connectedGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The page around a frame may forbid gamepads.
    return [];
  }
}

function actionsOf(pad: Gamepad | undefined, machine: MachineId): string[] {
  if (!pad) return [];
  const [x, y] = pad.axes;
  const pressed = pad.buttons.flatMap(({ pressed }, i) => (pressed && BUTTONS[machine][i]) || []);
  return [...pressed, ...directionsOf(x, y, DEAD_ZONE).map((direction) => `joy#-${direction}`)];
}

/** The ways in which a stick at `x`, `y` leans by more than `deadZone`. */
export function directionsOf(x: number, y: number, deadZone: number): string[] {
  const leaning = { left: -x, right: x, up: -y, down: y };
  return Object.entries(leaning).flatMap(([name, amount]) => (amount > deadZone ? name : []));
}
