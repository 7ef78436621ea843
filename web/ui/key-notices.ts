/** What the Keys dialog says about a key that has been chosen. */

import { CHORD, CONTROLS, keptWith, type Obstacle, SHIFTS } from "../runtime/input/host-keys.ts";
import { keyName } from "./key-names.tsx";

const REASONS: Record<Obstacle, string> = {
  unknown: "the browser does not say which key it is",
  system: "the system keeps it",
  browser: "the browser keeps it",
  "cannot be held": "a Mac does not tell when it is let go",
};

const list = new Intl.ListFormat("en-GB", { type: "disjunction" });

export function refusal(key: string, obstacle: Obstacle): string {
  return `${obstacle === "unknown" ? "That key" : keyName(key)} cannot be used: ${REASONS[obstacle]}.`;
}

/** For an action that `key` has been taken from, and that is `left` with these. */
export function loss(key: string, action: string, left: readonly string[]): string {
  return `${keyName(key)} was taken from ${action}, which now has ${namesOf(left) || "no key"}.`;
}

/** Warns of each modifier among `keys` that makes a shortcut with another of them. */
export function clashes(keys: readonly string[]): string[] {
  return [...new Set(keys)].flatMap((modifier) => {
    const kept = keptWith(modifier).filter((key) => keys.includes(key));
    if (kept.length === 0) return [];
    const warning = `While ${keyName(modifier)} is held, the browser or the system takes ${namesOf(kept)} as a shortcut.`;
    return kept.includes("KeyW")
      ? `${warning} You are asked before Ctrl+W closes the tab.`
      : warning;
  });
}

/** Warns of each Ctrl or Shift among `keys`, if any of them is a chord. */
export function brokenChords(keys: readonly string[]): string[] {
  const chord = keys.find((key) => key.startsWith(CHORD));
  if (chord === undefined) return [];
  return [...CONTROLS, ...SHIFTS]
    .filter((modifier) => keys.includes(modifier))
    .map(
      (modifier) =>
        `${keyName(modifier)} has an action, so it does not count in chords such as ${keyName(chord)}.`,
    );
}

function namesOf(keys: readonly string[]): string {
  return list.format(keys.map(keyName));
}
