/**
 * A player's hands on a machine that can go back in time. Their input reaches it only in the
 * present, but where the controls are is always noted, for when play goes on from another instant.
 */

import type { InputEvent } from "../events.ts";
import type { Machine } from "../machine.ts";
import { definitionOf } from "../machines.ts";
import { InputQueue, type TimedInput } from "./input-queue.ts";

export class PlayerInput {
  private readonly queue = new InputQueue();
  /** Set when the machine's idea of what is held down comes from another time. */
  private heldIsStale = false;
  /** The buttons and keys that the player is holding, whatever the machine has been told. */
  private readonly held = new Set<string>();
  /** Whether the player has pressed Caps Lock an odd number of times. */
  private isCapsLocked = false;
  /** The latest event that put the pointer or each axis somewhere. */
  private readonly positions = new Map<string, InputEvent>();

  /** `isLive` says whether what happens next is new, and comes from neither a replay nor history. */
  constructor(
    private readonly machine: Machine,
    private readonly isLive: () => boolean,
  ) {}

  /** `phase` is how far through the coming frame the event came. */
  push(event: InputEvent, phase: number): void {
    if (this.isLive()) {
      this.refreshHeldControls();
      this.queue.push(event, phase);
    } else if ("down" in event) {
      // Its press may still be waiting, as that of Shift is when Shift+F10 has stepped back.
      this.forget();
    }
    this.note(event);
  }

  /** By itself, this is for input that has reached the machine another way, and is not to be undone. */
  note(event: InputEvent): void {
    if (event.type === "pointer") this.positions.set(event.type, event);
    if (event.type === "axis") this.positions.set(event.name, event);
    if (!("down" in event)) return;
    const control = event.type === "key" ? event.code : event.name;
    if (event.down) this.held.add(control);
    else this.held.delete(control);
    if (event.down && control === "CapsLock") this.isCapsLocked = !this.isCapsLocked;
  }

  /** The input for the coming frame. */
  take(): TimedInput[] {
    if (this.isLive()) this.refreshHeldControls();
    else this.forget();
    return this.queue.takeFrame();
  }

  /** For when the machine has come to another instant than the one that the input was meant for. */
  forget(): void {
    this.queue.clear();
    this.heldIsStale = true;
  }

  /** The controls would otherwise stay as they were at the instant that the machine went back to. */
  private refreshHeldControls(): void {
    if (!this.heldIsStale) return;
    this.heldIsStale = false;
    const { board, description, setup } = this.machine;
    for (const code of board.heldKeys ?? [])
      if (!this.held.has(code)) this.queue.push({ type: "key", code, down: false });
    if ((board.isCapsLocked ?? this.isCapsLocked) !== this.isCapsLocked)
      for (const down of [true, false]) this.queue.push({ type: "key", code: "CapsLock", down });
    for (const event of this.positions.values()) this.queue.push(event);
    for (const name of description.buttons) {
      if (definitionOf(setup).latchingSwitches.includes(name)) continue;
      const down = this.held.has(name);
      if (down || !board.isUnplugged?.(name)) this.queue.push({ type: "button", name, down });
    }
  }
}
