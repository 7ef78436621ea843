import { STACK_PAGE } from "../../../abi/core.ts";
import type { Transcript } from "../board.ts";
import { printedGlyph } from "./glyphs.ts";
import type { Guest } from "./guest.ts";
import { EDITOR_MODE } from "./typist.ts";

/** Text that shares its start with that of earlier instants, so that a snapshot copies none of it. */
interface Chain {
  readonly before?: Chain;
  readonly last: string;
  /** Where `last` begins in the whole. */
  readonly start: number;
}

interface Written {
  readonly screen?: Chain;
  readonly console?: Chain;
  /** The latest call of CHROUT, for as long as its byte may yet turn out to be for a file. */
  readonly call?: { sp: number; caller: number; before?: Chain };
  /** What is printed until the program starts is BASIC's greeting and its messages about loading. */
  readonly awaitsProgram?: boolean;
}

const LINK_LENGTH = 64;

function append(chain: Chain | undefined, text: string): Chain {
  return chain && chain.last.length < LINK_LENGTH
    ? { ...chain, last: chain.last + text }
    : { before: chain, last: text, start: lengthOf(chain) };
}

function lengthOf(chain: Chain | undefined): number {
  return chain ? chain.start + chain.last.length : 0;
}

function textOf(chain: Chain | undefined, from: number = 0): string {
  const parts: string[] = [];
  for (let link = chain; link && lengthOf(link) > from; link = link.before)
    parts.push(link.last.slice(Math.max(from - link.start, 0)));
  return parts.reverse().join("");
}

/**
 * All that a program has printed. It goes back and forth with the board's captured states, but
 * beside them, because output does not belong in a saved file.
 */
export class X16Transcript implements Transcript {
  isOn = false;
  private written: Written;
  private readonly byState = new WeakMap<object, Written>();

  constructor(
    private readonly guest: Guest,
    awaitsProgram: boolean,
  ) {
    this.written = { awaitsProgram };
  }

  get screen(): string {
    return textOf(this.written.screen);
  }

  get console(): string {
    return textOf(this.written.console);
  }

  screenFrom(start: number): { text: string; end: number } {
    const { screen, call, awaitsProgram } = this.written;
    const sure = awaitsProgram ? undefined : call && this.isWithin(call) ? call.before : screen;
    return { text: textOf(sure, start), end: lengthOf(sure) };
  }

  /** For each call of CHROUT. `endsCommand` says that the prompt has just taken a line, with nothing left to load. */
  print(endsCommand: boolean): void {
    if (!this.isOn) return;
    const { written, guest } = this;
    const { a: byte, sp } = guest.cpu;
    const text = printedGlyph(byte, guest.read(EDITOR_MODE));
    if (written.awaitsProgram && endsCommand) {
      this.written = {
        console: written.console,
        screen: append(undefined, text.replace("\n", "")),
      };
      return;
    }
    this.written = {
      ...written,
      screen: append(written.screen, text),
      call: { sp, caller: this.callerAt(sp), before: written.screen },
    };
  }

  /** For each call of the serial bus's routines. Returns whether CHROUT is passing its byte on to a file. */
  useBus(isCiout: boolean): boolean {
    if (!this.written.call) return false;
    const { call, ...written } = this.written;
    const isForFile = isCiout && this.isWithin(call);
    this.written = isForFile ? { ...written, screen: call.before } : written;
    return isForFile;
  }

  printToConsole(text: string): void {
    if (this.isOn) this.written = { ...this.written, console: append(this.written.console, text) };
  }

  captureWith<State extends object>(state: State): State {
    this.byState.set(state, this.written);
    return state;
  }

  restoreWith(state: object): void {
    this.written = this.byState.get(state) ?? {};
  }

  private isWithin({ sp, caller }: { sp: number; caller: number }): boolean {
    return this.guest.cpu.sp <= sp && this.callerAt(sp) === caller;
  }

  private callerAt(sp: number): number {
    const [low, high] = [1, 2].map((above) => this.guest.read(STACK_PAGE | ((sp + above) & 0xff)));
    return low | (high << 8);
  }
}
