/** A console's switches stay where they were put while it is switched off and on. */

import type { Machine } from "../machine.ts";
import { definitionOf } from "../machines.ts";
import type { SwitchName } from "../vcs/controls.ts";

/** Those that spring back, such as Reset, are passed over. */
export function setSwitches(
  machine: Machine,
  positions: Partial<Record<SwitchName, boolean>> = {},
): void {
  for (const name of definitionOf(machine.setup).latchingSwitches as SwitchName[]) {
    const down = positions[name];
    if (down !== undefined && down !== machine.board.switches![name])
      machine.send({ type: "button", name, down });
  }
}
