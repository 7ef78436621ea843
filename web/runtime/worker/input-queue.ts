/**
 * Holds the player's input until the start of a frame.
 *
 * Programs look at their controls once a frame. A press and its release that arrive together, from
 * a quick tap or a busy page, would never be seen, so they are given a frame each. Pointer moves
 * that arrive together are merged, so that none of them waits.
 */

import type { InputEvent } from "../../emulator/events.ts";

export class InputQueue {
  private readonly events: InputEvent[] = [];

  push(event: InputEvent): void {
    const merged = merge(this.events.at(-1), event);
    if (merged) this.events[this.events.length - 1] = merged;
    else this.events.push(event);
  }

  clear(): void {
    this.events.length = 0;
  }

  /** Takes out the events for the coming frame. */
  takeFrame(): InputEvent[] {
    const changed = new Set<string>();
    let count = 0;
    for (const event of this.events) {
      const control = controlOf(event);
      if (control !== undefined && changed.has(control)) break;
      if (control !== undefined && event.type !== "pointer") changed.add(control);
      count++;
    }
    return this.events.splice(0, count);
  }
}

/** The mouse counts as one control: a click must be seen before the pointer moves on. */
function controlOf(event: InputEvent): string | undefined {
  if (event.type === "key") return event.code;
  if (event.type === "button") return event.name.startsWith("mouse-") ? "mouse" : event.name;
  return event.type === "pointer" ? "mouse" : undefined;
}

function merge(last: InputEvent | undefined, next: InputEvent): InputEvent | undefined {
  if (last?.type === "pointer" && next.type === "pointer") return next;
  if (last?.type === "axis" && next.type === "axis" && last.name === next.name) return next;
  if (last?.type === "motion" && next.type === "motion") {
    return { type: "motion", dx: last.dx + next.dx, dy: last.dy + next.dy };
  }
  return undefined;
}
