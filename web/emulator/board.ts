/**
 * The host's side of one running machine. What only some machines have is an optional member, so
 * shared code asks whether that is there. `definition.ts` has what is known before a machine runs.
 */

import type { InputEvent } from "./events.ts";
import type { Fittings } from "./fittings.ts";
import type { Ranges } from "./formats/ranges.ts";
import type { KeptMemory } from "./kept-memory.ts";
import type { Setup } from "./setup.ts";
import type { StateMap } from "./state-map.ts";
import type { SwitchName } from "./vcs/controls.ts";
import type { Drive } from "./x16/drive/drive.ts";
import type { ScreenTextOptions } from "./x16/screen-text.ts";
import type { SdImage } from "./x16/sd-image.ts";
import type { X16Setup } from "./x16/setup.ts";
import type { SystemRom } from "./x16/system-rom.ts";

export type MachineId = Setup["machine"];

export interface MemorySpace {
  /** As commands and events spell it. The first space is always `cpu`. */
  name: string;
  label: string;
  size: number;
  /** @internal What the core's `peek` and `poke` know it by. */
  number: number;
}

export interface MachineDescription {
  id: MachineId;
  name: string;
  cpu: "65c02" | "6502";
  /** CPU cycles a second. */
  clockRate: number;
  /** Stereo samples a second. It need not be whole. */
  sampleRate: number;
  /** Frames a second, when a program keeps to the standard. */
  frameRate: number;
  spaces: readonly MemorySpace[];
  buttons: readonly string[];
  axes: readonly string[];
}

/** JSON with byte arrays. Once captured it is never changed, so snapshots can share its parts. */
export type Storable =
  | null
  | undefined
  | boolean
  | number
  | string
  | Uint8Array
  | readonly Storable[]
  | { readonly [key: string]: Storable };

/** A setup that builds the same machine in any later release: nothing in it is left to detection. */
export interface SetupForFile {
  setup: Setup;
  /** Stands for a ROM that the setup may not hold. */
  romHash?: string;
  /** @internal That ROM's release, such as "R47", if it tells. */
  romRelease?: string;
  /** @internal Which of the setup's files the program has read. */
  filesRead?: string[];
}

/**
 * Where a machine's programs keep their files.
 * @internal
 */
export interface Media {
  readonly drive: Drive;
  readonly sdCard: SdImage | undefined;
}

/**
 * How the last command at a machine's prompt went.
 * @internal
 */
export interface FinishedCommand {
  output: string;
  /** The message of the error that ended it. */
  error: string | undefined;
}

/**
 * All that has been printed, as it stood at this instant of history.
 * @internal
 */
export interface Transcript {
  /** It starts off, because it grows for as long as a program prints. */
  isOn: boolean;
  /** What was printed on the screen through the ROM, without control codes. */
  readonly screen: string;
  /** For following `screen` as it grows. This leaves out whatever may yet be taken back. */
  screenFrom(start: number): { text: string; end: number };
  /** What was written to the emulator's registers for debugging. */
  readonly console: string;
}

/** @internal */
export type RecorderKind = "gif" | "wav";

export interface Board {
  readonly description: MachineDescription;
  /** @internal One line of advice for the user, about a setup that runs but will not do what they expect. */
  readonly hint?: string;
  /** Set while history is replayed, when a board must keep its output to itself. */
  muted?: boolean;
  /** @internal The drive's own files that the program has read. Going back in time takes none away. */
  readonly filesRead?: Set<string>;
  /** @internal */
  readonly fittings: Fittings;
  /** @internal */
  readonly media?: Media;
  /** @internal */
  readonly keptMemories?: readonly KeptMemory[];
  /** @internal */
  readonly systemRom?: SystemRom;
  /** @internal Where the console's switches stand, in the sense of a button event's `down`. */
  readonly switches?: Record<SwitchName, boolean>;
  /** @internal The codes of the keys that the machine takes to be down. */
  readonly heldKeys?: readonly string[];
  /** @internal Whether the machine takes Caps Lock to be on. */
  readonly isCapsLocked?: boolean;
  /** @internal Whether a button's port is empty. Any event for that button plugs a controller in. */
  isUnplugged?(button: string): boolean;
  /** @internal Takes what the program prints to the host's console, on a machine that can print. */
  onOutput?: (text: string) => void;
  /** @internal The last line of that, as it stood at this instant of history. */
  readonly lastPrintedLine?: string;
  /** @internal */
  readonly transcript?: Transcript;
  /** @internal The text that the screen shows, on a machine whose video chip has characters. */
  screenText?(options: ScreenTextOptions): string;
  /** @internal Takes advice like `hint`, about input that will not do what the user expects. */
  onHint?: (text: string) => void;
  /** @internal Takes what the program tells one of the host's recorders to do. */
  onRecord?: (recorder: RecorderKind, command: number) => void;
  /**
   * @internal Present while a prompt waits with nothing left to type. It lingers for a moment as a
   * line is entered, so trust it only if it is there at the ends of two frames.
   */
  readonly finishedCommand?: FinishedCommand;
  /** @internal The cycle at which a program asked for input that it has yet to get, with nothing left to type. */
  readonly wantsLineSince?: number;
  /** @internal Whether a line of the listing had to be left out, as `hint` says. */
  readonly lacksLines?: boolean;
  /** @internal Why another processor than the CPU has stopped the machine, if one has. */
  readonly fault?: string;
  /** @internal */
  setEcho?(mode: NonNullable<X16Setup["echo"]>): void;
  /** @internal Makes every run end with `Stop.Break` at an address from $FE00 up, in any bank. */
  stopAt?(address: number): void;
  apply(event: InputEvent): void;
  /** Whatever state the host keeps for the machine, such as the drive's. */
  capture(): Storable;
  restore(state: Storable): void;
  /** Throws unless `state`, which came from a file, is one that `restore` can take. */
  validate(state: unknown): Storable;
  /** @internal What the fields of `state`, which came from a file, may hold. */
  stateRanges(state: StateMap): Ranges;
  describeForFile(): SetupForFile;
}
