import type { FinishedCommand } from "../../web/emulator/board.ts";
import type { Machine } from "../../web/emulator/machine.ts";

/** Far longer than a drive takes over a byte, or the keyboard over the keys of a script. */
const PATIENCE_FRAMES = 60;

/** Notices that BASIC has come back to READY, or waits in an INPUT, with nothing left to type. */
export class PromptWatch {
  private wasWaiting = false;
  private wait: { since?: number; frames: number } = { frames: 0 };

  constructor(private readonly machine: Machine) {}

  /** Whether the program can go no further until a line is typed. */
  get wantsLine(): boolean {
    return this.wait.since !== undefined && this.wait.frames >= PATIENCE_FRAMES;
  }

  /** Call it after each frame. */
  check(): FinishedCommand | undefined {
    const { finishedCommand, wantsLineSince: since } = this.machine.board;
    this.wait = { since, frames: since === this.wait.since ? this.wait.frames + 1 : 0 };
    const finished = this.wasWaiting ? finishedCommand : undefined;
    this.wasWaiting = finishedCommand !== undefined;
    return finished;
  }
}
