import type { MachineDescription } from "../../emulator/board.ts";
import { buttonsOf, SWITCHES } from "../../emulator/vcs/controls.ts";
import type { Status } from "../protocol.ts";
import type { Settings } from "../storage/settings.ts";
import { bindingsOf } from "./bindings.ts";
import type { ControlLayout } from "./controls.ts";

/** What a machine is played with, given what is plugged into it. */
export function layoutOf(
  { id: machine, buttons }: MachineDescription,
  { vcs }: Status,
  settings: Settings,
): ControlLayout {
  const bindings = bindingsOf(machine, settings[`${machine}Keys`]);
  if (!vcs) {
    const pads = buttons.filter((name) => /^joy[12]-(?!fire)/.test(name));
    return { machine, bindings, buttons: [...pads, "nmi"], hasKeyboard: true, hasMouse: true };
  }
  const [left, right] = vcs.wiring.controllers;
  return {
    machine,
    bindings,
    buttons: [...buttonsOf(left, 0), ...buttonsOf(right, 1), ...SWITCHES],
    hasKeyboard: false,
    hasMouse: left === "paddles" || right === "paddles",
  };
}
