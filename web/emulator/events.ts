/**
 * Everything that can reach a machine from outside. Given its state and these, each with the cycle
 * at which it came, its whole future is fixed. Replay files store them as they are.
 */

export type RegisterName = "pc" | "a" | "x" | "y" | "sp" | "p";

/** What a player does. A machine ignores what it has no use for. */
export type InputEvent =
  /** `code` is a `KeyboardEvent.code`; `text` is the character that the host's layout puts there. */
  | { type: "key"; code: string; down: boolean; text?: string }
  /** `name` is one of the description's `buttons`, such as `mouse-left`, `joy1-fire` or `reset`. */
  | { type: "button"; name: string; down: boolean }
  /** Puts the pointer at a pixel of the visible picture. */
  | { type: "pointer"; x: number; y: number }
  /** Raw mouse motion, as pointer lock gives it. */
  | { type: "motion"; dx: number; dy: number }
  /** Wheel notches; positive is towards the user. */
  | { type: "wheel"; delta: number }
  /** `name` is one of the description's `axes`, and `value` runs from 0 to 1. */
  | { type: "axis"; name: string; value: number }
  /** Pasted text, typed as fast as the program takes it. */
  | { type: "text"; text: string }
  /** Puts a file on the drive, or with `null` removes it. */
  | { type: "file"; path: string; data: Uint8Array | null };

/** What a debugger or a test does. */
export type EditEvent =
  | { type: "poke"; space: string; address: number; bytes: number[] }
  | { type: "register"; name: RegisterName; value: number };

/** An input or an edit, as `send` takes it. */
export type MachineEvent = InputEvent | EditEvent;

export interface StampedEvent {
  cycle: number;
  event: MachineEvent;
}

/**
 * A press or a paste, as against a release or a movement, which a player makes without meaning to.
 * Shift or Ctrl alone may be the start of a chord that is meant for beam65 or the debugger.
 */
export function isDeliberate(event: InputEvent): boolean {
  if (event.type === "key" && /^(?:Shift|Control)/.test(event.code)) return false;
  return "down" in event ? event.down : event.type === "text";
}
