import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Bindings } from "../../emulator/definition.ts";
import { COMMANDS, isCommand, rebind } from "../../runtime/input/bindings.ts";
import { buttonName, controllerWith, otherWaysToPlay } from "../controllers.ts";
import { Keys } from "../key-names.tsx";
import { attempt } from "../messages.tsx";
import { player } from "../state.ts";

const DEVICES: Record<string, string> = { joy: "Player", keypad: "Keypad", paddle: "Paddle" };

function headingOf(action: string): string {
  const [, device, number] = /^([a-z]+)(\d)-/.exec(action) ?? [];
  if (device) return `${DEVICES[device]} ${number}`;
  return isCommand(action) ? "beam65" : "Console";
}

export function KeyBindings(): JSX.Element {
  const waiting = useSignal<string | undefined>(undefined);
  const layout = player.layout.value!;
  const { machine, buttons, bindings, hasKeyboard } = layout;
  const { fittings } = player.emulator.status.value!;
  const { preferences } = player;
  const setting = `${machine}Keys` as const;
  // A player's fire works their paddle, so the paddle's own button is listed only if it has a key.
  const isListed = (button: string): boolean => !button.startsWith("paddle") || button in bindings;
  const actions = [...COMMANDS, ...buttons.filter(isListed)];
  const store = (changes: Bindings): void => attempt(preferences.change({ [setting]: changes }));

  function onKeyDown(event: KeyboardEvent): void {
    const action = waiting.value;
    if (action === undefined) return;
    event.preventDefault();
    waiting.value = undefined;
    // Firefox presses a button when Space comes up, even if its going down was prevented.
    addEventListener("keyup", (release) => release.preventDefault(), { once: true });
    const changes = preferences.settings.value[setting];
    if (event.code === "Delete") store({ ...changes, [action]: [] });
    else if (event.code !== "Escape") store(rebind(machine, changes, action, event.code, actions));
  }
  const row = (action: string): JSX.Element => (
    <button
      key={action}
      class="binding"
      onClick={({ currentTarget }) => {
        currentTarget.focus();
        waiting.value = action;
      }}
      onBlur={() => (waiting.value = undefined)}
    >
      {buttonName(action, fittings)}
      {waiting.value === action ? <em>Press a key</em> : <Keys codes={bindings[action] ?? []} />}
    </button>
  );
  function section(heading: string): JSX.Element {
    const listed = actions.filter((action) => headingOf(action) === heading);
    const controller = controllerWith(listed[0], fittings);
    return (
      <section key={heading} aria-label={heading}>
        <h3>{controller ? `${heading} · ${controller}` : heading}</h3>
        {listed.map(row)}
      </section>
    );
  }
  return (
    <>
      <p class="hint">
        Choose an action, then press its new key. Delete clears it.
        {hasKeyboard && " Every key that is not listed goes to the X16’s keyboard."}{" "}
        {otherWaysToPlay(layout)}
      </p>
      <div class="bindings" onKeyDown={onKeyDown}>
        {[...new Set(actions.map(headingOf))].map(section)}
      </div>
      <div class="buttons">
        <button class="button" onClick={() => store({})}>
          Restore the defaults
        </button>
      </div>
    </>
  );
}
