import type { FinishedCommand } from "../../web/emulator/board.ts";
import type { Machine } from "../../web/emulator/machine.ts";

/** Notices that BASIC has come back to READY, with nothing left to type. */
export class PromptWatch {
  private wasWaiting = false;

  constructor(private readonly machine: Machine) {}

  /** Call it after each frame. */
  check(): FinishedCommand | undefined {
    const { finishedCommand } = this.machine.board;
    const finished = this.wasWaiting ? finishedCommand : undefined;
    this.wasWaiting = finishedCommand !== undefined;
    return finished;
  }
}
