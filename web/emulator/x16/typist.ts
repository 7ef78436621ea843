/** Types text by topping up the KERNAL's keyboard buffer, as fast as the program empties it. */

import { z } from "zod/mini";
import { Flag } from "../../../abi/core.ts";
import { bytesSchema, countSchema } from "../byte-schema.ts";
import { concatBytes } from "../bytes.ts";
import type { Line } from "./basic/lines.ts";
import { encodeIso } from "./charset.ts";
import type { Guest } from "./guest.ts";

/** The buffer and its length, as offsets into RAM bank 0. */
const KEY_BUFFER = 0x800;
const KEY_COUNT = 0x80a;
const KEY_BUFFER_SIZE = 10;
/** The modifier keys, in the same bank, and the bit for Caps Lock. */
const MODIFIERS = 0x80c;
const CAPS_LOCK = 0x10;
/** The editor's mode, and its bit for ISO. */
export const EDITOR_MODE = 0x372;
export const ISO_MODE = 0x40;

/** A prime, so that the visits do not keep meeting the same point of a loop. */
const CYCLES_BETWEEN_VISITS = 2003;
/** By now any ROM has set its buffer up, even if nothing has asked for a line. */
const BOOT_CYCLES = 40_000_000;

export const typistState = z.object({
  keys: z._default(bytesSchema, () => new Uint8Array()),
  position: z._default(countSchema, 0),
  startAt: z._default(countSchema, 0),
  loads: z.optional(
    z.array(
      z.object({
        at: countSchema,
        lines: z.array(z.object({ number: countSchema, bytes: bytesSchema })),
      }),
    ),
  ),
});
type TypistState = z.infer<typeof typistState>;

/** Keys, among which are LOAD commands that stand for lines of BASIC. `at` is the RETURN of each. */
export interface Typing {
  keys: Uint8Array;
  loads: { at: number; lines: Line[] }[];
}

export class Typist {
  private keys: Uint8Array = new Uint8Array();
  private loads: Typing["loads"] = [];
  private position = 0;
  private startAt = BOOT_CYCLES;
  private readonly bankedRam: Uint8Array;

  /**
   * `offer` is called as a LOAD's RETURN goes into the buffer. The command is longer than the
   * buffer, so the prompt is reading it by then, and has finished with all that came before.
   */
  constructor(
    private readonly guest: Guest,
    private readonly offer: (lines: readonly Line[]) => void,
  ) {
    this.bankedRam = guest.state.bytes("bankedRam");
  }

  get idle(): boolean {
    return this.position >= this.keys.length;
  }

  /** Whether the program has also taken every key out of the buffer. */
  get isAllTaken(): boolean {
    return this.idle && this.bankedRam[KEY_COUNT] === 0;
  }

  get hasLoads(): boolean {
    return this.loads.length > 0;
  }

  get isIsoMode(): boolean {
    return this.guest.cpu.cycle >= this.startAt && (this.guest.read(EDITOR_MODE) & ISO_MODE) !== 0;
  }

  get isCapsLocked(): boolean {
    return this.guest.cpu.cycle >= this.startAt && (this.bankedRam[MODIFIERS] & CAPS_LOCK) !== 0;
  }

  /** Types text meant for the prompt, with its letters as the editor's present mode needs them. */
  typeText(text: string): void {
    const iso = this.isIsoMode || /\\X0F/i.test(text);
    this.typeKeys(keysOf(iso ? text : forPetscii(text)));
  }

  typeKeys(keys: ArrayLike<number>): void {
    this.type({ keys: Uint8Array.from(keys), loads: [] });
  }

  type({ keys, loads }: Typing): void {
    const waiting = this.takeWaiting();
    this.keys = concatBytes([waiting.keys, keys]);
    this.loads = [...waiting.loads, ...moved(loads, waiting.keys.length)];
    this.position = 0;
    this.visitLater();
  }

  /** The prompt is reading a line. `opening` goes in ahead of anything that is waiting. */
  promptIsReady(opening: readonly (string | Typing)[]): void {
    this.startAt = Math.min(this.startAt, this.guest.cpu.cycle);
    const waiting = this.takeWaiting();
    for (const part of [...opening, waiting]) {
      if (typeof part === "string") this.typeText(part);
      else this.type(part);
    }
  }

  reset(): void {
    this.takeWaiting();
    this.startAt = this.guest.cpu.cycle + BOOT_CYCLES;
  }

  /** With interrupts off, the KERNAL may be in the middle of changing the buffer. */
  visit(): void {
    const { bankedRam, guest } = this;
    if (guest.cpu.cycle >= this.startAt && !(guest.cpu.p & Flag.I)) {
      while (!this.idle && bankedRam[KEY_COUNT] < KEY_BUFFER_SIZE) {
        if (this.loads.at(0)?.at === this.position) {
          this.offer(this.loads[0].lines);
          this.loads = this.loads.slice(1);
        }
        guest.writeBanked(KEY_BUFFER + bankedRam[KEY_COUNT]++, this.keys[this.position++]);
      }
    }
    this.visitLater();
  }

  capture(): TypistState {
    const { keys, position, startAt, loads } = this;
    return { keys, position, startAt, ...(loads.length > 0 && { loads }) };
  }

  restore(state: TypistState): void {
    ({ keys: this.keys, position: this.position, startAt: this.startAt } = state);
    this.loads = state.loads ?? [];
  }

  private takeWaiting(): Typing {
    const waiting = {
      keys: this.keys.subarray(this.position),
      loads: moved(this.loads, -this.position),
    };
    this.position = this.keys.length;
    this.loads = [];
    return waiting;
  }

  private visitLater(): void {
    if (!this.idle) this.guest.setTimer(CYCLES_BETWEEN_VISITS);
  }
}

function moved(loads: Typing["loads"], by: number): Typing["loads"] {
  return loads.map(({ at, lines }) => ({ at: at + by, lines }));
}

/**
 * Unshifted PETSCII letters have the codes of ASCII's capitals, so keywords in lower case are
 * raised. Strings keep their case, unless the whole text is in lower case.
 */
function forPetscii(text: string): string {
  const hasCapitals = /[A-Z]/.test(text.replace(/\\X[\dA-F]{2}/gi, ""));
  return text.replace(/"[^"\n]*"?|[a-z]+/g, (part) =>
    hasCapitals && part.startsWith('"')
      ? part
      : part.replace(/[a-z]/g, (letter) => letter.toUpperCase()),
  );
}

/** A line ends in RETURN, and `\X` with two hex digits stands for any key code, as in x16emu. */
function keysOf(text: string): number[] {
  return text
    .replace(/\r?\n/g, "\r")
    .replace(/[\t\u00a0]/g, " ")
    .replace(/[“”]/g, '"')
    .split(/\\X([\dA-Fa-f]{2})/)
    .flatMap((part, i) => (i % 2 === 1 ? [parseInt(part, 16)] : encodeIso(part)));
}
