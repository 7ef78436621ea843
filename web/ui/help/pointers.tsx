/** What leads a new player to Help and into the game. Both lie in the title bar, so they hide nothing. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../icons.tsx";
import { debugging, dialog, player } from "../state.ts";
import { Spelled } from "./controls.tsx";
import { deviceInHand } from "./device.ts";
import { spell } from "./wording.ts";

/** The id of the running program, if it has a help of its own and was never played before. */
const newProgram = signal<string | undefined>(undefined);

/** The ids of the programs whose Help has been opened on this visit. */
const helped = signal<readonly string[]>([]);

async function noticeNewProgram(): Promise<void> {
  const program = player.program.value;
  const isNew = program?.help && (await player.autosave.listEarlier()).length === 0;
  if (program === player.program.value) newProgram.value = isNew ? program.id : undefined;
}

export function HelpButton(): JSX.Element {
  const id = player.program.value?.id;
  // Help is there all the same if the saves cannot be listed.
  useEffect(() => void noticeNewProgram().catch(() => {}), [id]);
  const beckons = id === newProgram.value && !helped.value.includes(id!) && !debugging.value;
  function open(): void {
    helped.value = [...helped.value, id!];
    dialog.value = "help";
  }
  return (
    <button
      class={beckons ? "button help beckons" : "button help"}
      title="Help"
      aria-label="Help"
      onClick={open}
    >
      <Icon name="help" /> <span>Help</span>
    </button>
  );
}

export function StartHint(): JSX.Element | null {
  const [program, layout] = [player.program.value, player.layout.value];
  const [start, tried] = [program?.help?.start, player.buttonsTried.value];
  const isDue = start && tried && !start.buttons.some((button) => tried.includes(button));
  if (!isDue || !layout || program!.id !== newProgram.value) return null;
  return (
    <span class="start-hint">
      <Spelled pieces={spell(start.how, deviceInHand.value, layout)} />
    </span>
  );
}
