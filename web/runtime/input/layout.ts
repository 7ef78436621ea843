import type { MachineId } from "../../emulator/board.ts";
import type { Bindings } from "../../emulator/definition.ts";
import type { Fittings } from "../../emulator/fittings.ts";
import { MACHINES } from "../../emulator/machines.ts";
import type { Settings } from "../storage/settings.ts";
import { bindingsOf } from "./bindings.ts";

/** What the running machine can be played with. */
export interface ControlLayout {
  machine: MachineId;
  /** The buttons that keys can press now. */
  buttons: readonly string[];
  bindings: Bindings;
  /** Whether keys that are bound to nothing go to the machine as they are. */
  hasKeyboard: boolean;
  /** Whether the machine has been given a keyboard layout, so that the host's does not count. */
  hasKeymap: boolean;
  hasMouse: boolean;
  /** Whether the mouse stands for a ball, which has steps to report but no position. */
  countsMotion: boolean;
  /** Whether a click on the picture locks the pointer. */
  locksPointer: boolean;
  /** For each player in turn, the axis that turns their paddle, if they have one. */
  knobs: readonly (string | undefined)[];
}

/** What a machine is played with, given what is plugged into it. */
export function layoutOf(
  machine: MachineId,
  { buttons, followsPointer, countsMotion = false, knobs = [], hasKeymap = false }: Fittings,
  settings: Settings,
): ControlLayout {
  const { has } = MACHINES[machine];
  return {
    machine,
    bindings: bindingsOf(machine, settings[`${machine}Keys`], buttons),
    buttons,
    hasKeyboard: has.keyboard,
    hasKeymap,
    hasMouse: followsPointer,
    countsMotion,
    locksPointer: countsMotion || (settings.pointerLock && has.mouse),
    knobs,
  };
}
