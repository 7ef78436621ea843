/** What the host needs to know about a system ROM, ours or the user's. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { Vector } from "../../../abi/core.ts";
import { ROM_BANK_SIZE, ROM_WINDOW, FIRST_CARTRIDGE_BANK } from "../../../abi/x16.ts";
import { hasText, hex, wordAt } from "../bytes.ts";
import { counted } from "../english.ts";
import { InputError } from "../errors.ts";

const READST = 0xffb7;
const JSRFAR = 0xff6e;
const JSR = 0x20;
const JMP = 0x4c;
const LDA_ABSOLUTE = 0xad;

/** Where bank 0 has $FF80, the KERNAL's release number. */
const RELEASE_OFFSET = 0x3f80;
/** From this release on, a negative number means a prerelease. Before it, all were negative. */
const FIRST_SIGNED_RELEASE = 45;

export interface SystemRom {
  image: Uint8Array;
  /** Whether it is beam65's firmware, of this release or another. Only that may go into a saved file. */
  isOurs: boolean;
  /** The official ROM's release, such as "R47", if it tells. */
  release: string | undefined;
  /** Whether it reads an SD card with a DOS of its own. If not, the host reads the card's files for it. */
  hasDos: boolean;
  /** Whether it has the KERNAL's jump table, which the host can then serve drive 8 through. */
  hasKernal: boolean;
  /** The KERNAL's I/O status variable. */
  statusAddress: number | undefined;
  /** Where our firmware keeps the pointer's position. */
  mouse: { x: number; y: number } | undefined;
}

/** Every X16 KERNAL carries this signature in bank 0, in one of two places. */
export const SIGNATURE = "MIST";
export const SIGNATURE_OFFSETS = [0xfff6 - ROM_WINDOW, 0xc008 - ROM_WINDOW];

export function isSystemRom(data: Uint8Array): boolean {
  const [isFirst, isSecond] = SIGNATURE_OFFSETS.map((offset) => hasText(data, offset, SIGNATURE));
  // The second place is also where a program's first string starts. In a ROM it follows a commit's hash.
  const hasCommit = /^[\dA-F]{7}[\dA-F+]$/.test(String.fromCharCode(...data.subarray(0, 8)));
  return isFirst || (isSecond && (hasCommit || data.length % ROM_BANK_SIZE === 0));
}

export function isOurFirmware(data: Uint8Array): boolean {
  return hasText(data, 0, "BEAM65");
}

export function romHash(data: Uint8Array): string {
  return bytesToHex(sha256(data));
}

export function hasRomSize({ length }: Uint8Array): boolean {
  const banks = length / ROM_BANK_SIZE;
  return Number.isInteger(banks) && banks >= 1 && banks <= FIRST_CARTRIDGE_BANK;
}

export function inspectSystemRom(data: Uint8Array): SystemRom {
  if (!hasRomSize(data)) {
    throw new InputError(
      `an X16 ROM is 1 to 32 whole banks of 16 KB, but this has ${counted(data.length, "byte")}`,
    );
  }
  const isOurs = isOurFirmware(data);
  return {
    image: data,
    isOurs,
    release: releaseOf(data),
    hasDos: !isOurs,
    hasKernal: isSystemRom(data),
    statusAddress: findStatus(data),
    mouse: isOurs ? { x: wordAt(data, 6), y: wordAt(data, 8) } : undefined,
  };
}

/**
 * Throws for a ROM that cannot start a machine. It is for ROMs that are being taken on, and so is
 * stricter than `inspectSystemRom`, which must accept any that a state was saved with.
 */
export function checkRomCanStart(data: Uint8Array): void {
  const needed = isSystemRom(data) ? banksNeeded(data) * ROM_BANK_SIZE : 0;
  if (data.length < needed) {
    throw new InputError(
      `the X16 ROM is cut off: it has ${counted(data.length, "byte")}, and its own code needs at least ${needed}; copy or download it again`,
    );
  }
  inspectSystemRom(data);
  const reset = wordAt(data, Vector.Reset - ROM_WINDOW);
  if (reset < ROM_WINDOW || reset > Vector.Reset)
    throw new InputError(`this is not an X16 ROM: it would start the CPU at $${hex(reset, 4)}`);
}

/** Counts the banks that the KERNAL calls, and those that they call, as BASIC does its annex. */
function banksNeeded(rom: Uint8Array): number {
  const called = banksCalledFrom(rom, 0);
  return 1 + Math.max(0, ...called, ...called.flatMap((bank) => banksCalledFrom(rom, bank)));
}

/** A far call is a JSR to the bank's JSRFAR, and then an address and a bank. */
function banksCalledFrom(rom: Uint8Array, bank: number): number[] {
  const code = rom.subarray(bank * ROM_BANK_SIZE, (bank + 1) * ROM_BANK_SIZE);
  const entry = JSRFAR - ROM_WINDOW;
  if (code[entry] !== JMP) return [];
  const routines = [JSRFAR, wordAt(code, entry + 1)];
  const banks = new Set<number>();
  for (let at = code.indexOf(JSR); at >= 0; at = code.indexOf(JSR, at + 1)) {
    if (routines.includes(wordAt(code, at + 1)) && wordAt(code, at + 3) >= ROM_WINDOW)
      banks.add(code[at + 5]);
  }
  return [...banks].filter((called) => called < FIRST_CARTRIDGE_BANK);
}

/** A custom build has -1. */
function releaseOf(rom: Uint8Array): string | undefined {
  const number = isSystemRom(rom) ? Int8Array.of(rom[RELEASE_OFFSET])[0] : 0;
  if (Math.abs(number) <= 1) return undefined;
  return `R${Math.abs(number)}${number <= -FIRST_SIGNED_RELEASE ? " prerelease" : ""}`;
}

/** No call sets the status, but READST begins by loading it. */
function findStatus(data: Uint8Array): number | undefined {
  const entry = READST - ROM_WINDOW;
  const routine = wordAt(data, entry + 1) - ROM_WINDOW;
  return data[entry] === JMP && data[routine] === LDA_ABSOLUTE
    ? wordAt(data, routine + 1)
    : undefined;
}
