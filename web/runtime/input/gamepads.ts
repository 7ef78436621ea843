/** Gamepads, which a browser offers only by polling. The first is player 1, and so on. */

import type { InputEvent } from "../../emulator/events.ts";
import { MACHINES } from "../../emulator/machines.ts";
import type { ControlLayout } from "./layout.ts";

const DEAD_ZONE = 0.45;
/** A stick at rest drifts, and must not snatch the paddle from the mouse or the keys. */
const KNOB_DEAD_ZONE = 0.12;
/** Nor should one that is held still make the paddle tremble. This is of a knob's whole travel. */
const KNOB_STEP = 1 / 160;

type Layout = Pick<ControlLayout, "machine" | "buttons" | "knobs">;

/** What is the same on every machine, written as a definition's `gamepad` is. */
const COMMON_BUTTONS: Record<number, string> = {
  ...{ 6: "rewind", 7: "fast-forward" },
  ...{ 12: "joy#-up", 13: "joy#-down", 14: "joy#-left", 15: "joy#-right" },
};

/** Follows the gamepad of one player, who is counted from 0. */
export class GamepadReader {
  /** Where the stick last put the paddle. */
  private knob = 0.5;

  constructor(private readonly player: number) {}

  /** What the gamepad holds now, and the turn of a paddle if its stick has moved. */
  read(pad: Gamepad | undefined, layout: Layout): { actions: string[]; turn?: InputEvent } {
    if (!pad) return { actions: [] };
    const [x = 0, y = 0] = pad.axes;
    const pressed = this.pressedOn(pad, layout);
    const axis = layout.knobs.at(this.player);
    if (axis) return { actions: pressed, turn: this.turn(axis, x) };
    const leaning = directionsOf(x, y, DEAD_ZONE).map((way) => `joy${this.player + 1}-${way}`);
    return { actions: [...pressed, ...leaning] };
  }

  private pressedOn(pad: Gamepad, layout: Layout): string[] {
    // This is asked at every repaint, and mostly nothing is down.
    if (!pad.buttons.some(({ pressed }) => pressed)) return [];
    const uses = gamepadUses(this.player, layout);
    return pad.buttons.flatMap(({ pressed }, i) => (pressed && i in uses ? uses[i] : []));
  }

  private turn(name: string, x: number): InputEvent | undefined {
    const lean = Math.max(0, Math.abs(x) - KNOB_DEAD_ZONE) / (1 - KNOB_DEAD_ZONE);
    const value = (1 + Math.sign(x) * lean) / 2;
    const hasArrived = value !== this.knob && (lean === 0 || lean === 1);
    if (!hasArrived && Math.abs(value - this.knob) < KNOB_STEP) return undefined;
    this.knob = value;
    return { type: "axis", name, value };
  }
}

/** The action of each of a player's gamepad buttons, by its number. */
export function gamepadUses(
  player: number,
  { machine, buttons }: Omit<Layout, "knobs">,
): Record<number, string> {
  const uses = Object.entries({ ...COMMON_BUTTONS, ...MACHINES[machine].controls.gamepad });
  return Object.fromEntries(
    uses.map(([number, use]) => {
      const actions = [use].flat().map((action) => action.replace("#", String(player + 1)));
      return [number, actions.find((action) => buttons.includes(action)) ?? actions.at(-1)!];
    }),
  );
}

export function connectedGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The page around a frame may forbid gamepads.
    return [];
  }
}

/** The ways in which a stick at `x`, `y` leans by more than `deadZone`. */
export function directionsOf(x: number, y: number, deadZone: number): string[] {
  const leaning = { left: -x, right: x, up: -y, down: y };
  return Object.entries(leaning).flatMap(([name, amount]) => (amount > deadZone ? name : []));
}
