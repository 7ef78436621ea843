/** Passes a player's events to the console's switches and whatever is plugged into its ports. */

import { KNOB_END, LINE_PIXELS } from "../../../abi/vcs.ts";
import type { MachineDescription } from "../board.ts";
import type { Core } from "../core.ts";
import type { InputEvent } from "../events.ts";
import type { Fittings } from "../fittings.ts";
import type { Wiring } from "./console.ts";
import {
  AXIS_CONTROLS,
  BUTTON_CONTROLS,
  buttonsOf,
  kindOf,
  PADDLE_AXES,
  SWITCHES,
} from "./controls.ts";

export class Ports {
  /** Every name that an event may have, whatever is plugged in. */
  readonly controls: Pick<MachineDescription, "buttons" | "axes"> = {
    buttons: [...BUTTON_CONTROLS.keys(), "mouse-left"],
    axes: PADDLE_AXES,
  };
  readonly fittings: Fittings;

  constructor(
    private readonly core: Core,
    private readonly wiring: Wiring,
  ) {
    const [left, right] = wiring.controllers;
    this.fittings = {
      buttons: [...buttonsOf(kindOf(left), 0), ...buttonsOf(kindOf(right), 1), ...SWITCHES],
      followsPointer: wiring.controllers.includes("paddles"),
      wiring,
    };
  }

  apply(event: InputEvent): void {
    if (event.type === "axis") this.turn(event.name, event.value);
    else if (event.type === "pointer") this.turn(this.mousePaddle, event.x / (LINE_PIXELS - 1));
    else if (event.type === "button") {
      this.press(event.name === "mouse-left" ? `${this.mousePaddle}-fire` : event.name, event.down);
    }
  }

  /** The mouse is the first paddle that is plugged in. */
  private get mousePaddle(): string {
    return PADDLE_AXES[this.wiring.controllers.indexOf("paddles") * 2] ?? "";
  }

  private press(button: string, down: boolean): void {
    const control = BUTTON_CONTROLS.get(button);
    if (control !== undefined) this.core.exports.input(control, Number(down));
  }

  private turn(axis: string, position: number): void {
    const control = AXIS_CONTROLS.get(axis);
    const knob = Math.round(Math.min(Math.max(position, 0), 1) * KNOB_END);
    if (control !== undefined) this.core.exports.input(control, knob);
  }
}
