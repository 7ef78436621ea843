/** Gathers what the program prints and what logpoints write, in order, so that a flood is few events. */

import type { Board } from "../../web/emulator/board.ts";
import type { Editor, OutputCategory } from "./editor.ts";

/** Beyond this many at a time, a logpoint's lines no longer get an event each. */
const MOST_EVENTS = 100;

export class Output {
  private readonly pending: { category: OutputCategory; text: string }[] = [];

  /** How much of the screen's transcript has been taken. */
  private taken = 0;

  constructor(
    private readonly editor: Editor,
    private readonly board: Board,
  ) {
    board.onOutput = (text): void => this.add("stdout", text, true);
  }

  /** Not for during a search. After a step back, what is printed again is shown again. */
  readScreen(): void {
    const { text = "", end = 0 } = this.board.transcript?.screenFrom(this.taken) ?? {};
    this.taken = end;
    if (text !== "") this.add("stdout", text, true);
  }

  addLogged(lines: readonly string[]): void {
    for (const line of lines) this.add("console", `${line}\n`, this.pending.length > MOST_EVENTS);
  }

  flush(): void {
    for (const { category, text } of this.pending.splice(0)) this.editor.print(category, text);
  }

  private add(category: OutputCategory, text: string, joins: boolean): void {
    const last = this.pending.at(-1);
    if (joins && last?.category === category) last.text += text;
    else this.pending.push({ category, text });
  }
}
