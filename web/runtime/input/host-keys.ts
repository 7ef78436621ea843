/** What browsers and systems make of the host's keys, before beam65 has a say. */

/** A binding may be of this and a code. A machine's keyboard never gets such a chord. */
export const CHORD = "Control+Shift+";

export const CONTROLS: readonly string[] = ["ControlLeft", "ControlRight"];
export const ALTS: readonly string[] = ["AltLeft", "AltRight"];
export const SHIFTS: readonly string[] = ["ShiftLeft", "ShiftRight"];

/** For full screen and the developer's tools. */
export const BROWSER_KEYS: readonly string[] = ["F11", "F12"];

/** With Ctrl these close, open or change tabs and windows, and a page cannot prevent it. */
const KEPT_WITH_CONTROL = ["KeyW", "KeyT", "KeyN", "KeyQ", "Tab", "PageUp", "PageDown", "F4"];
/** With Shift too, Firefox keeps P for a private window. */
const KEPT_IN_CHORD = [...KEPT_WITH_CONTROL, "KeyP"];
const KEPT_WITH_ALT = ["Tab", "F4"];
/** A Mac's browser has its shortcuts on Command, but Mission Control takes these. */
const MAC_KEPT_WITH_CONTROL = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Tab"];

/** An iPad counts, since its keyboards behave as a Mac's do. */
export function isMac(): boolean {
  return /Mac/.test(navigator.platform + navigator.userAgent);
}

export function isModifier(code: string): boolean {
  return [CONTROLS, ALTS, SHIFTS].some((pair) => pair.includes(code));
}

/**
 * A Mac reports only that Caps Lock has changed: by a keydown when it goes on, and when it goes
 * off by a keyup, or in Firefox by another keydown. Each of these events is a whole tap.
 */
export function isOnlyTapped(code: string): boolean {
  return code === "CapsLock" && isMac();
}

/** The keys that the browser or the system keeps while `modifier` is down. */
export function keptWith(modifier: string): readonly string[] {
  if (CONTROLS.includes(modifier)) return isMac() ? MAC_KEPT_WITH_CONTROL : KEPT_WITH_CONTROL;
  return ALTS.includes(modifier) && !isMac() ? KEPT_WITH_ALT : [];
}

export type Obstacle = "unknown" | "system" | "browser" | "cannot be held";

/** Why a key or a chord is of no use for an action, if it is not. */
export function obstacleTo(key: string, isHeld: boolean): Obstacle | undefined {
  const code = key.replace(CHORD, "");
  if (["", "Unidentified", "Fn"].includes(code)) return "unknown";
  if (/^(Meta|OS|PrintScreen)/.test(code)) return "system";
  if (BROWSER_KEYS.includes(code)) return "browser";
  if (key !== code && KEPT_IN_CHORD.includes(code)) return "browser";
  return isHeld && isOnlyTapped(code) ? "cannot be held" : undefined;
}
