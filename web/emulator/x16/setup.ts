import { z } from "zod/mini";
import { PAD_COUNT } from "../../../abi/x16.ts";
import { bytesSchema, countSchema } from "../byte-schema.ts";
import { InputError } from "../errors.ts";
import type { NamedFile } from "../named-file.ts";
import type { Folder } from "./drive/folder.ts";
import type { CardImage } from "./sd-image.ts";

export const ECHO_MODES = ["raw", "cooked", "iso"] as const;

/** The official ROM's keyboard layouts, in the order by which it numbers them. */
export const KEYMAPS: readonly string[] = (
  "en-us en-us-int en-gb sv de da it pl nb hu es fi pt-br cz jp fr de-ch en-us-dvo et fr-be " +
  "fr-ca is pt hr sk sl lv lt"
).split(" ");

export interface X16Setup {
  machine: "x16";
  /** A system ROM, in place of the built-in firmware. */
  rom?: Uint8Array;
  /** A PRG, started as if by LOAD and RUN. */
  program?: Uint8Array;
  /** Loads the program here instead of where its header says, and starts it with SYS. */
  address?: number;
  /** A BASIC listing, or other text to enter at the prompt, followed by RUN. */
  basic?: string;
  /** False leaves the program or listing loaded, but not started. */
  run?: boolean;
  /** A `.crt` file. */
  cartridge?: Uint8Array;
  /** An SD card image. With one, it is drive 8. */
  sdCard?: Uint8Array;
  /** @internal An SD card image that is read as the machine needs it, in place of `sdCard`. */
  cardImage?: CardImage;
  /** What drive 8 holds at first. */
  files?: readonly NamedFile[];
  /** A folder that lies under `files`. It is only ever read. */
  folder?: Folder;
  /** @internal With no `folder`: files that the drive lists but cannot read, as in a replay that left them out. */
  withheld?: readonly { path: string; size: number }[];
  /** @internal The directory that the drive starts in, as a path on it. The default is the top. */
  startIn?: string;
  /** @internal The drive's device number, 8 to 31. With one, it stays on the bus beside an SD card. */
  driveUnit?: number;
  /** @internal Takes the drive off the bus, once it has handed over the program. */
  noDrive?: boolean;
  /** @internal The ports, 1 to 4, that have a pad at power-on. Any other gets one when it is first used. */
  pads?: readonly number[];
  /** @internal The power button is held at power-on, which starts the official ROM's diagnostics. */
  longPress?: boolean;
  /** Banked RAM: 8 to 2048 in steps of 8. The default is 512. */
  ramKb?: number;
  /** The CPU's clock: 1 to 40. The default is 8. */
  megahertz?: number;
  /** Decides what RAM and the timers hold at power-on. */
  seed?: number;
  /** Clears RAM at power-on, for programs that read it before they write it. VRAM still holds noise. */
  zeroRam?: boolean;
  /** The local time, as milliseconds since 1970 with no time zone. Without it the clock is unset. */
  clock?: number;
  nvram?: Uint8Array;
  /** One of `KEYMAPS`. Keys then go to the ROM by position, untranslated. */
  keymap?: string;
  /** Copies what the KERNAL prints to the board's `onOutput`. */
  echo?: (typeof ECHO_MODES)[number];
}

/** An `X16Setup` as files store it: with no folder, and no ROM but our own. */
export const storedX16Setup = z.object({
  machine: z.literal("x16"),
  rom: z.optional(bytesSchema),
  program: z.optional(bytesSchema),
  address: z.optional(countSchema),
  basic: z.optional(z.string()),
  run: z.optional(z.boolean()),
  cartridge: z.optional(bytesSchema),
  sdCard: z.optional(bytesSchema),
  files: z.optional(z.array(z.object({ path: z.string(), data: bytesSchema }))),
  withheld: z.optional(z.array(z.object({ path: z.string(), size: countSchema }))),
  startIn: z.optional(z.string()),
  driveUnit: z.optional(z.number()),
  noDrive: z.optional(z.boolean()),
  pads: z.optional(z.array(z.number())),
  longPress: z.optional(z.boolean()),
  ramKb: z.optional(z.number()),
  megahertz: z.optional(z.number()),
  seed: z.optional(z.number()),
  zeroRam: z.optional(z.boolean()),
  clock: z.optional(z.number()),
  nvram: z.optional(bytesSchema),
  keymap: z.optional(z.string()),
  echo: z.optional(z.enum(ECHO_MODES)),
});

export const DEFAULT_RAM_KB = 512;
export const LARGEST_RAM_KB = 2048;
export const DEFAULT_MEGAHERTZ = 8;
export const DEFAULT_UNIT = 8;
const LAST_UNIT = 31;

/** A `clock` for this moment. The X16's knows no time zone. */
export function localTime(): number {
  const now = new Date();
  return now.getTime() - now.getTimezoneOffset() * 60_000;
}

export function checkSettings(setup: X16Setup): void {
  const { ramKb = DEFAULT_RAM_KB, megahertz = DEFAULT_MEGAHERTZ, keymap } = setup;
  if (!(ramKb >= 8 && ramKb <= LARGEST_RAM_KB && ramKb % 8 === 0)) {
    throw new InputError(
      `banked RAM must be 8 to ${LARGEST_RAM_KB} KB in steps of 8, not ${ramKb}`,
    );
  }
  if (!isWithin(megahertz, 1, 40)) {
    throw new InputError(`the CPU clock must be a whole number from 1 to 40 MHz, not ${megahertz}`);
  }
  if (keymap !== undefined && !KEYMAPS.includes(keymap)) {
    throw new InputError(`there is no keymap "${keymap}"; choose from ${KEYMAPS.join(", ")}`);
  }
  const { driveUnit = DEFAULT_UNIT, pads = [] } = setup;
  if (!isWithin(driveUnit, DEFAULT_UNIT, LAST_UNIT)) {
    throw new InputError(
      `the drive's device number must be ${DEFAULT_UNIT} to ${LAST_UNIT}, not ${driveUnit}`,
    );
  }
  const stray = pads.find((port) => !isWithin(port, 1, PAD_COUNT));
  if (stray !== undefined)
    throw new InputError(`the ports for pads are 1 to ${PAD_COUNT}, not ${stray}`);
}

function isWithin(value: number, first: number, last: number): boolean {
  return Number.isInteger(value) && value >= first && value <= last;
}
