/** The options that say what machine to build, which every command and `load` take. */

import type { MachineId } from "../../web/emulator/board.ts";
import { definedIn } from "../../web/emulator/defined.ts";
import { inFile, InputError } from "../../web/emulator/errors.ts";
import { checkIsWhole } from "../../web/emulator/files/identify.ts";
import { readListing } from "../../web/emulator/files/listing.ts";
import { gunzip, isGzip } from "../../web/emulator/files/zip.ts";
import { MACHINE_IDS } from "../../web/emulator/machines.ts";
import type { Setup } from "../../web/emulator/setup.ts";
import { readControllerOptions } from "../../web/emulator/vcs/controller-options.ts";
import type { VcsSetup } from "../../web/emulator/vcs/index.ts";
import { TV_STANDARDS, type TvStandard } from "../../web/emulator/vcs/standards.ts";
import { readCartridge } from "../../web/emulator/x16/cartridge.ts";
import { checkSettings, type X16Setup } from "../../web/emulator/x16/setup.ts";
import { inspectSystemRom } from "../../web/emulator/x16/system-rom.ts";
import { readSmallFile } from "./large-files.ts";

export interface MachineOptions {
  start?: string;
  seed?: number;
  rom?: string;
  bas?: string;
  cart?: string;
  sdcard?: string;
  fsroot?: string;
  ram?: number;
  zeroram?: boolean;
  mhz?: number;
  keymap?: string;
  echo?: X16Setup["echo"];
  address?: number;
  /** False to load without starting. */
  run?: boolean;
  scheme?: string;
  tv?: VcsSetup["tv"];
  /** What is in the 2600's left port, such as `genesis` or `quadtari:joystick+savekey`. */
  left?: string;
  right?: string;
  /** The paddle, from 1 to 4, that the mouse and the first player turn. */
  paddle?: number;
  /** The file that holds a SaveKey's memory. */
  savekey?: string;
}

export const X16_OPTIONS = [
  "rom",
  "bas",
  "cart",
  "sdcard",
  "fsroot",
  "ram",
  "zeroram",
  "mhz",
  "keymap",
  "echo",
  "address",
] as const;

interface OwnOptions {
  /** What errors call the machine. */
  owner: string;
  /** The options that are for this kind of machine alone. */
  names: readonly (keyof MachineOptions)[];
  /** The parts of its setup that the options give, but for an SD card. */
  read(options: MachineOptions): Partial<Setup>;
}

const OWN_OPTIONS: Record<MachineId, OwnOptions> = {
  x16: { owner: "X16", names: X16_OPTIONS, read: x16Settings },
  vcs: {
    owner: "Atari 2600",
    names: ["scheme", "tv", "left", "right", "paddle", "savekey"],
    read: vcsSettings,
  },
};

/** What the options say of a machine. `program` is named if one of them is for another kind. */
export function settingsFor(
  machine: MachineId,
  options: MachineOptions,
  program: string,
): Partial<Setup> {
  for (const other of MACHINE_IDS.filter((id) => id !== machine)) {
    // Scripts pass one --rom for everything that they run.
    const stray = OWN_OPTIONS[other].names.find(
      (name) => name !== "rom" && options[name] !== undefined,
    );
    if (stray) {
      throw new InputError(
        `${program}: --${stray} is for the ${OWN_OPTIONS[other].owner}, and this is not`,
      );
    }
  }
  return OWN_OPTIONS[machine].read(options);
}

function x16Settings(options: MachineOptions): Partial<X16Setup> {
  const settings = definedIn({
    rom: parseFile(options.rom, (data) => inspectSystemRom(data).image),
    cartridge: parseFile(options.cart, (data) => {
      const cartridge = isGzip(data) ? gunzip(data) : data;
      readCartridge(cartridge);
      return cartridge;
    }),
    basic: parseFile(options.bas, readListing),
    ramKb: options.ram,
    zeroRam: options.zeroram,
    megahertz: options.mhz,
    keymap: options.keymap,
    echo: options.echo,
    address: options.address,
    run: options.run,
    seed: options.seed,
  });
  checkSettings({ machine: "x16", ...settings });
  return settings;
}

function vcsSettings(options: MachineOptions): Partial<VcsSetup> {
  const { scheme, tv, seed, savekey } = options;
  if (savekey === "") throw new InputError("--savekey needs the name of a file");
  return definedIn({ scheme, tv: tvNamed(tv), seed, ...readControllerOptions(options) });
}

/** As in file names and in Stella, `PAL60` and `pal-60` will do. */
function tvNamed(name: string = "auto"): TvStandard | undefined {
  const bare = name.toLowerCase().replace(/[-_ ]/g, "");
  const tv = TV_STANDARDS.find((standard) => standard === bare);
  if (tv || bare === "auto") return tv;
  throw new InputError(`--tv: there is no TV standard "${name}"; use ${TV_STANDARDS.join(", ")}`);
}

function parseFile<T>(path: string | undefined, parse: (data: Uint8Array) => T): T | undefined {
  if (path === undefined) return undefined;
  const data = readSmallFile(path);
  return inFile(path, () => {
    checkIsWhole({ path, data });
    return parse(data);
  });
}
