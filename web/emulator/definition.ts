/**
 * What is true of every machine of one kind. Shared code asks this, or the machine's `Board`, what
 * it needs to know, and never which kind it has. `machines.ts` lists the definitions.
 */

import type { z } from "zod/mini";
import type { NamedFile } from "./named-file.ts";
import type { Setup } from "./setup.ts";

export type Part = "drive" | "systemRom" | "keyboard" | "mouse";

/** For each action, the `KeyboardEvent.code` of each key that does it, alone or after `Control+Shift+`. */
export type Bindings = Readonly<Record<string, readonly string[]>>;

/** One of the machine's keys, as a button on the page. */
export interface KeyButton {
  /** Its `KeyboardEvent.code`. */
  code: string;
  legend: string;
  label: string;
}

/** How it is played until the user says otherwise. An action is a button or a command of beam65's. */
export interface DefaultControls {
  keys: Bindings;
  /** For buttons that few controllers have. Each takes the first of its keys that has no other use. */
  spareKeys?: Bindings;
  /**
   * By the button numbers of the W3C's standard gamepad. `#` stands for the player's number.
   * Of a list, the first that the player's controller has is pressed.
   */
  gamepad: Readonly<Record<number, string | readonly string[]>>;
  /** The buttons beside the picture on a touch screen, and whether they are there unasked. */
  touch: { style: string; buttons: readonly string[]; isShown: boolean };
  /** For a machine whose firmware reads the keyboard as a pad: the legends of the keys that it uses. */
  keyboardPad?: Readonly<Record<string, readonly string[]>>;
  /** For a machine with a keyboard: what a phone's lacks, and the key that stops a program. */
  keyButtons?: { onTouch: readonly KeyButton[]; stop: KeyButton };
}

export interface MachineDefinition<S extends Setup = Setup> {
  readonly name: string;
  readonly shortName: string;
  readonly has: Readonly<Record<Part, boolean>>;
  /** Whether programs time the picture themselves, so that frames vary in length and games flicker. */
  readonly racesTheBeam: boolean;
  /** Switches that stay where they are put. A key flips one instead of holding it. */
  readonly latchingSwitches: readonly string[];
  readonly controls: DefaultControls;
  /** Our own programs for it, by their paths among the `Assets`. Their symbols lie beside them. */
  readonly ours: { game: string; firmware?: string };
  /** The setup as files store it. Its keys are the settings that the machine takes. */
  readonly storedSetup: z.ZodMiniObject;
  /** The content of the file that the setup starts, if it starts one. */
  mainFile(setup: S): Uint8Array | string | undefined;
  /** The drive's files, but for folders, the program's own file and those in `read`. */
  otherFiles(setup: S, read: readonly string[]): NamedFile[];
  /** Where the program's machine code lies, if other code runs between power-on and its start. */
  codeAfterBoot(setup: S): { first: number; last: number } | undefined;
  /** Whether the setup starts a program in BASIC, which is over once the prompt is back. */
  endsAtPrompt?(setup: S): boolean;
  /** The first of these addresses to be run is the program's entry, if other code runs before it. */
  entryOf(setup: S): { first: number; last: number; bank?: number } | undefined;
}
