/**
 * Holds the player's input until the machine reaches the moment at which it came.
 *
 * A frame is made all at once, at the end of the real time that it stands for. A press or a release
 * keeps its place within that time, since some games take their random numbers from it. A movement
 * counts from the frame's start, so that a pointer lags as little as it can.
 *
 * Most programs look at their controls once a frame, at a point that may vary. A quick tap, or one
 * from a busy page, could fall between two looks. So a control stays as it is until one frame has
 * had it from start to end, and whatever waits for that comes at the start of the next.
 * Pointer moves that arrive together are merged, so that none of them waits.
 */

import type { InputEvent } from "../events.ts";

export interface TimedInput {
  event: InputEvent;
  /** How far through its frame the event comes, from 0 to 1. */
  phase: number;
}

export class InputQueue {
  private readonly waiting: TimedInput[] = [];
  /** The controls that changed after the last frame had begun. */
  private changedLate: string[] = [];

  push(event: InputEvent, phase: number = 0): void {
    const last = this.waiting.at(-1);
    const merged = merge(last?.event, event);
    if (merged) last!.event = merged;
    else this.waiting.push({ event, phase: "down" in event ? phase : 0 });
  }

  clear(): void {
    this.waiting.length = 0;
  }

  /** Takes out the events for the coming frame, in order. */
  takeFrame(): TimedInput[] {
    const taken: TimedInput[] = [];
    const changed = new Set(this.changedLate);
    for (const { event, phase: came } of this.waiting) {
      const control = controlOf(event);
      if (changed.has(control)) break;
      if ("down" in event) changed.add(control);
      taken.push({ event, phase: Math.max(came, taken.at(-1)?.phase ?? 0) });
    }
    this.waiting.splice(0, taken.length);
    for (const overdue of this.waiting) overdue.phase = 0;
    this.changedLate = taken.flatMap(({ event, phase }) =>
      "down" in event && phase > 0 ? controlOf(event) : [],
    );
    return taken;
  }
}

/** The mouse counts as one control: a click must be seen before the pointer moves on. */
function controlOf(event: InputEvent): string {
  if (event.type === "key") return event.code;
  if (event.type === "button") return event.name.startsWith("mouse-") ? "mouse" : event.name;
  return event.type === "pointer" ? "mouse" : event.type;
}

function merge(last: InputEvent | undefined, next: InputEvent): InputEvent | undefined {
  if (last?.type === "pointer" && next.type === "pointer") return next;
  if (last?.type === "axis" && next.type === "axis" && last.name === next.name) return next;
  if (last?.type === "motion" && next.type === "motion") {
    return { type: "motion", dx: last.dx + next.dx, dy: last.dy + next.dy };
  }
  return undefined;
}
