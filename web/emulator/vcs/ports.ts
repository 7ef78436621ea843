/** Passes a player's events to the console's switches and whatever is plugged into its ports. */

import { Control, KNOB_END, LINE_PIXELS, STEP_PARTS } from "../../../abi/vcs.ts";
import type { MachineDescription } from "../board.ts";
import type { Core } from "../core.ts";
import type { InputEvent } from "../events.ts";
import type { Fittings } from "../fittings.ts";
import type { Wiring } from "./console.ts";
import {
  axisControls,
  buttonControls,
  knobControl,
  mousePaddle,
  mousePort,
} from "./control-numbers.ts";
import { paddlesIn, PLAYER_AXES } from "./controls.ts";

/** A trackball's steps are coarser than a mouse's. */
const TRACKBALL_STEPS_PER_PIXEL = 0.5;
/** Beyond any picture, and within the core's fields. */
const FARTHEST = 0x7fff;

function clamp(value: number, least: number, most: number): number {
  return Math.round(Math.min(Math.max(value, least), most));
}

export class Ports {
  /** Every name that an event may have, whatever is plugged in. */
  readonly controls: Pick<MachineDescription, "buttons" | "axes">;
  readonly fittings: Fittings;
  private readonly buttons: ReadonlyMap<string, number[]>;
  private readonly axes: ReadonlyMap<string, number | undefined>;

  constructor(
    private readonly core: Core,
    private readonly wiring: Wiring,
  ) {
    this.buttons = buttonControls(wiring);
    this.axes = axisControls(wiring);
    this.controls = { buttons: [...this.buttons.keys()], axes: [...this.axes.keys()] };
    const countsMotion = mousePort(wiring) !== undefined;
    this.fittings = {
      buttons: this.controls.buttons.filter((name) => this.isOffered(name)),
      followsPointer: countsMotion || mousePaddle(wiring) !== undefined,
      countsMotion,
      knobs: PLAYER_AXES.map((axis) => (this.axes.get(axis) === undefined ? undefined : axis)),
      wiring,
    };
  }

  apply(event: InputEvent): void {
    if (event.type === "button") {
      for (const control of this.buttons.get(event.name) ?? [])
        this.core.exports.input(control, Number(event.down));
    } else if (event.type === "axis") {
      this.turn(this.axes.get(event.name), event.value);
    } else if (event.type === "pointer") {
      this.turn(knobControl(mousePaddle(this.wiring)), event.x / (LINE_PIXELS - 1));
      this.roll(Control.Pointers, [event.x, event.y], 0);
    } else if (event.type === "motion") {
      const isTrackball = this.wiring.controllers[mousePort(this.wiring) ?? 0] === "trackball";
      const parts = STEP_PARTS * (isTrackball ? TRACKBALL_STEPS_PER_PIXEL : 1);
      this.roll(Control.Motions, [event.dx * parts, event.dy * parts], -FARTHEST);
    }
  }

  /** Whether a key may be given to a button. */
  private isOffered(button: string): boolean {
    const paddle = /^paddle(\d)/.exec(button)?.[1];
    if (paddle) return paddlesIn(this.wiring.controllers).includes(Number(paddle));
    return !button.startsWith("mouse") && this.buttons.get(button)!.length > 0;
  }

  private turn(control: number | undefined, position: number): void {
    if (control !== undefined)
      this.core.exports.input(control, clamp(position * KNOB_END, 0, KNOB_END));
  }

  /** A port has two rollers, across and down. */
  private roll(firstControl: number, values: [number, number], least: number): void {
    const port = mousePort(this.wiring);
    if (port === undefined) return;
    values.forEach((value, axis) =>
      this.core.exports.input(firstControl + port * 2 + axis, clamp(value, least, FARTHEST)),
    );
  }
}
