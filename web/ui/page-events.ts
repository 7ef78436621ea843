/** What the window as a whole tells the player: keys, pasting, focus, visibility and each repaint. */

import { effect, untracked } from "@preact/signals";
import { connectedGamepads } from "../runtime/input/gamepads.ts";
import { attachKeyboard, isOnScreen } from "../runtime/input/keyboard.ts";
import { noticeGamepads, watchDevices } from "./help/device.ts";
import { watchFocus } from "./player/keep-focus.ts";
import { debugging, dialog, player, question, recording, view } from "./state.ts";

const SCROLLING_KEY = /^(Arrow.*|Space|Page.*|Home|End)$/;

const { controls, emulator } = player;

export function listenToPage(): void {
  attachKeyboard(controls, (event) => isOnScreen(event) && isInFront());
  if (window.top !== window) keepKeysInFrame();
  watchDevices();
  watchFocus();
  emulator.speaker.wakeOnGestures();
  addEventListener("beforeunload", (event) => player.hasUnstored && event.preventDefault());
  document.addEventListener("visibilitychange", standStillIfUnseen);
  effect(standStillIfUnseen);
  // Whoever steps through a program is asking what it drew on this very frame.
  effect(() => emulator.display.setExact(debugging.value && !!emulator.status.value?.paused));
  requestAnimationFrame(repaint);
}

function keepKeysInFrame(): void {
  // The player's buttons refuse the focus, so a click on one would leave the keys with the outer page.
  addEventListener("pointerdown", () => document.hasFocus() || focus(), { capture: true });
  // A key that the game has no use for would scroll that page.
  addEventListener("keydown", (event) => {
    if (isOnScreen(event) && SCROLLING_KEY.test(event.code) && !event.altKey && !event.metaKey)
      event.preventDefault();
  });
}

function isInFront(): boolean {
  return view.value === "player" && !dialog.value && !question.value;
}

function standStillIfUnseen(): void {
  const unseen = !isInFront() || document.hidden;
  if (unseen) untracked(() => controls.releaseAll());
  emulator.tell("setHidden", unseen);
  recording.value?.setPaused(unseen);
}

function repaint(): void {
  requestAnimationFrame(repaint);
  emulator.refresh();
  const pads = connectedGamepads();
  noticeGamepads(pads);
  if (isInFront()) controls.pollGamepads(pads);
}
