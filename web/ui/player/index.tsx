import type { JSX } from "preact";
import { debugging } from "../state.ts";
import { ConsoleSwitches, hasSwitches } from "./console-switches.tsx";
import { keepFocus } from "./keep-focus.ts";
import { keyButtons, TouchKeys } from "./key-buttons.tsx";
import { LazyDebugger } from "./lazy-debugger.tsx";
import { Screen } from "./screen.tsx";
import { TitleBar, Toolbar } from "./toolbars.tsx";
import { hasTouch, showsTouchPad, TouchPad } from "./touch-pad.tsx";

export function PlayerView(): JSX.Element {
  const withPad = showsTouchPad.value && !debugging.value;
  const withKeys = hasTouch && !!keyButtons.value && !withPad && !debugging.value;
  return (
    <main class={debugging.value ? "player debugging" : "player"}>
      <TitleBar />
      {/* Tab is the X16's, so Shift and Tab must lead to every button. The style sheet moves these last. */}
      <footer class="bar" onMouseDown={keepFocus}>
        {hasSwitches.value && <ConsoleSwitches />}
        <Toolbar />
      </footer>
      <div class={withPad ? "stage with-pad" : withKeys ? "stage with-keys" : "stage"}>
        {debugging.value ? <LazyDebugger screen={<Screen />} /> : <Screen />}
        {withPad && <TouchPad />}
        {withKeys && <TouchKeys />}
      </div>
    </main>
  );
}
