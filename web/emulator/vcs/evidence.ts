/** What a cartridge's bytes suggest about its mapper: the hotspots that its code seems to touch. */

import { CARTRIDGE_SELECT } from "../../../abi/vcs.ts";
import { hasText, wordAt } from "../bytes.ts";
import { FA2_DRIVER_SIZE, FA2_ROM_SIZE, K, type SchemeName } from "./schemes.ts";

const STORES = [0x8d, 0x8e, 0x8c];
/** LDA, LDX, LDY, CMP, BIT, ORA and NOP. */
const LOADS = [0xad, 0xae, 0xac, 0xcd, 0x2c, 0x0d, 0x0c];
const ABSOLUTE = [...STORES, ...LOADS];
const INDEXED_STORES = [0x9d, 0x99];
const INDEXED = [...INDEXED_STORES, 0xbd, 0xb9, 0xdd, 0xd9, 0x1c];
const ZERO_PAGE_STORES = [0x85, 0x86, 0x84];
const JSR = 0x20;
const RESET_VECTOR = 0xffc;
const ADDRESS_LINES = 0x1fff;

export function placesOf(image: Uint8Array, byte: number): number[] {
  const places = [];
  for (let at = image.indexOf(byte); at >= 0; at = image.indexOf(byte, at + 1)) places.push(at);
  return places;
}

/** Counts byte sequences that would be such instructions. Data can pass for code, so it is a hint. */
function count(image: Uint8Array, opcodes: number[], matches: (word: number) => boolean): number {
  let found = 0;
  for (const opcode of opcodes) {
    for (const at of placesOf(image, opcode)) {
      if (at + 2 < image.length && matches(wordAt(image, at + 1))) found++;
    }
  }
  return found;
}

function touches(image: Uint8Array, first: number, last = first, opcodes = ABSOLUTE): number {
  return count(image, opcodes, (word) => {
    const address = word & ADDRESS_LINES;
    return address >= first && address <= last;
  });
}

/** Low addresses have no reason to be written as a mirror, so these must match in all 16 bits. */
function touchesBoth(image: Uint8Array, first: number, second: number): number {
  const counts = [first, second].map((address) => count(image, ABSOLUTE, (w) => w === address));
  return 2 * Math.min(...counts);
}

function zeroPageStores(image: Uint8Array, address: number): number {
  return count(image, ZERO_PAGE_STORES, (word) => (word & 0xff) === address);
}

export function occurrences(image: Uint8Array, text: string): number {
  return placesOf(image, text.charCodeAt(0)).filter((at) => hasText(image, at, text)).length;
}

const SIGNATURES: Partial<Record<SchemeName, string>> = { "3E+": "TJ3E", MDM: "MDMC" };

/** Whether the image has the text that the scheme's inventor asks for. */
export function isSignedAs(scheme: SchemeName, image: Uint8Array): boolean {
  const signature = SIGNATURES[scheme];
  return signature !== undefined && occurrences(image, signature) > 0;
}

/** Outweighs any count of instructions. */
function signed(image: Uint8Array, scheme: SchemeName): number {
  return isSignedAs(scheme, image) ? image.length : 0;
}

/** An index may be one more than the bank, so indexed accesses count from just below the range. */
function atariHotspots(first: number, banks: number): (image: Uint8Array) => number {
  return (image) =>
    touches(image, first, first + banks - 1) + touches(image, first - 1, first, INDEXED);
}

/** How strongly an image points to each scheme that can be told from its code. */
export const EVIDENCE: Partial<Record<SchemeName, (image: Uint8Array) => number>> = {
  F8: atariHotspots(0x1ff8, 2),
  FA: atariHotspots(0x1ff8, 3),
  F6: atariHotspots(0x1ff6, 4),
  F4: atariHotspots(0x1ff4, 8),
  FA2: (image) => {
    if (image.length <= FA2_ROM_SIZE) return atariHotspots(0x1ff5, 7)(image);
    return isHarmonyFa2(image) ? image.length : 0;
  },
  EF: atariHotspots(0x1fe0, 16),
  DF: atariHotspots(0x1fc0, 32),
  BF: atariHotspots(0x1f80, 64),
  F0: (image) => touches(image, 0x1ff0),
  E0: (image) => (image.length === 8 * K ? touches(image, 0x1fe0, 0x1ff7) : 0),
  E7: (image) => touches(image, 0x1fe8 - image.length / (2 * K), 0x1feb),
  "3F": (image) => zeroPageStores(image, 0x3f),
  "3E": (image) => {
    const [ram, rom] = [zeroPageStores(image, 0x3e), zeroPageStores(image, 0x3f)];
    return ram > 0 && rom > 0 ? ram + rom : 0;
  },
  "3E+": (image) => signed(image, "3E+"),
  MDM: (image) => signed(image, "MDM"),
  UA: (image) => touchesBoth(image, 0x0220, 0x0240),
  "0840": (image) => touchesBoth(image, 0x0800, 0x0840),
  "0FA0": (image) => touchesBoth(image, 0x0fa0, 0x0fc0),
  "03E0": (image) => touchesBoth(image, 0x03e0, 0x03d0),
  SB: (image) => count(image, [...ABSOLUTE, ...INDEXED], (word) => word >> 6 === 0x0800 >> 6),
  X07: (image) => count(image, ABSOLUTE, (word) => (word & 0xff0f) === 0x080d),
  CV: (image) => {
    const rom = image.subarray(-2 * K);
    const startsInRam = image.length > 2 * K && (wordAt(image, RESET_VECTOR) & 0x1800) !== 0x1800;
    return startsInRam ? 0 : 2 * touches(rom, 0x13ff, 0x1400, INDEXED_STORES);
  },
  FE: callsAcrossBanks,
};

/** FE has no hotspot. Its first bank runs at $Fxxx, and reaches the second by calling $Dxxx. */
function callsAcrossBanks(image: Uint8Array): number {
  const selectsSecondBank = touches(image, 0x1ff9) + touches(image, 0x1ff7, 0x1ff8, INDEXED) > 0;
  if (selectsSecondBank || wordAt(image, RESET_VECTOR) >> 12 !== 0xf) return 0;
  const calls = count(image.subarray(0, 4 * K), [JSR], (word) => word >> 12 === 0xd);
  return calls > 0 ? 2 + touches(image, 0x1ff8) : 0;
}

/** Whether the banks begin after a driver, with nothing but padding behind them. */
export function isHarmonyFa2(image: Uint8Array): boolean {
  const startsInWindow = (wordAt(image, FA2_DRIVER_SIZE + RESET_VECTOR) & CARTRIDGE_SELECT) !== 0;
  const padding = image.subarray(FA2_DRIVER_SIZE + FA2_ROM_SIZE);
  return startsInWindow && padding.every((byte) => byte === 0);
}

/** No other mapper has made 512K a usual size. Such a cartridge starts in its last 2K, which is fixed. */
export function isLargestTigervision(image: Uint8Array): boolean {
  const start = wordAt(image, image.length - 4) & ADDRESS_LINES;
  return image.length === 512 * K && start >= 0x1800 && start < CARTRIDGE_SELECT + RESET_VECTOR;
}

/** Homebrew for a Superchip has "SC" in place of the vector of NMI, which a 6507 lacks. */
export function hasSuperchipMark(image: Uint8Array): boolean {
  return hasText(image, image.length - 6, "SC");
}

/** The Superchip hides 256 bytes of each bank, which a dump fills with the same 128 twice. */
export function hasRoomForSuperchip(image: Uint8Array): boolean {
  for (let bank = 0; bank < image.length; bank += 4 * K) {
    if (!isDoubled(image.subarray(bank, bank + 256))) return false;
  }
  return true;
}

export function isDoubled(bytes: Uint8Array): boolean {
  const half = bytes.length / 2;
  return bytes.subarray(0, half).every((byte, i) => byte === bytes[half + i]);
}
