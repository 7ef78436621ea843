/** Turns what the player does into events for the machine and commands for beam65. */

import type { MachineId } from "../../emulator/board.ts";
import type { Bindings } from "../../emulator/definition.ts";
import type { InputEvent } from "../../emulator/events.ts";
import { isCommand } from "./bindings.ts";
import { readGamepads } from "./gamepads.ts";
import { HeldActions } from "./held-actions.ts";

/** What the running machine can be played with. */
export interface ControlLayout {
  machine: MachineId;
  /** The buttons that keys can press now. */
  buttons: readonly string[];
  bindings: Bindings;
  /** Whether keys that are bound to nothing go to the machine as they are. */
  hasKeyboard: boolean;
  hasMouse: boolean;
}

export interface ControlTarget {
  layout(): ControlLayout | undefined;
  send(event: InputEvent): void;
  /** A button or a command went down or came up. */
  act(action: string, down: boolean): void;
}

export class Controls {
  readonly held: HeldActions;
  private readonly keysDown = new Set<string>();

  constructor(readonly target: ControlTarget) {
    this.held = new HeldActions((action, down) => target.act(action, down));
  }

  /** Returns whether the key had a use, in which case the browser should not act on it. */
  keyDown(event: KeyboardEvent): boolean {
    const layout = this.target.layout();
    if (!layout || belongsToBrowser(event)) return false;
    const { code, key } = event;
    const actions = Object.keys(layout.bindings).filter(
      (action) =>
        layout.bindings[action].includes(code) &&
        (isCommand(action) || layout.buttons.includes(action)),
    );
    if (actions.length > 0 && !event.ctrlKey && !event.altKey) {
      if (!event.repeat) this.held.hold(code, actions);
      return true;
    }
    if (!layout.hasKeyboard || code === "" || code === "F11" || code === "F12") return false;
    this.keysDown.add(code);
    this.target.send({ type: "key", code, down: true, text: textOf(key) });
    return true;
  }

  keyUp({ code, key }: Pick<KeyboardEvent, "code" | "key">): void {
    // macOS reports no release for a key that comes up while Command is down.
    if (key === "Meta") return this.releaseAll();
    this.held.hold(code, []);
    if (this.keysDown.delete(code)) this.target.send({ type: "key", code, down: false });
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
    readGamepads(layout.machine).forEach((actions, i) => this.held.hold(`gamepad${i}`, actions));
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
