/** What the window as a whole tells the player: keys, pasting, focus, visibility and each repaint. */

import { effect, untracked } from "@preact/signals";
import { debugging, dialog, player, question, recording, view } from "./state.ts";

const { controls, emulator } = player;

export function listenToPage(): void {
  addEventListener("keydown", (event) => {
    if (isForMachine(event) && controls.keyDown(event)) event.preventDefault();
  });
  addEventListener("keyup", (event) => controls.keyUp(event), { capture: true });
  addEventListener("paste", (event) => {
    if (!isForMachine(event)) return;
    event.preventDefault();
    controls.type(event.clipboardData?.getData("text/plain") ?? "");
  });
  for (const gesture of ["pointerup", "click", "keydown"]) {
    addEventListener(gesture, () => emulator.speaker.wake(), { capture: true });
  }
  addEventListener("blur", () => controls.releaseAll());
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

/** Keys are the machine's while the screen has the focus, or nothing has. */
function isForMachine({ target, defaultPrevented }: Event): boolean {
  const onScreen = target === document.body || (target as Element).closest(".screen") !== null;
  return onScreen && !defaultPrevented && isInFront();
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
