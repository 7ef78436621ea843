/** Turns what the player does into events for the machine and commands for beam65. */

import type { InputEvent } from "../../emulator/events.ts";
import { COMMANDS } from "./bindings.ts";
import { GamepadReader } from "./gamepads.ts";
import { HeldActions } from "./held-actions.ts";
import {
  ALTS,
  BROWSER_KEYS,
  CHORD,
  CONTROLS,
  isModifier,
  isOnlyTapped,
  SHIFTS,
} from "./host-keys.ts";
import type { ControlLayout } from "./layout.ts";
import { MachineKeys } from "./machine-keys.ts";

const PLAYERS = [0, 1, 2, 3];
const AT_ONCE_MILLISECONDS = 5;

/** A `timeStamp` says when the player acted, as a DOM event's does. Without one, it was just now. */
export interface ControlTarget {
  layout(): ControlLayout | undefined;
  send(event: InputEvent, timeStamp?: number): void;
  /** A button or a command went down or came up. */
  act(action: string, down: boolean, timeStamp?: number): void;
}

export class Controls {
  readonly held: HeldActions;
  readonly machineKeys: MachineKeys;
  /** The players, counted from 0, that the gamepads are given to in turn. */
  gamepadPlayers: readonly number[] = PLAYERS;
  private readonly boundKeysDown = new Set<string>();
  private leftControlAt = -Infinity;
  private readonly gamepads = PLAYERS.map((player) => new GamepadReader(player));

  constructor(readonly target: ControlTarget) {
    this.held = new HeldActions((...change) => target.act(...change));
    this.machineKeys = new MachineKeys((...input) => target.send(...input));
  }

  /** Whether Ctrl is held to play with, so that a slip onto W would close the tab. */
  get playsWithControl(): boolean {
    return this.playsWith(CONTROLS);
  }

  /** Returns whether the key had a use, in which case the browser should not act on it. */
  keyDown(event: KeyboardEvent): boolean {
    const { code, key, timeStamp } = event;
    // macOS reports no release for a key that comes up while Command is down.
    if (code.startsWith("Meta")) this.releaseKeys();
    // Windows makes up a press of the left Control key just before that of AltGr.
    if (code === "ControlLeft") this.leftControlAt = timeStamp;
    if (
      key === "AltGraph" &&
      !event.repeat &&
      timeStamp - this.leftControlAt < AT_ONCE_MILLISECONDS
    )
      this.release("ControlLeft", timeStamp);
    const isUsed = this.press(event);
    if (isOnlyTapped(code)) this.release(code, timeStamp);
    return isUsed;
  }

  /** Returns whether the key had a use. A browser opens its menu when Alt comes up. */
  keyUp(event: KeyboardEvent): boolean {
    const { code, key, shiftKey, timeStamp } = event;
    // When both Shifts were down, Windows reports the release of only the last.
    const codes = key === "Shift" && !shiftKey ? [...SHIFTS, code] : [code];
    return codes.filter((each) => this.release(each, timeStamp)).length > 0;
  }

  /** Types text on a machine that has a keyboard. */
  type(text: string): void {
    if (!this.target.layout()?.hasKeyboard || text === "") return;
    // The Control of Control-V is still down.
    this.releaseAll();
    this.target.send({ type: "text", text });
  }

  pollGamepads(pads: readonly Gamepad[]): void {
    const layout = this.target.layout();
    if (!layout || !document.hasFocus()) return;
    this.gamepads.forEach((reader, player) => {
      const pad = pads.find((_, i) => this.gamepadPlayers[i] === player);
      const { actions, turn } = reader.read(pad, layout);
      if (turn) this.target.send(turn, pad?.timestamp);
      this.held.hold(`gamepad${player}`, actions, pad?.timestamp);
    });
  }

  releaseAll(): void {
    this.releaseKeys();
    this.held.releaseAll();
  }

  private press(event: KeyboardEvent): boolean {
    const { code, key, shiftKey, repeat, timeStamp } = event;
    const layout = this.target.layout();
    if (!layout || event.metaKey || event.isComposing) return false;
    // This is the way out of the screen by keyboard.
    if (shiftKey && code === "Tab") return false;
    // A modifier that is bound is a button like any other, and changes no other key.
    const control = event.ctrlKey && !this.playsWith(CONTROLS);
    const alt = (event.altKey || event.getModifierState("AltGraph")) && !this.playsWith(ALTS);
    const isChord = control && !alt && shiftKey && !this.playsWith(SHIFTS) && !isModifier(code);
    const isPlain = isModifier(code) || (!control && !alt);
    const actions = isChord || isPlain ? actionsOf(isChord ? CHORD + code : code, layout) : [];
    if (actions.length > 0 && !repeat) {
      this.boundKeysDown.add(code);
      this.held.hold(code, actions, timeStamp);
    }
    // A key that is held goes on as it began, whatever becomes of the modifiers.
    if (actions.length > 0 || (repeat && this.boundKeysDown.has(code))) return true;

    const isPaste =
      (control && !alt && key.toLowerCase() === "v") || (shiftKey && code === "Insert");
    if (isChord || isPaste || code === "" || BROWSER_KEYS.includes(code)) return false;
    if (layout.hasKeyboard) this.machineKeys.press(event, layout.hasKeymap);
    // A slip of the finger while firing is not meant as a shortcut.
    return layout.hasKeyboard || this.playsWith([...CONTROLS, ...ALTS]);
  }

  private playsWith(codes: readonly string[]): boolean {
    return codes.some((code) => this.boundKeysDown.has(code));
  }

  private release(code: string, timeStamp?: number): boolean {
    const wasBound = this.releaseBound(code, timeStamp);
    return this.machineKeys.release(code, timeStamp) || wasBound;
  }

  private releaseBound(code: string, timeStamp?: number): boolean {
    this.held.hold(code, [], timeStamp);
    return this.boundKeysDown.delete(code);
  }

  private releaseKeys(): void {
    this.machineKeys.releaseAll();
    for (const code of this.boundKeysDown) this.releaseBound(code);
  }
}

/** What a key or a chord does, of all that can be done now. */
function actionsOf(key: string, { bindings, buttons }: ControlLayout): string[] {
  return [...COMMANDS, ...buttons].filter((action) => bindings[action]?.includes(key));
}
