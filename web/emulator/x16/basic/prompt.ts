/** Tells, on any ROM, whether BASIC is at its prompt, from the KERNAL calls that it makes. */

import { z } from "zod/mini";
import { countSchema } from "../../byte-schema.ts";
import { decodeIso } from "../charset.ts";
import { isControl } from "./petscii.ts";

const RETURN = 0x0d;
const READY = "READY.";
const ERROR = /\?[A-Z' ]+ ERROR( IN \d+)?$/;
const KEPT_OF_LINE = 60;
const KEPT_OF_ANSWER = 1 << 20;

export const promptState = z.object({
  /** The end of the line that is being printed. */
  line: z._default(z.string(), ""),
  /** The last line that was printed before READY, if it was an error's message. */
  error: z.optional(z.string()),
  /** Nothing has been printed or read from a file since READY. */
  isReady: z._default(z.boolean(), false),
  /** The stack pointer with which the prompt reads, and which tells it from a program's LINPUT. */
  depth: z.optional(countSchema),
  isReading: z._default(z.boolean(), false),
});
type PromptState = z.infer<typeof promptState>;

export class Prompt {
  private state: PromptState = promptState.parse({});
  private printed = "";

  /** READY is the last thing that was printed, so text that is typed now is most likely for BASIC. */
  get isReady(): boolean {
    return this.state.isReady;
  }

  /** The prompt has asked for a line, and has not yet finished taking one. */
  get isReading(): boolean {
    return this.state.isReading;
  }

  get error(): string | undefined {
    return this.state.error;
  }

  /** What the last command has printed, without control codes or READY. Going back in time forgets it. */
  get answer(): string {
    return this.printed.replace(/^\n/, "").replace(/\n?READY\.\n$/, "");
  }

  /** For each call of CHROUT. */
  print(code: number): void {
    const { state } = this;
    if (state.isReading) [this.printed, state.error] = ["", undefined];
    state.isReading = false;
    const text = textOf(code);
    if (this.printed.length < KEPT_OF_ANSWER) this.printed += text;
    if (code !== RETURN) {
      state.line = (state.line + text).slice(-KEPT_OF_LINE);
      return this.leave();
    }
    if (state.line === READY) state.isReady = true;
    else if (state.line !== "") state.error = ERROR.exec(state.line)?.[0];
    state.line = "";
  }

  /** For a code that CHROUT was given, but which went to a file. */
  takeBack(code: number): void {
    this.printed = this.printed.slice(0, this.printed.length - textOf(code).length);
  }

  /** For each call of CHRIN. */
  read(stackPointer: number): void {
    const { state } = this;
    if (state.isReady) state.depth ??= stackPointer;
    state.isReading = state.depth === stackPointer;
  }

  /** For anything that the prompt does not do. */
  leave(): void {
    const { state } = this;
    state.isReady = state.isReading = false;
    state.depth = undefined;
  }

  capture(): PromptState {
    return { ...this.state };
  }

  restore(state: PromptState): void {
    this.state = { ...state };
    this.printed = "";
  }
}

const CURSOR_RIGHT = 0x1d;

/** BASIC moves the cursor right after a number, and for TAB. */
function textOf(code: number): string {
  if (code === RETURN) return "\n";
  if (code === CURSOR_RIGHT) return " ";
  return isControl(code) ? "" : decodeIso([code]);
}
