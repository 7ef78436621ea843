import type { MachineId } from "../../emulator/board.ts";
import type { Fittings } from "../../emulator/fittings.ts";
import { MACHINES } from "../../emulator/machines.ts";
import type { Settings } from "../storage/settings.ts";
import { bindingsOf } from "./bindings.ts";
import type { ControlLayout } from "./controls.ts";

/** What a machine is played with, given what is plugged into it. */
export function layoutOf(
  machine: MachineId,
  { buttons, followsPointer }: Fittings,
  settings: Settings,
): ControlLayout {
  return {
    machine,
    bindings: bindingsOf(machine, settings[`${machine}Keys`]),
    buttons,
    hasKeyboard: MACHINES[machine].has.keyboard,
    hasMouse: followsPointer,
  };
}
