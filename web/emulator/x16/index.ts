/** Builds an X16 from its setup: fits the ROMs and RAM, switches it on, and sets the clock. */

import {
  BANK_TYPES_OFFSET,
  BankType,
  Control,
  Option,
  OSCILLATOR_ON,
  PAD_BITS,
  RAM_BANK_SIZE,
  ROM_BANK_SIZE,
  type X16Fields,
} from "../../../abi/x16.ts";
import type { Assets } from "../assets.ts";
import type { Core } from "../core.ts";
import { InputError } from "../errors.ts";
import type { StateMap } from "../state-map.ts";
import { TRAPS, X16Board } from "./board.ts";
import { type Bank, readCartridge } from "./cartridge.ts";
import { X16 } from "./definition.ts";
import { describeX16 } from "./description.ts";
import { Fat32Folder } from "./drive/fat32.ts";
import { LayeredFolder } from "./drive/folder.ts";
import { Guest } from "./guest.ts";
import { checkPrg } from "./prg.ts";
import { findFat32, SECTOR_SIZE } from "./sd-image.ts";
import {
  checkSettings,
  DEFAULT_MEGAHERTZ,
  DEFAULT_RAM_KB,
  KEYMAPS,
  type X16Setup,
} from "./setup.ts";
import { withheldFolder } from "./stored-setup.ts";
import { inspectSystemRom } from "./system-rom.ts";

export type { X16Board, X16Setup };

const RAM_BANK_KB = RAM_BANK_SIZE / 1024;
const BATTERY_ON = 0x08;

export async function createX16Board(
  core: Core,
  setup: X16Setup,
  assets: Assets,
): Promise<X16Board> {
  const { ramKb = DEFAULT_RAM_KB, megahertz = DEFAULT_MEGAHERTZ, program, cartridge } = setup;
  checkSettings(setup);
  if (program) checkPrg(program, ramKb, setup.address);
  const card = setup.cardImage ?? setup.sdCard;
  if (card) findFat32(card);
  const image = setup.rom ?? (await assets(X16.ours.firmware));
  const rom = inspectSystemRom(image);

  const sdCard = rom.hasDos ? card : undefined;
  if (card && !sdCard && setup.driveUnit !== undefined)
    throw new InputError("only the official ROM can have both an SD card and a folder as drives");
  const base = card && !sdCard ? new Fat32Folder(card) : (setup.folder ?? withheldFolder(setup));

  const { configure, powerOn, input } = core.exports;
  fitBanks(core, [...systemBanks(image), ...(cartridge ? readCartridge(cartridge) : [])]);
  configure(Option.RamBanks, ramKb / RAM_BANK_KB);
  configure(Option.Megahertz, megahertz);
  configure(Option.SdSectors, (sdCard?.length ?? 0) / SECTOR_SIZE);
  configure(Option.MouseX, rom.mouse?.x ?? 0);
  configure(Option.MouseY, rom.mouse?.y ?? 0);
  if (rom.hasKernal) for (const address of TRAPS) configure(Option.Trap, address);
  powerOn(setup.seed ?? 0);
  // Letting go of a button plugs its pad in.
  for (const port of setup.pads ?? []) input(Control.PadButton, (port - 1) * PAD_BITS * 2);

  const state = core.mapState();
  applySettings(state, setup);
  const folder = new LayeredFolder(setup.files ?? [], base);
  return new X16Board(describeX16(ramKb, megahertz), new Guest(core, state), setup, rom, {
    folder,
    sdCard,
  });
}

function systemBanks(image: Uint8Array): Bank[] {
  return Array.from({ length: image.length / ROM_BANK_SIZE }, (_, number) => ({
    number,
    type: BankType.Rom,
    data: image.subarray(number * ROM_BANK_SIZE, (number + 1) * ROM_BANK_SIZE),
  }));
}

function fitBanks(core: Core, banks: Bank[]): void {
  const image = core.bytes.subarray(core.exports.imageBuffer());
  for (const { number, type, data } of banks) {
    image.set(data, number * ROM_BANK_SIZE);
    image[BANK_TYPES_OFFSET + number] = type;
  }
}

function applySettings(
  state: StateMap,
  { clock, nvram, keymap, zeroRam, longPress }: X16Setup,
): void {
  if (zeroRam) for (const name of ["lowRam", "bankedRam"]) state.bytes(name).fill(0);
  state.bytes("rtc.registers").set(clockRegisters(clock));
  const battery = state.bytes("nvram");
  battery.set(nvram?.subarray(0, battery.length) ?? []);
  if (longPress) state.struct<X16Fields["Smc"]>("smc").longPress = 1;
  if (keymap)
    state.struct<X16Fields["EmulatorRegisters"]>("emulator").keymap = KEYMAPS.indexOf(keymap);
}

/** A clock that was never set stands still at the start of 2000. */
function clockRegisters(time: number | undefined): number[] {
  const date = new Date(time ?? Date.UTC(2000, 0));
  const bcd = (value: number): number => Math.floor(value / 10) * 16 + (value % 10);
  return [
    bcd(date.getUTCSeconds()) | (time === undefined ? 0 : OSCILLATOR_ON),
    bcd(date.getUTCMinutes()),
    bcd(date.getUTCHours()),
    (date.getUTCDay() || 7) | BATTERY_ON,
    bcd(date.getUTCDate()),
    bcd(date.getUTCMonth() + 1),
    bcd(date.getUTCFullYear() % 100),
  ];
}
