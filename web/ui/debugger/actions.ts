/** What the toolbar's buttons and the keys do. */

import type { Move } from "../../debugger/session/moves.ts";
import type { IconName } from "../icons.tsx";
import { player } from "../state.ts";
import { paused, searching, tell } from "./link.ts";
import { cursor, disassemblies, picking, shownCode } from "./navigation.ts";

export interface Action {
  label: string;
  icon?: IconName;
  key?: string;
  run(): void;
}

function move(label: string, icon: IconName, name: Move, key?: string): Action {
  const run = (): void =>
    tell("move", name, disassemblies.value === 0, shownCode.value?.source?.file);
  return { label, icon, key, run };
}

export const CONTINUE: Action = {
  label: "Continue",
  icon: "play",
  key: "F5",
  run: () => player.emulator.tell("setPaused", !paused.value),
};

export const REVERSE = move("Reverse continue", "reverse", "reverse", "Shift+F5");

const RUN_TO_CURSOR: Action = {
  label: "Run to cursor",
  icon: "toCursor",
  key: "Ctrl+F10",
  run: () => cursor.value && tell("runTo", cursor.value),
};

export const STEPS: Action[] = [
  move("Step back", "stepBack", "back", "Shift+F10"),
  move("Step over", "stepOver", "over", "F10"),
  move("Step into", "stepInto", "into", "F11"),
  move("Step out", "stepOut", "out", "Shift+F11"),
  RUN_TO_CURSOR,
];

export const STRIDES: Record<string, [back: Action, forward: Action]> = {
  Line: [
    move("Back a scanline", "back", "backScanline"),
    move("Step a scanline", "next", "scanline"),
  ],
  Frame: [move("Back a frame", "back", "backFrame"), move("Step a frame", "next", "frame")],
};

export const PRESENT = move("Return to the present", "present", "present");

const TOGGLE_BREAKPOINT: Action = {
  label: "Toggle breakpoint",
  key: "F9",
  run: () => cursor.value && tell("toggleBreakpoint", cursor.value),
};

const KEYED = [CONTINUE, REVERSE, ...STEPS, TOGGLE_BREAKPOINT];

/** Listen in the capture phase: the player has uses of its own for some of these keys. */
export function handleKey(event: KeyboardEvent): void {
  if (event.altKey || event.metaKey || document.querySelector("dialog[open]")) return;
  const key = `${event.ctrlKey ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${event.key}`;
  const action = KEYED.find((candidate) => candidate.key === key);
  if (action) {
    event.preventDefault();
    action.run();
  } else if (key === "Escape" && (picking.value || searching.value)) {
    event.preventDefault();
    picking.value = false;
    if (searching.value) tell("cancel");
  }
}
