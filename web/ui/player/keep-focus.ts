/** Who has the keys. The pointer leaves them with the machine, and Tab takes them round the page. */

/** Controls that are used in passing, while a game is played. A debugger's panels keep their keys. */
const AROUND_SCREEN = ".bar, .messages, .loading, .screen, .pad-side, .touch-keys, .hands-back";
const NAVIGATING_KEYS = ["Tab", "Shift", "Enter"];

let usesPointer = false;

export function focusScreen(): void {
  document.querySelector<HTMLElement>(".screen")?.focus({ preventScroll: true });
}

/** For `mousedown`: a button takes no focus, so the keys that are held stay down. */
export function keepFocus(event: MouseEvent): void {
  if ((event.target as Element).closest("button")) event.preventDefault();
}

/** Gives the keys to the machine, unless the user is making their way round by keyboard. */
function handKeysBack(): void {
  // A phone would put its keyboard away.
  if (usesPointer && !document.activeElement?.matches(".unseen")) focusScreen();
}

/**
 * Hands the keys back whenever the pointer has used a control, wherever they were: in a panel, say,
 * or in the page around a frame. It does so before the control acts, which may want them itself.
 */
export function watchFocus(): void {
  const capture = { capture: true };
  function onUse({ target }: Event): void {
    if ((target as Element).closest(AROUND_SCREEN)) handKeysBack();
  }
  addEventListener("pointerdown", () => (usesPointer = true), capture);
  addEventListener("keydown", ({ repeat }) => (usesPointer &&= repeat), capture);
  // A list is open after its click, and a finger that drags a slider makes none.
  addEventListener("click", (event) => event.detail > 0 && !isList(event) && onUse(event), capture);
  addEventListener("change", onUse, capture);
}

function isList({ target }: Event): boolean {
  return (target as Element).closest("select") !== null;
}

/**
 * For a dialog that has closed. Someone who came by keyboard is back at the `opener` and can go on
 * from there. But the game is running again, so any key that does not navigate is meant for it.
 */
export function focusAfterDialog(opener: HTMLElement | null): void {
  if (document.querySelector("dialog[open]")) return;
  if (!opener?.isConnected || opener === document.body) return focusScreen();
  opener.focus({ preventScroll: true });
  if (!opener.matches("button") || !opener.closest(AROUND_SCREEN)) return;
  const left = new AbortController();
  const { signal } = left;
  opener.addEventListener("blur", () => left.abort(), { signal });
  opener.addEventListener("keydown", ({ key }) => NAVIGATING_KEYS.includes(key) || focusScreen(), {
    signal,
  });
  handKeysBack();
}
