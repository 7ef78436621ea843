/** Locks the mouse to the picture, for as long as the machine wants raw steps from it. */

import { computed, effect, signal } from "@preact/signals";

export class PointerLock {
  /** A browser refuses in a frame that is not allowed to lock, and for a moment after Escape. */
  private readonly state = signal<"free" | "locked" | "refused">("free");
  /** Whether the mouse should do nothing until a click. If that is refused, it works unlocked. */
  readonly isAwaited = computed(() => this.isWanted() && this.state.value === "free");

  constructor(
    private readonly element: HTMLElement,
    private readonly isWanted: () => boolean,
  ) {
    document.addEventListener("pointerlockchange", () => {
      this.state.value = this.isLocked ? "locked" : "free";
    });
    effect(() => {
      if (this.state.value === "locked" && !isWanted()) document.exitPointerLock();
    });
  }

  get isLocked(): boolean {
    return document.pointerLockElement === this.element;
  }

  /** For a click. Returns whether the lock is wanted. */
  request(): boolean {
    if (!this.isWanted()) return false;
    const lock = async (): Promise<void> => this.element.requestPointerLock();
    lock().catch(() => (this.state.value = "refused"));
    return true;
  }
}
