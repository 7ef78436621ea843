import type { Controls } from "./controls.ts";

/** Passes on the window's keys and pastes, and lets go of everything when it loses the focus. */
export function attachKeyboard(controls: Controls, isForMachine: (event: Event) => boolean): void {
  addEventListener("keydown", (event) => {
    if (isForMachine(event) && controls.keyDown(event)) event.preventDefault();
  });
  addEventListener("keyup", (event) => controls.keyUp(event), { capture: true });
  addEventListener("paste", (event) => {
    if (!isForMachine(event)) return;
    event.preventDefault();
    controls.type(event.clipboardData?.getData("text/plain") ?? "");
  });
  addEventListener("blur", () => controls.releaseAll());
}

/** Keys are the machine's while the screen has the focus, or nothing has. */
export function isOnScreen({ target, defaultPrevented }: Event): boolean {
  const onScreen = target === document.body || (target as Element).closest(".screen") !== null;
  return onScreen && !defaultPrevented;
}
