/** Buttons for those of the machine's keys that the user's own keyboard may lack. */

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import type { KeyButton } from "../../emulator/definition.ts";
import { actionOfKey } from "../../runtime/input/bindings.ts";
import { player, typedInto } from "../state.ts";
import { HoldButton } from "./hold-button.tsx";
import { keepFocus } from "./keep-focus.ts";
import { hasTouch } from "./touch-pad.tsx";

/** BASIC has them from the start. Machine code may have no use for them, so it waits for the user to type. */
export const keyButtons = computed(() => {
  const [definition, program] = [player.definition.value, player.program.value];
  if (!definition || !program) return undefined;
  const areWanted = typedInto.value === program.id || !definition.entryOf(program.setup);
  return areWanted ? definition.controls.keyButtons : undefined;
});

export function TouchKeys(): JSX.Element {
  const { stop, onTouch } = keyButtons.value!;
  return (
    <div class="touch-keys" onMouseDown={keepFocus}>
      {[stop, ...onTouch].map((button) => (
        <Key key={button.code} {...button} />
      ))}
    </div>
  );
}

/** For the toolbar. A touch screen has it among the other keys. */
export function StopKey(): JSX.Element | null {
  const buttons = keyButtons.value;
  return buttons && !hasTouch ? <Key {...buttons.stop} /> : null;
}

function Key({ code, legend, label }: KeyButton): JSX.Element {
  return (
    <HoldButton
      controls={player.controls}
      action={actionOfKey(code)}
      label={label}
      class={`button key ${code}`}
    >
      {legend}
    </HoldButton>
  );
}
