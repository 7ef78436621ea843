/**
 * Passes the host's keys on to a machine's keyboard.
 *
 * Many layouts make signs such as # and [ with Option or AltGr, which the machine takes for its own
 * Alt. So it is told that a modifier has come up before a sign that the modifier was spent on, and
 * that it is down again only once another key needs it.
 */

import type { InputEvent } from "../../emulator/events.ts";
import { accentOf } from "./dead-keys.ts";
import { ALTS, CONTROLS, isMac, isModifier, SHIFTS } from "./host-keys.ts";

/** What a US keyboard prints, but for letters and digits. */
const SIGN = /^[!-/:-@[-`{-~]$/;
const SIGN_OR_ACCENTED = /^[!-/:-@[-`{-~¡-ÿ€]$/;
/** No PC has these on a letter's or a digit's key without Shift or AltGr. */
const OPTION_SIGN = /^(Key|Digit). [#@[\]{}|\\~]$/;
/** Windows reports AltGr together with the left Control key. */
const THIRD_LEVEL = [...ALTS, "ControlLeft"];

/** How one key is to be pressed. `spent` are the modifiers that must not count for it. */
interface Stroke {
  text?: string;
  spent?: readonly string[];
}

export class MachineKeys {
  /** The modifiers that the user holds, with the name that the layout gives to each. */
  private readonly modifiers = new Map<string, string>();
  /** The keys that are down as far as the machine knows. */
  private readonly down = new Set<string>();
  /** Option or Shift, while it is open whether the two are a chord of their own or lead to a sign. */
  private undecided: string | undefined;
  /** That of the last key, if it was a dead one. */
  private accent: string | undefined;
  /** Whether the machine has had an odd number of Caps Locks. */
  private isCapsLocked = false;

  constructor(private readonly send: (event: InputEvent, timeStamp?: number) => void) {}

  /** A machine that `hasKeymap` applies a layout of its own, and needs the keys as they are. */
  press(event: KeyboardEvent, hasKeymap: boolean): void {
    const { code, key, repeat, timeStamp } = event;
    if (isModifier(code)) return this.pressModifier(event);
    if (code === "CapsLock") {
      if (repeat) return;
      this.isCapsLocked = !this.isCapsLocked;
    } else {
      this.followCapsLight(event);
    }
    const { text, spent = [] } = hasKeymap ? { text: textOf(key) } : this.strokeOf(event);
    this.accent = text === "" ? accentOf(event) : undefined;
    this.undecided = undefined;
    for (const modifier of spent) this.lift(modifier, timeStamp);
    this.pressModifiersBut(spent, timeStamp);
    this.put(code, timeStamp, text);
  }

  /** Returns whether the key had been pressed here. */
  release(code: string, timeStamp?: number): boolean {
    if (this.undecided && this.modifiers.has(code)) {
      this.undecided = undefined;
      this.pressModifiersBut([], timeStamp);
    }
    const wasModifier = this.modifiers.delete(code);
    return this.lift(code, timeStamp) || wasModifier;
  }

  releaseAll(): void {
    this.undecided = undefined;
    this.modifiers.clear();
    for (const code of this.down) this.lift(code);
  }

  /** For a machine that has just been started, which has it off even if its state did not. */
  forgetCapsLock(): void {
    this.isCapsLocked = false;
  }

  /** Shift with the left Alt changes the X16's character set, which a sign such as \ must not do. */
  private pressModifier({ code, key, repeat, timeStamp }: KeyboardEvent): void {
    if (repeat) return;
    this.modifiers.set(code, key);
    const isChord = this.modifiers.has("AltLeft") && this.holds(SHIFTS);
    if (isChord && isMac()) this.undecided = code;
    else this.put(code, timeStamp);
  }

  private strokeOf(event: KeyboardEvent): Stroke {
    const { code, key, altKey, ctrlKey, shiftKey } = event;
    const text = textOf(key);
    if (code === "Space" && this.accent && key.trim() === "")
      return { text: this.accent, spent: THIRD_LEVEL };
    if (altKey && isMac()) return this.strokeWithOption(event);
    const hasAltGraph =
      this.modifiers.get("AltRight") === "AltGraph" ||
      event.getModifierState("AltGraph") ||
      (ctrlKey && altKey);
    // The second is Option, in a browser that hides which system it is on.
    const isThirdLevel =
      (hasAltGraph && SIGN_OR_ACCENTED.test(key)) ||
      (altKey && !shiftKey && OPTION_SIGN.test(`${code} ${key}`));
    if (isThirdLevel) return { text, spent: THIRD_LEVEL };
    // A dead key has a place on the machine's keyboard too, and a graphics character there.
    return key === "Dead" && this.modifiers.has("AltLeft") && !hasAltGraph ? {} : { text };
  }

  /** Option changes what every key prints, so it is the machine's Alt wherever that is no sign. */
  private strokeWithOption(event: KeyboardEvent): Stroke {
    const { code, key, ctrlKey } = event;
    const text = textOf(key);
    if (text === undefined) return {};
    if (ctrlKey) return { text: letterOn(event), spent: CONTROLS };
    if (SIGN.test(key)) return { text, spent: ALTS };
    // Option with N starts a tilde.
    const isTyped = this.modifiers.has("AltRight") || (key === "Dead" && code === "KeyN");
    return { text: isTyped ? text : letterOn(event) };
  }

  /** Caps Lock may have been switched off in a dialog, or switched on before the machine was. */
  private followCapsLight(event: KeyboardEvent): void {
    if (!this.isCapsLocked || event.getModifierState("CapsLock")) return;
    this.isCapsLocked = false;
    this.put("CapsLock", event.timeStamp);
    this.lift("CapsLock", event.timeStamp);
  }

  private holds(codes: readonly string[]): boolean {
    return codes.some((code) => this.modifiers.has(code));
  }

  private pressModifiersBut(spent: readonly string[], timeStamp?: number): void {
    for (const code of this.modifiers.keys())
      if (!spent.includes(code) && !this.down.has(code)) this.put(code, timeStamp);
  }

  private put(code: string, timeStamp?: number, text?: string): void {
    this.down.add(code);
    this.send({ type: "key", code, down: true, text }, timeStamp);
  }

  private lift(code: string, timeStamp?: number): boolean {
    const wasDown = this.down.delete(code);
    if (wasDown) this.send({ type: "key", code, down: false }, timeStamp);
    return wasDown;
  }
}

/** A dead key, such as the ^ of many layouts, prints nothing until the next key is pressed. */
function textOf(key: string): string | undefined {
  if (key === "Dead") return "";
  return key.length === 1 ? key : undefined;
}

/** The letter that is printed on a key. Under Option, only the old `keyCode` still tells it. */
function letterOn({ keyCode }: KeyboardEvent): string | undefined {
  return /[A-Z]/.exec(String.fromCharCode(keyCode))?.[0].toLowerCase();
}
