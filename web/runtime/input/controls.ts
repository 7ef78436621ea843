/** Turns what the player does into events for the machine and commands for beam65. */

import type { InputEvent } from "../../emulator/events.ts";
import { isCommand } from "./bindings.ts";
import { connectedGamepads, GamepadReader } from "./gamepads.ts";
import { HeldActions } from "./held-actions.ts";
import type { ControlLayout } from "./layout.ts";

const PLAYERS = [0, 1, 2, 3];

/** A `timeStamp` says when the player acted, as a DOM event's does. Without one, it was just now. */
export interface ControlTarget {
  layout(): ControlLayout | undefined;
  send(event: InputEvent, timeStamp?: number): void;
  /** A button or a command went down or came up. */
  act(action: string, down: boolean, timeStamp?: number): void;
}

export class Controls {
  readonly held: HeldActions;
  /** The players, counted from 0, that the gamepads are given to in turn. */
  gamepadPlayers: readonly number[] = PLAYERS;
  private readonly keysDown = new Set<string>();
  private readonly gamepads = PLAYERS.map((player) => new GamepadReader(player));

  constructor(readonly target: ControlTarget) {
    this.held = new HeldActions((...change) => target.act(...change));
  }

  /** Returns whether the key had a use, in which case the browser should not act on it. */
  keyDown(event: KeyboardEvent): boolean {
    const layout = this.target.layout();
    if (!layout || belongsToBrowser(event)) return false;
    const { code, key, timeStamp } = event;
    const actions = Object.keys(layout.bindings).filter(
      (action) =>
        layout.bindings[action].includes(code) &&
        (isCommand(action) || layout.buttons.includes(action)),
    );
    if (actions.length > 0 && !event.ctrlKey && !event.altKey) {
      if (!event.repeat) this.held.hold(code, actions, timeStamp);
      return true;
    }
    if (!layout.hasKeyboard || code === "" || code === "F11" || code === "F12") return false;
    this.keysDown.add(code);
    this.target.send({ type: "key", code, down: true, text: textOf(key) }, timeStamp);
    return true;
  }

  keyUp({ code, key, timeStamp }: { code: string; key: string; timeStamp?: number }): void {
    // macOS reports no release for a key that comes up while Command is down.
    if (key === "Meta") return this.releaseAll();
    this.held.hold(code, [], timeStamp);
    if (this.keysDown.delete(code)) this.target.send({ type: "key", code, down: false }, timeStamp);
  }

  /** Types text on a machine that has a keyboard. */
  type(text: string): void {
    if (!this.target.layout()?.hasKeyboard || text === "") return;
    // The Control of Control-V is still down.
    this.releaseAll();
    this.target.send({ type: "text", text });
  }

  pollGamepads(): void {
    const layout = this.target.layout();
    if (!layout || !document.hasFocus()) return;
    const pads = connectedGamepads();
    this.gamepads.forEach((reader, player) => {
      const pad = pads.find((_, i) => this.gamepadPlayers[i] === player);
      const { actions, turn } = reader.read(pad, layout);
      if (turn) this.target.send(turn, pad?.timestamp);
      this.held.hold(`gamepad${player}`, actions, pad?.timestamp);
    });
  }

  releaseAll(): void {
    for (const code of this.keysDown) this.keyUp({ code, key: "" });
    this.held.releaseAll();
  }
}

/** A dead key, such as the ^ of many layouts, prints nothing until the next key is pressed. */
function textOf(key: string): string | undefined {
  if (key === "Dead") return "";
  return key.length === 1 ? key : undefined;
}

/** Pasting, the system's shortcuts, and Shift-Tab as the way out of the screen by keyboard. */
function belongsToBrowser(event: KeyboardEvent): boolean {
  const { code, key, ctrlKey, shiftKey, altKey } = event;
  if (event.metaKey || event.isComposing) return true;
  if (ctrlKey && !altKey && (shiftKey || key === "v")) return true;
  return shiftKey && (code === "Tab" || code === "Insert");
}
