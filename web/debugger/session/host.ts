import type { InputEvent } from "../../emulator/events.ts";

/**
 * Whatever owns and paces the machine: the app's worker, or a loop in Node. While it is not
 * paused, it calls the session's `run` in place of the timeline's, and pauses on `Stop.Break`.
 */
export interface DebugHost {
  readonly paused: boolean;
  /** Ends by calling the session's `noticeChange`. */
  setPaused(paused: boolean): void;
  /** Applies the player's waiting input. The host does so before each frame that it asks for. */
  applyInput(): void;
  /** The console has sent this to the machine, in the player's place. */
  noticeInput(event: InputEvent): void;
  /** The machine has moved while it was paused, so whatever shows its state is out of date. */
  report(): void;
}
