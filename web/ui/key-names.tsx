/** Keys and actions, as people read them. */

import type { JSX } from "preact";
import { CHORD, isMac } from "../runtime/input/host-keys.ts";

const KEY_NAMES: Record<string, string> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Backquote: "`",
  Comma: ",",
  Period: ".",
};

const ACTION_NAMES: Record<string, string> = {
  pause: "Pause",
  rewind: "Rewind (hold)",
  "fast-forward": "Fast-forward (hold)",
  "save-state": "Save in slot 1",
  "load-state": "Load slot 1",
  reset: "Game reset",
  select: "Game select",
  bw: "Colour or B·W",
  difficulty1: "Left difficulty",
  difficulty2: "Right difficulty",
  nmi: "NMI button",
};

const PART_NAMES: Record<string, string> = {
  star: "*",
  hash: "#",
  fire2: "Fire 2",
  fire3: "Fire 3",
};

function modifierName(modifier: string): string {
  const own: Record<string, string> = isMac() ? { Alt: "Option", Meta: "⌘" } : { Control: "Ctrl" };
  return own[modifier] ?? modifier;
}

export function keyName(code: string): string {
  if (code.startsWith(CHORD))
    return `${modifierName("Control")}+Shift+${keyName(code.slice(CHORD.length))}`;
  const [, modifier, side] = /^(Control|Alt|Shift|Meta)(Left|Right)$/.exec(code) ?? [];
  if (modifier) return `${side} ${modifierName(modifier)}`;
  return KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, "").replace(/(?<=[a-z])(?=[A-Z\d])/g, " ");
}

/** The name of a button on its own controller: `joy1-fire` is "Fire". */
export function actionName(action: string): string {
  const part = action.slice(action.indexOf("-") + 1);
  return ACTION_NAMES[action] ?? PART_NAMES[part] ?? part[0].toUpperCase() + part.slice(1);
}

export function Keys({ codes }: { codes: readonly string[] }): JSX.Element {
  return (
    <span class="keys">
      {codes.map((code) => (
        <kbd key={code}>{keyName(code)}</kbd>
      ))}
    </span>
  );
}
