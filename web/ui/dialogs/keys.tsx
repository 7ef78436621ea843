import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Bindings } from "../../emulator/definition.ts";
import { bindingsOf, COMMANDS, isCommand, isHeld, rebind } from "../../runtime/input/bindings.ts";
import { CHORD, isModifier, isOnlyTapped, obstacleTo } from "../../runtime/input/host-keys.ts";
import { buttonName, controllerWith, otherWaysToPlay } from "../controllers.ts";
import { keyName, Keys } from "../key-names.tsx";
import { brokenChords, clashes, loss, refusal } from "../key-notices.ts";
import { attempt } from "../messages.tsx";
import { player } from "../state.ts";

const DEVICES: Record<string, string> = { joy: "Player", keypad: "Keypad", paddle: "Paddle" };

/** What has just been done or refused. `before` are the user's changes as Undo would put them back. */
interface Notice {
  text: string;
  before?: Bindings;
}

function headingOf(action: string): string {
  const [, device, number] = /^([a-z]+)(\d)-/.exec(action) ?? [];
  if (device) return `${DEVICES[device]} ${number}`;
  return isCommand(action) ? "beam65" : "Console";
}

export function KeyBindings(): JSX.Element {
  const waiting = useSignal<string | undefined>(undefined);
  const notice = useSignal<Notice | undefined>(undefined);
  /** A modifier is chosen when it comes up, since it may be the start of a chord or of AltGr. */
  const modifier = useRef<string | undefined>(undefined);
  /** Where the focus goes when Undo has gone. */
  const lastUsed = useRef<HTMLElement>(null);
  const layout = player.layout.value!;
  const { machine, buttons, bindings, hasKeyboard } = layout;
  const { fittings } = player.emulator.status.value!;
  const { preferences } = player;
  const setting = `${machine}Keys` as const;
  const changes = preferences.settings.value[setting];
  // A player's fire works their paddle, so the paddle's own button is listed only if it has a key.
  const isListed = (button: string): boolean => !button.startsWith("paddle") || button in bindings;
  const actions = [...COMMANDS, ...buttons.filter(isListed)];
  const keysOf = (action: string): readonly string[] => bindings[action] ?? [];

  function fullName(action: string): string {
    const name = buttonName(action, fittings).replace(" (hold)", "");
    return /\d-/.test(action) ? `${headingOf(action)} ${name}` : name;
  }
  function store(next: Bindings, told: Notice): void {
    waiting.value = undefined;
    notice.value = told;
    attempt(preferences.change({ [setting]: next }));
  }
  function choose(action: string, key: string): void {
    const obstacle = obstacleTo(key, isHeld(action, machine));
    if (obstacle) {
      notice.value = { text: `${refusal(key, obstacle)} Press another.` };
      return;
    }
    const next = rebind(machine, changes, action, key, actions);
    const after = bindingsOf(machine, next, buttons);
    const losses = actions
      .filter((other) => other !== action && keysOf(other).includes(key))
      .map((other) => loss(key, fullName(other), after[other] ?? []));
    const wasTyped =
      hasKeyboard && !key.startsWith(CHORD) && !Object.values(bindings).flat().includes(key);
    const sentences = [`${fullName(action)} is on ${keyName(key)}.`, ...losses];
    if (wasTyped) sentences.push("The X16’s keyboard no longer gets that key.");
    store(next, { text: sentences.join(" "), before: changes });
  }
  function undo(before: Bindings): void {
    lastUsed.current?.focus();
    store(before, { text: "The keys are as they were." });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const action = waiting.value;
    if (action === undefined) return;
    const { code, ctrlKey, shiftKey, repeat } = event;
    event.preventDefault();
    // The Enter that chose the action may still be down.
    if (repeat) return;
    // Firefox presses a button when Space comes up, even if its going down was prevented.
    addEventListener("keyup", (release) => release.preventDefault(), { once: true });
    modifier.current = isModifier(code) ? code : undefined;
    if (code === "Escape") waiting.value = undefined;
    else if (code === "Delete")
      store(
        { ...changes, [action]: [] },
        { text: `${fullName(action)} has no key.`, before: changes },
      );
    else if (!modifier.current) choose(action, ctrlKey && shiftKey ? CHORD + code : code);
  }
  function onKeyUp({ code }: KeyboardEvent): void {
    // Of these, a keyup may be all that there is to hear.
    const isWholePress = isOnlyTapped(code) || code === "PrintScreen";
    const key = isWholePress ? code : modifier.current;
    modifier.current = undefined;
    if (waiting.value !== undefined && key) choose(waiting.value, key);
  }

  function keysShown(action: string): JSX.Element {
    if (waiting.value === action) return <em>Press a key</em>;
    if (keysOf(action).length > 0) return <Keys codes={keysOf(action)} />;
    return <span class={action in bindings ? "no-key lost" : "no-key"}>No key</span>;
  }
  const row = (action: string): JSX.Element => (
    <button
      key={action}
      class="binding"
      onClick={({ currentTarget }) => {
        (lastUsed.current = currentTarget).focus();
        modifier.current = undefined;
        waiting.value = action;
      }}
      onBlur={() => (waiting.value = undefined)}
    >
      {buttonName(action, fittings)}
      {keysShown(action)}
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
  // Earlier releases let any key be chosen.
  const useless = actions.flatMap((action) =>
    keysOf(action).flatMap((key) => {
      const obstacle = obstacleTo(key, isHeld(action, machine));
      return obstacle && obstacle !== "browser"
        ? `${fullName(action)}: ${refusal(key, obstacle)}`
        : [];
    }),
  );
  const used = actions.flatMap(keysOf);
  const warnings = [...useless, ...clashes(used), ...brokenChords(used)];
  const { text, before } = notice.value ?? {};
  return (
    <>
      <p class="hint">
        Choose an action, then press its new key, alone or with Ctrl and Shift. Delete clears it.
        {hasKeyboard && " Every key that is not listed goes to the X16’s keyboard."}{" "}
        {otherWaysToPlay(layout)}
      </p>
      <div class="bindings" {...{ onKeyDown, onKeyUp }}>
        {[...new Set(actions.map(headingOf))].map(section)}
      </div>
      <div class="key-notices">
        <div role="status">
          {text && <p>{text}</p>}
          {warnings.map((warning) => (
            <p key={warning} class="warning">
              {warning}
            </p>
          ))}
        </div>
        {before && (
          <button class="button" onClick={() => undo(before)}>
            Undo
          </button>
        )}
        <button
          class="button"
          onClick={({ currentTarget }) => {
            lastUsed.current = currentTarget;
            const isChanged = Object.keys(changes).length > 0;
            if (isChanged) store({}, { text: "The keys are the defaults again.", before: changes });
          }}
        >
          Restore the defaults
        </button>
      </div>
    </>
  );
}
