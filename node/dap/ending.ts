/** Says when a program is over. */

import { type Debugger, type Pause, pauseText } from "../../web/debugger/index.ts";
import type { FinishedCommand } from "../../web/emulator/board.ts";
import { definitionOf } from "../../web/emulator/machines.ts";
import { PromptWatch } from "../common/prompt-watch.ts";
import { complain } from "../common/standard-streams.ts";

export class Ending {
  private readonly prompt: PromptWatch | undefined;
  private finished: FinishedCommand | undefined;

  /**
   * With nobody at the keyboard, BASIC and C are over once they are back at READY. Assembly may have
   * left an interrupt handler behind.
   */
  constructor({ machine, symbols }: Debugger, isUnattended: boolean) {
    const { setup } = machine;
    const endsAtPrompt = definitionOf(setup).endsAtPrompt?.(setup) || symbols.isGlobal("_main");
    if (isUnattended && endsAtPrompt) this.prompt = new PromptWatch(machine);
  }

  /** Call it after each frame that is not part of a step. */
  checkFrame(): void {
    const { prompt } = this;
    if (!prompt) return;
    const wantedLine = prompt.wantsLine;
    this.finished = prompt.check();
    if (prompt.wantsLine && !wantedLine)
      complain('the program waits for a line; give it one in the console, as in "type YES\\n"');
  }

  /** Gives nothing while the program goes on, or can be looked into. */
  exitCode(pause: Pause | undefined, isRunning: boolean, noDebug = false): number | undefined {
    if (!isRunning) this.finished = undefined;
    if (this.finished) return this.finished.error ? 1 : 0;
    if (pause?.reason === "exit") return 0;
    if (pause?.reason !== "halted" || !noDebug) return undefined;
    complain(pauseText(pause));
    return 1;
  }
}
