/**
 * Turns the host's keys into the X16's.
 *
 * The ROM assumes a US keyboard. So that typing follows the host's layout, a key that prints a
 * character becomes the US key that prints it, with Shift pressed or lifted to suit.
 */

import { z } from "zod/mini";
import { countSchema } from "../byte-schema.ts";
import { isoCodeOf } from "./charset.ts";
import { KEY_NUMBERS, US_KEYS, type UsKey } from "./key-numbers.ts";

const RELEASE = 0x80;
const SHIFTS = ["ShiftLeft", "ShiftRight"];
/** AltGr, which Windows reports together with the left Control key. */
const ALT_GRAPH = ["AltRight", "ControlLeft"];

/** For each host key that is down, the key that the X16 was told of. */
export const keyboardState = z.array(z.tuple([z.string(), countSchema]));
type KeyboardState = z.infer<typeof keyboardState>;

export class Keyboard {
  private held = new Map<string, number>();

  constructor(
    private readonly sendKey: (code: number) => void,
    private readonly typeKey: (isoCode: number) => void,
  ) {}

  /** `text` is what the key prints on the host, if that is known and should count. A dead key's is empty. */
  press(code: string, text: string | undefined): void {
    if (text === "") return;
    const number = KEY_NUMBERS.get(code);
    const prints = text?.length === 1 && text !== " " && !code.startsWith("Numpad");
    const usKey = prints ? US_KEYS.get(text) : undefined;
    const isoCode = prints ? isoCodeOf(text) : undefined;
    if (usKey) this.pressAs(code, usKey, /[a-z]/i.test(text!));
    else if (isoCode !== undefined && !this.held.has("AltLeft")) this.typeKey(isoCode);
    else if (number !== undefined) this.hold(code, number);
  }

  release(code: string): void {
    const number = this.held.get(code);
    if (number !== undefined) this.sendKey(number | RELEASE);
    this.held.delete(code);
  }

  capture(): KeyboardState {
    return [...this.held];
  }

  restore(state: KeyboardState): void {
    this.held = new Map(state);
  }

  /** A letter keeps the Shift that the user holds, since Caps Lock is the X16's own affair. */
  private pressAs(code: string, key: UsKey, isLetter: boolean): void {
    const shifts = this.heldOf(SHIFTS);
    const moved = key.number !== KEY_NUMBERS.get(code);
    const lifted = moved && this.held.has("AltRight") ? this.heldOf(ALT_GRAPH) : [];
    if (!isLetter && !key.shifted) lifted.push(...shifts);
    const added =
      !isLetter && key.shifted && shifts.length === 0 ? [KEY_NUMBERS.get(SHIFTS[0])!] : [];

    for (const number of lifted) this.sendKey(number | RELEASE);
    for (const number of added) this.sendKey(number);
    this.hold(code, key.number);
    for (const number of added) this.sendKey(number | RELEASE);
    for (const number of lifted) this.sendKey(number);
  }

  /** A repeating key can change its meaning, if Shift goes down meanwhile. */
  private hold(code: string, number: number): void {
    if (this.held.get(code) !== number) this.release(code);
    this.held.set(code, number);
    this.sendKey(number);
  }

  private heldOf(codes: string[]): number[] {
    return codes.flatMap((code) => this.held.get(code) ?? []);
  }
}
