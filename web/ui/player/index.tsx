import type { JSX } from "preact";
import { debugging, player, showsTouchPad } from "../state.ts";
import { ConsoleSwitches } from "./console-switches.tsx";
import { keepFocus } from "./keep-focus.ts";
import { keyButtons, TouchKeys } from "./key-buttons.tsx";
import { LazyDebugger } from "./lazy-debugger.tsx";
import { Screen } from "./screen.tsx";
import { TitleBar, Toolbar } from "./toolbars.tsx";
import { hasTouch, TouchPad } from "./touch-pad.tsx";

export function PlayerView(): JSX.Element {
  const withPad = showsTouchPad.value && !debugging.value;
  const withKeys = hasTouch && !!keyButtons.value && !withPad && !debugging.value;
  return (
    <main class={debugging.value ? "player debugging" : "player"}>
      <TitleBar />
      {/* Tab is the X16's, so Shift and Tab must lead to every button. The style sheet moves these last. */}
      <footer class="bar" onMouseDown={keepFocus}>
        <Switches />
        <Toolbar />
      </footer>
      <div class={withPad ? "stage with-pad" : withKeys ? "stage with-keys" : "stage"}>
        {debugging.value ? <LazyDebugger screen={<Screen />} /> : <Screen />}
        {withPad && <Pad />}
        {withKeys && <TouchKeys />}
      </div>
    </main>
  );
}

// These follow the machine's status, which changes too often to redraw the whole view for.

function Switches(): JSX.Element | undefined {
  const switches = player.emulator.status.value?.switches;
  return switches && <ConsoleSwitches controls={player.controls} switches={switches} />;
}

function Pad(): JSX.Element | undefined {
  const fittings = player.emulator.status.value?.fittings;
  const { touch } = player.definition.value!.controls;
  return fittings && <TouchPad controls={player.controls} fittings={fittings} touch={touch} />;
}
