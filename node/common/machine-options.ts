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
import { cartridgeOfImage, readCartridge } from "../../web/emulator/x16/cartridge.ts";
import { checkSettings, localTime, type X16Setup } from "../../web/emulator/x16/setup.ts";
import { inspectSystemRom } from "../../web/emulator/x16/system-rom.ts";
import { readSmallFile } from "./large-files.ts";

export interface MachineOptions {
  start?: string;
  seed?: number;
  rom?: string;
  bas?: string;
  cart?: string;
  /** A raw image for a cartridge that is all RAM, from bank 32 on. */
  cartbin?: string;
  sdcard?: string;
  fsroot?: string;
  /** The folder, within the drive's, that the drive starts in. */
  startin?: string;
  /** The device number of the drive's folder, from 8 to 31. */
  hostfsdev?: number;
  /** Leaves the X16 with no folder as a drive. */
  nohostfs?: boolean;
  /** The file that holds the X16's 64 bytes of NVRAM. */
  nvram?: string;
  /** Sets the X16's clock to the local time. Without it, the clock is unset. */
  rtc?: boolean;
  /** The X16's ports, from 1 to 4, that have a pad from power-on. */
  joy?: number[];
  /** Holds the X16's power button at power-on. */
  longpwron?: boolean;
  /** Enters BASIC's `TEST` command with this number. */
  test?: number;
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
  "cartbin",
  "sdcard",
  "fsroot",
  "startin",
  "hostfsdev",
  "nohostfs",
  "nvram",
  "rtc",
  "joy",
  "longpwron",
  "test",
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
  /** The parts of its setup that the options give, but for those that depend on its drive or are kept. */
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
  if (options.nvram === "") throw new InputError("--nvram needs the name of a file");
  const settings = definedIn({
    rom: parseFile(options.rom, (data) => inspectSystemRom(data).image),
    cartridge:
      parseFile(options.cart, (data) => checkedCartridge(unpacked(data))) ??
      parseFile(options.cartbin, (data) => cartridgeOfImage(unpacked(data))),
    basic: parseFile(options.bas, readListing),
    driveUnit: options.nohostfs ? undefined : options.hostfsdev,
    clock: options.rtc ? localTime() : undefined,
    pads: options.joy,
    longPress: options.longpwron,
    ramKb: options.ram,
    zeroRam: options.zeroram,
    megahertz: options.mhz,
    keymap: options.keymap,
    echo: options.echo,
    address: options.address,
    run: options.run,
    seed: options.seed,
    ...(options.test !== undefined && { basic: `TEST ${options.test}`, run: false }),
  });
  checkSettings({ machine: "x16", ...settings });
  return settings;
}

function unpacked(data: Uint8Array): Uint8Array {
  return isGzip(data) ? gunzip(data) : data;
}

function checkedCartridge(data: Uint8Array): Uint8Array {
  readCartridge(data);
  return data;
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
