/** Recognises the images that hold a program for an ARM, by the driver with which they begin. */

import { hasText, viewOf, wordAt } from "../bytes.ts";
import { InputError } from "../errors.ts";
import { isDoubled, isHarmonyFa2, occurrences } from "./evidence.ts";
import { K, SCHEMES, type SchemeName, wrongSize } from "./schemes.ts";

const ARM_SCHEMES = ["DPC+", "CDF", "CDFJ", "CDFJ+"] as const;

type ArmScheme = (typeof ARM_SCHEMES)[number];

const DPC_PLUS_DRIVER = 3 * K;
const CDF_DRIVER = 2 * K;
const SMALLEST_FLASH = 32 * K;
const LARGEST_FLASH = 512 * K;
/** Early DPC+ programs left it to the Harmony's menu to put the driver in front. */
const DRIVERLESS = SMALLEST_FLASH - DPC_PLUS_DRIVER;

const BANK = 4 * K;
/** DPC+ starts in the last of its six banks. */
const DPC_PLUS_BANKS_END = 6 * BANK;

/** The words in a CDF driver that give its version. They are aligned, as no text need be. */
const CDF_SIGNATURES: [ArmScheme, string][] = [
  ["CDFJ+", "PLUSCDFJ\x01\0\0\0"],
  ["CDFJ", "CDFJ".repeat(3)],
  ["CDF", "CDF\x01".repeat(3)],
  ["CDF", "CDF\0".repeat(3)],
];

/** Whether a bank that ends at `end` has a reset vector, rather than filler or an address outside it. */
function hasResetVector(file: Uint8Array, end: number): boolean {
  const address = wordAt(file, end - 4) & 0x1fff;
  return address >= 0x1000 && address < 0x1ffa;
}

/** Whether a 6507 could start in each 4K from `first` on, as it must on an ordinary cartridge. */
function isAllBanks(file: Uint8Array, first = 0): boolean {
  const banks = Math.floor((file.length - first) / BANK);
  return Array.from({ length: banks }).every((_, i) =>
    hasResetVector(file, first + (i + 1) * BANK),
  );
}

/** The Harmony's menu looks for this word in a driver. */
function isLoadable(file: Uint8Array): boolean {
  return viewOf(file).getUint32(0x20, true) === 0x10adab1e;
}

function cdfVersion(file: Uint8Array): ArmScheme | undefined {
  for (let offset = 0; offset < CDF_DRIVER; offset += 4) {
    const found = CDF_SIGNATURES.find(([, signature]) => hasText(file, offset, signature));
    if (found) return found[0];
  }
  return undefined;
}

/** A driver that has its name twice. Since a game's text may too, something else has to agree. */
function hasDriver(file: Uint8Array, name: string, banksEnd: number): boolean {
  if (occurrences(file.subarray(0, DPC_PLUS_DRIVER), name) < 2) return false;
  const laidOutSo = hasResetVector(file, banksEnd) && !isAllBanks(file);
  return isLoadable(file) || laidOutSo || !hasResetVector(file, BANK);
}

/** The other images of this size are FA2's, whose banks come after 1K of driver, and 3E+'s. */
function isDriverless(file: Uint8Array): boolean {
  if (file.length !== DRIVERLESS || !hasResetVector(file, DPC_PLUS_BANKS_END)) return false;
  return !isLoadable(file) && !isAllBanks(file, K) && occurrences(file, "TJ3E") === 0;
}

function unsupportedKind(file: Uint8Array): string | undefined {
  if (hasText(file, 0, "\x7fELF")) return "an ELF";
  if (["2600", "PC", "UF"].some((board) => hasText(file, 0, `ACE-${board}`))) return "an ACE";
  if (file.length < DRIVERLESS) return undefined;
  if (hasDriver(file, "BUS\0", SMALLEST_FLASH)) return "a BUS";
  const isMax = isLoadable(file) && occurrences(file.subarray(0, CDF_DRIVER), "CDFJMAX") > 0;
  return isMax ? "a CDFJMAX" : undefined;
}

/** FA2's driver only switches banks, so its games run as ordinary cartridges. */
function hasUnknownDriver(file: Uint8Array): boolean {
  return isLoadable(file) && !(SCHEMES.FA2.fits(file.length) && isHarmonyFa2(file));
}

function refuse(kind: string): never {
  throw new InputError(
    `this is ${kind} cartridge; of those with an ARM, beam65 runs ${ARM_SCHEMES.join(", ")}`,
  );
}

function detectScheme(file: Uint8Array): ArmScheme | undefined {
  const kind = unsupportedKind(file);
  if (kind) refuse(kind);
  if (file.length < DPC_PLUS_DRIVER) return undefined;
  const version = cdfVersion(file);
  if (version) return version;
  // Only a real driver is proof enough to call a smaller file a cartridge that was cut short.
  if (file.length < DRIVERLESS && !isLoadable(file)) return undefined;
  const isDpcPlus = hasDriver(file, "DPC+", DPC_PLUS_DRIVER + DPC_PLUS_BANKS_END);
  if (isDpcPlus || isDriverless(file)) return "DPC+";
  return hasUnknownDriver(file) ? refuse("an unknown kind of Harmony") : undefined;
}

/** What the chip's flash holds. A dump may be padded or doubled, or lack the unused end of it. */
function flashOf(file: Uint8Array, scheme: ArmScheme): Uint8Array {
  if (scheme === "DPC+" && file.length === DRIVERLESS && !isLoadable(file)) {
    const flash = new Uint8Array(SMALLEST_FLASH);
    flash.set(file, DPC_PLUS_DRIVER);
    return flash;
  }
  const isTwice = file.length === 2 * LARGEST_FLASH && isDoubled(file);
  if (file.length < SMALLEST_FLASH || (file.length > LARGEST_FLASH && !isTwice)) {
    const sizes = scheme === "CDFJ+" ? "32K to 512K" : "32K";
    throw wrongSize(scheme, sizes, file);
  }
  const largest = scheme === "CDFJ+" ? LARGEST_FLASH : SMALLEST_FLASH;
  const flash = new Uint8Array(Math.min(2 ** Math.ceil(Math.log2(file.length)), largest));
  flash.fill(0xff).set(file.subarray(0, flash.length));
  return flash;
}

/**
 * The image and scheme of a cartridge with an ARM, or nothing for any other. `asked` is the scheme
 * that the user or the file's name has asked for, in which "CDF" stands for its whole family.
 */
export function readArmImage(
  file: Uint8Array,
  asked?: SchemeName,
): { image: Uint8Array; scheme: SchemeName } | undefined {
  let scheme = asked ? ARM_SCHEMES.find((name) => name === asked) : detectScheme(file);
  if (asked === "CDF") scheme = cdfVersion(file) ?? scheme;
  return scheme && { image: flashOf(file, scheme), scheme };
}
