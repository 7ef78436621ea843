import type { Controls } from "./controls.ts";
import { isOnlyTapped } from "./host-keys.ts";

/** Passes on the window's keys and pastes, and lets go of everything when it loses the focus. */
export function attachKeyboard(controls: Controls, isForMachine: (event: Event) => boolean): void {
  function onKeyDown(event: KeyboardEvent): void {
    if (isForMachine(event) && controls.keyDown(event)) event.preventDefault();
  }
  function onKeyUp(event: KeyboardEvent): void {
    if (isOnlyTapped(event.code)) onKeyDown(event);
    else if (controls.keyUp(event)) event.preventDefault();
  }
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", onKeyUp, { capture: true });
  addEventListener("paste", (event) => {
    if (!isForMachine(event)) return;
    event.preventDefault();
    controls.type(event.clipboardData?.getData("text/plain") ?? "");
  });
  addEventListener("blur", () => controls.releaseAll());
  // No page can prevent Ctrl+W, but it can have the browser ask first.
  addEventListener("beforeunload", (event) => controls.playsWithControl && event.preventDefault());
}

/** Keys are the machine's while the screen has the focus, or nothing has, unless they press a button there. */
export function isOnScreen(event: Event): boolean {
  const target = event.target as Element;
  const { key } = event as KeyboardEvent;
  if (event.defaultPrevented) return false;
  // A key can hand the focus to the screen on its way here.
  if (target === document.body || document.activeElement?.matches(".screen")) return true;
  const pressesButton = target.matches("button") && (key === " " || key === "Enter");
  return target.closest(".screen") !== null && !pressesButton;
}
