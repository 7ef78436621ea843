/** What the window as a whole tells the player: keys, pasting, focus, visibility and each repaint. */

import { effect, untracked } from "@preact/signals";
import { attachKeyboard, isOnScreen } from "../runtime/input/keyboard.ts";
import { debugging, dialog, player, question, recording, view } from "./state.ts";

const { controls, emulator } = player;

export function listenToPage(): void {
  attachKeyboard(controls, (event) => isOnScreen(event) && isInFront());
  emulator.speaker.wakeOnGestures();
  addEventListener("beforeunload", (event) => player.hasUnstored && event.preventDefault());
  document.addEventListener("visibilitychange", standStillIfUnseen);
  effect(standStillIfUnseen);
  // Whoever steps through a program is asking what it drew on this very frame.
  effect(() => emulator.display.setExact(debugging.value && !!emulator.status.value?.paused));
  requestAnimationFrame(repaint);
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
  if (isInFront()) controls.pollGamepads();
}
