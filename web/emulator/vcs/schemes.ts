/** The bank-switching schemes, under the names that Stella gave them, and the mapper behind each. */

import type { Mapper } from "../../../abi/vcs.ts";
import { counted } from "../english.ts";
import { InputError } from "../errors.ts";

export const K = 1024;
export const SUPERCHARGER_LOAD = 8448;

type MapperName = keyof typeof Mapper;

export interface Scheme {
  mapper: MapperName;
  /** Whether an image of this size can be on the mapper, and those sizes in words. */
  fits(size: number): boolean;
  sizes: string;
  ramSize?: number;
  /** Real mappers start in any bank. This is the one that most images are ready for. */
  startBank?: number;
}

type Sizes = Pick<Scheme, "fits" | "sizes">;

function exactly(...kilobytes: number[]): Sizes {
  const sizes = kilobytes.map((count) => `${count}K`).join(" or ");
  return { fits: (size) => kilobytes.includes(size / K), sizes };
}

function multiples(unit: number, limit: number): Sizes {
  return {
    fits: (size) => size > 0 && size % unit === 0 && size <= limit,
    sizes: `a multiple of ${unit} bytes, up to ${limit}`,
  };
}

const SMALL: Sizes = {
  fits: (size) => [128, 256, 512, K, 2 * K].includes(size),
  sizes: "2K, or a smaller power of two",
};

/** Dumps often carry 255 or 256 bytes of the chip's random sequence after the graphics. */
const DPC: Sizes = {
  fits: (size) => size >= 10 * K && size <= 10 * K + 256,
  sizes: "10K, with up to 256 bytes more",
};

/** The first dump of a WD cartridge had its third and fourth slices swapped, and three bytes more. */
const SWAPPED_WD: Sizes = { fits: (size) => size === 8 * K + 3, sizes: "8,195 bytes" };

const SUPERCHIP = 128;

export const SCHEMES = {
  "2K": { mapper: "Plain", ...SMALL },
  "4K": { mapper: "Plain", ...exactly(4) },
  "4KSC": { mapper: "Plain", ...exactly(4), ramSize: SUPERCHIP },
  CV: { mapper: "CommaVid", ...exactly(2, 4), ramSize: K },
  F8: { mapper: "Atari", ...exactly(8), startBank: 1 },
  F8SC: { mapper: "Atari", ...exactly(8), startBank: 1, ramSize: SUPERCHIP },
  F6: { mapper: "Atari", ...exactly(16) },
  F6SC: { mapper: "Atari", ...exactly(16), ramSize: SUPERCHIP },
  F4: { mapper: "Atari", ...exactly(32) },
  F4SC: { mapper: "Atari", ...exactly(32), ramSize: SUPERCHIP },
  EF: { mapper: "Atari", ...exactly(64), startBank: 1 },
  EFSC: { mapper: "Atari", ...exactly(64), startBank: 1, ramSize: SUPERCHIP },
  DF: { mapper: "Atari", ...exactly(128), startBank: 15 },
  DFSC: { mapper: "Atari", ...exactly(128), startBank: 15, ramSize: SUPERCHIP },
  BF: { mapper: "Atari", ...exactly(256), startBank: 1 },
  BFSC: { mapper: "Atari", ...exactly(256), startBank: 1, ramSize: SUPERCHIP },
  FA: { mapper: "CbsRamPlus", ...exactly(12), startBank: 2, ramSize: 256 },
  F0: { mapper: "Megaboy", ...exactly(64), startBank: 15 },
  JANE: { mapper: "Jane", ...exactly(16), startBank: 1 },
  WF8: { mapper: "Coleco", ...exactly(8), startBank: 1 },
  FC: { mapper: "Amiga", ...exactly(4, 8, 16, 32) },
  FE: { mapper: "Activision", ...exactly(8) },
  E0: { mapper: "ParkerBros", ...exactly(8) },
  "03E0": { mapper: "ParkerBrosBrazil", ...exactly(8) },
  E7: { mapper: "MNetwork", ...exactly(8, 12, 16), ramSize: 2 * K },
  WD: { mapper: "Wickstead", ...exactly(8), ramSize: 64 },
  WDSW: { mapper: "Wickstead", ...SWAPPED_WD, ramSize: 64 },
  "3F": { mapper: "Tigervision", ...multiples(2 * K, 512 * K) },
  "3E": { mapper: "TigervisionRam", ...multiples(2 * K, 512 * K), ramSize: 32 * K },
  "3E+": { mapper: "TigervisionPlus", ...multiples(K, 64 * K), ramSize: 32 * K },
  UA: { mapper: "UaLimited", ...exactly(8) },
  UASW: { mapper: "UaLimited", ...exactly(8), startBank: 1 },
  "0840": { mapper: "Econobanking", ...exactly(8) },
  "0FA0": { mapper: "Fotomania", ...exactly(8), startBank: 1 },
  SB: { mapper: "Superbanking", ...exactly(64, 128, 256), startBank: 127 },
  MDM: { mapper: "Megacart", ...multiples(4 * K, 512 * K) },
  X07: { mapper: "X07", ...exactly(64) },
  DPC: { mapper: "Dpc", ...DPC, startBank: 1 },
  FA2: { mapper: "Fa2", ...exactly(24, 28, 29, 32), ramSize: 256 },
  "DPC+": { mapper: "DpcPlus", ...exactly(32), startBank: 5, ramSize: 8 * K },
  CDF: { mapper: "Cdf", ...exactly(32), startBank: 6, ramSize: 8 * K },
  CDFJ: { mapper: "Cdfj", ...exactly(32), startBank: 6, ramSize: 8 * K },
  "CDFJ+": { mapper: "CdfjPlus", ...exactly(32, 64, 128, 256, 512), ramSize: 32 * K },
  AR: {
    mapper: "Supercharger",
    ...multiples(SUPERCHARGER_LOAD, 64 * SUPERCHARGER_LOAD),
    ramSize: 6 * K,
  },
} as const satisfies Record<string, Scheme>;

/** The size of the banks that a mapper switches, where it is not the whole 4K window. */
const BANK_SIZES: Partial<Record<MapperName, number>> = {
  ParkerBros: K,
  ParkerBrosBrazil: K,
  Wickstead: K,
  TigervisionPlus: K,
  MNetwork: 2 * K,
  Tigervision: 2 * K,
  TigervisionRam: 2 * K,
  Supercharger: 2 * K,
};

export function bankSizeOf(scheme: SchemeName): number {
  return BANK_SIZES[SCHEMES[scheme].mapper] ?? 4 * K;
}

export type SchemeName = keyof typeof SCHEMES;

export const SCHEME_NAMES = Object.keys(SCHEMES) as readonly SchemeName[];

export function withoutSuperchip(scheme: SchemeName): SchemeName {
  return scheme.replace(/SC$/, "") as SchemeName;
}

/** An FA2 image for the Harmony starts with the ARM's driver, and may be padded. */
export const FA2_DRIVER_SIZE = K;
export const FA2_ROM_SIZE = 28 * K;

/** The ROM in an image that fits a scheme. For most, that is all of it. */
export function romFor(scheme: SchemeName, image: Uint8Array): Uint8Array {
  if (scheme === "FA2" && image.length > FA2_ROM_SIZE) {
    return image.subarray(FA2_DRIVER_SIZE, FA2_DRIVER_SIZE + FA2_ROM_SIZE);
  }
  if (scheme !== "WDSW") return image;
  const rom = Uint8Array.from(image.subarray(0, 8 * K));
  rom.set(image.subarray(3 * K, 4 * K), 2 * K);
  rom.set(image.subarray(2 * K, 3 * K), 3 * K);
  return rom;
}

/** For a file that `scheme` cannot hold. `sizes` says in words what it can. */
export function wrongSize(scheme: SchemeName, sizes: string, file: Uint8Array): InputError {
  // These names are spelt out, so "an" goes by the sound of their first letter.
  const article = /^[AEFMSX]/.test(scheme) ? "an" : "a";
  const size = counted(file.length, "byte");
  return new InputError(`${article} ${scheme} cartridge is ${sizes}, but this is ${size}`);
}
