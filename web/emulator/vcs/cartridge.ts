/** Turns a file's bytes into a ROM image and the schemes that it may use, or says why it cannot. */

import { md5 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { InputError } from "../errors.ts";
import { readArmImage } from "./arm-images.ts";
import { EVIDENCE, hasRoomForSuperchip, isDoubled } from "./evidence.ts";
import {
  K,
  SCHEME_NAMES,
  schemeNamed,
  SCHEMES,
  type SchemeName,
  SUPERCHARGER_LOAD,
} from "./schemes.ts";
import type { TvStandard } from "./standards.ts";

export interface Cartridge {
  image: Uint8Array;
  /** The likeliest first. */
  schemes: SchemeName[];
}

export interface KnownCartridge {
  title: string;
  tv: TvStandard;
}

/** Cartridges that detection would get wrong, by MD5. These have frames of irregular length. */
export const KNOWN_CARTRIDGES: Record<string, KnownCartridge> = {
  "23e4ca038aba11982e1694559f3be10f": { title: "Big Dig (20 October 2002)", tv: "ntsc" },
  f8ff34b53d86f55bd52d7a520af6d1dc: { title: "Big Dig (4 April 2003)", tv: "ntsc" },
  "7ccf350354ee15cd9b85564a2014b08c": { title: "Big Dig (13 April 2003)", tv: "ntsc" },
};

export function knownCartridge(file: Uint8Array): KnownCartridge | undefined {
  return KNOWN_CARTRIDGES[bytesToHex(md5(file))];
}

/** What a size means when the code gives no hint. */
const USUAL: SchemeName[] = ["2K", "4K", "F8", "FA", "F6", "F4", "EF", "DF", "BF", "DPC", "AR"];

/** Worth a trial run if the likelier schemes make no picture. */
const FALLBACKS: SchemeName[] = ["E0", "FE", "E7", "3F", "UA", "F0", "SB"];

/** One stray match proves nothing. */
const LEAST_EVIDENCE = 2;

/** Many times the largest ROM. Anything larger is refused by its size, unread. */
const LARGEST_DUMP = 16 * K * K;

/** Halves a dump that holds its ROM more than once, for as long as `more` asks. */
function undouble(file: Uint8Array, more: (image: Uint8Array) => boolean): Uint8Array {
  if (file.length > LARGEST_DUMP) return file;
  let image = file;
  while (image.length % (4 * K) === 0 && more(image) && isDoubled(image)) {
    image = image.subarray(0, image.length / 2);
  }
  return image;
}

function withSuperchip(scheme: SchemeName, image: Uint8Array): SchemeName {
  const variant = SCHEME_NAMES.find((name) => name === `${scheme}SC`);
  return variant && hasRoomForSuperchip(image) ? variant : scheme;
}

function likelySchemes(image: Uint8Array): SchemeName[] {
  const fits = (name: SchemeName): boolean => SCHEMES[name].fits(image.length);
  const usual = USUAL.filter(fits);
  if (image.length === 4 * K || usual.includes("DPC") || usual.includes("AR")) return usual;

  const suggested = [...new Set([...usual, ...SCHEME_NAMES.filter(fits)])]
    .filter((name) => image.length > 4 * K || name === "CV")
    .map((name) => ({ name, weight: EVIDENCE[name]?.(image) ?? 0 }))
    .filter(({ weight }) => weight >= LEAST_EVIDENCE)
    .sort((a, b) => b.weight - a.weight)
    .map(({ name }) => name);
  const fallbacks = usual.length > 0 && image.length > 4 * K ? FALLBACKS.filter(fits) : [];
  return [...new Set([...suggested, ...usual, ...fallbacks])].map((s) => withSuperchip(s, image));
}

function checkLoads(image: Uint8Array): void {
  const numbers = [];
  for (let end = SUPERCHARGER_LOAD; end <= image.length; end += SUPERCHARGER_LOAD) {
    const [, , , pages, , number] = image.subarray(end - 256);
    if (pages > 32) throw new InputError(`a Supercharger load in it claims ${pages} pages of 32`);
    numbers.push(number);
  }
  if (!numbers.includes(0)) {
    throw new InputError("it holds a later part of a Supercharger game, without the first load");
  }
}

function withScheme(file: Uint8Array, scheme: SchemeName): Cartridge {
  const { fits, sizes } = SCHEMES[scheme];
  const image = undouble(
    file,
    ({ length }) => !fits(length) || (length > 8 * K && fits(length / 2)),
  );
  if (fits(image.length)) return { image, schemes: [scheme] };
  throw new InputError(`a ${scheme} cartridge is ${sizes}, but this is ${file.length} bytes`);
}

function detect(file: Uint8Array): Cartridge {
  // Two equal banks behave as one, so stopping at 8K loses nothing and keeps room for a Superchip.
  const image = undouble(file, ({ length }) => length > 8 * K);
  const schemes = likelySchemes(image);
  if (schemes.length > 0) return { image, schemes };
  throw new InputError(`no 2600 cartridge that beam65 knows has a size of ${file.length} bytes`);
}

/** Throws an `InputError` for a file that cannot be run, before any machine is disturbed. */
export function readCartridge(file: Uint8Array, scheme?: string): Cartridge {
  if (file.length === 0) throw new InputError("the cartridge is empty");
  const chosen = scheme === undefined ? undefined : schemeNamed(scheme);
  const arm = readArmImage(file, chosen);
  if (arm) return { image: arm.image, schemes: [arm.scheme] };
  const cartridge = chosen ? withScheme(file, chosen) : detect(file);
  if (cartridge.schemes[0] === "AR") checkLoads(cartridge.image);
  return cartridge;
}
