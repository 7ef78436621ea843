import type { JSX } from "preact";
import { BASIC_EXAMPLES, type BasicExample } from "../../emulator/files/built-in.ts";
import { BARE_X16 } from "../../runtime/program.ts";
import { goOn } from "../going-on.ts";
import { Icon } from "../icons.tsx";
import { attempt } from "../messages.tsx";
import { openBareX16, openGame } from "../opening.ts";
import { player } from "../state.ts";
import { useLoaded } from "../use-loaded.ts";

const ABOUT: Record<BasicExample, string> = {
  "basic-hello": "A first program",
  "basic-flower": "Draw with lines",
  "basic-tune": "Play a tune",
  "basic-snake": "A whole game",
};

export function Basic(): JSX.Element {
  const { autosave, preferences } = player;
  const [saves = []] = useLoaded(() => autosave.list(BARE_X16), autosave.saves.value);
  return (
    <section class="way basic">
      <div>
        <h2>Write your own in BASIC</h2>
        <p>
          Switch on an X16{preferences.rom && ` with your ${preferences.rom.name}`} and type{" "}
          <code>PRINT 2+2</code>, or start from an example. STOP or Ctrl+C stops a program,{" "}
          <code>LIST</code> shows it and <code>SAVE "NAME"</code> keeps it in this browser.
        </p>
        <div class="buttons">
          <button class="button primary" onClick={() => attempt(openBareX16())}>
            <Icon name="prompt" /> Start BASIC
          </button>
          {saves.length > 0 && (
            <button
              class="button"
              aria-label="Go on with BASIC"
              onClick={() => attempt(goOn(BARE_X16))}
            >
              Go on
            </button>
          )}
        </div>
      </div>
      <ul aria-label="Examples">
        {(Object.keys(ABOUT) as BasicExample[]).map((example) => (
          <li key={example}>
            <button class="recent-name" onClick={() => attempt(openGame(example))}>
              <span>{BASIC_EXAMPLES[example].name}</span>
              <small>{ABOUT[example]}</small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
