/** Turns a file's bytes into a ROM image and the schemes that it may use, or says why it cannot. */

import { md5 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { counted } from "../english.ts";
import { InputError } from "../errors.ts";
import { readArmImage } from "./arm-images.ts";
import {
  EVIDENCE,
  hasRoomForSuperchip,
  hasSuperchipMark,
  isDoubled,
  isLargestTigervision,
} from "./evidence.ts";
import { schemeExtension, schemeNamed } from "./names.ts";
import {
  FA2_ROM_SIZE,
  K,
  SCHEME_NAMES,
  SCHEMES,
  type SchemeName,
  SUPERCHARGER_LOAD,
  wrongSize,
} from "./schemes.ts";
import type { TvStandard } from "./standards.ts";

export interface Cartridge {
  image: Uint8Array;
  /** The likeliest first. */
  schemes: SchemeName[];
  /** Why the scheme that the file's extension names is not among them. */
  misnamed?: string;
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
const USUAL = "2K 4K F8 FA F6 FA2 F4 EF DF BF DPC AR WDSW".split(" ") as SchemeName[];

/** The other ways to switch banks. Where two would do, the first is the commoner or the fussier. */
const UNUSUAL = "E0 FE E7 3F 3E 3E+ 0FA0 UA UASW 0840 03E0 F0 X07 SB MDM JANE WF8 FC WD".split(
  " ",
) as SchemeName[];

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

/** A scheme, and its twin with a Superchip if it has one, the likelier first. */
function withAndWithoutSuperchip(scheme: SchemeName, image: Uint8Array): SchemeName[] {
  const twin = SCHEME_NAMES.find((name) => name === `${scheme}SC`);
  if (!twin) return [scheme];
  // Many a small program leaves its first page empty.
  const isLikely = hasSuperchipMark(image) || (scheme !== "4K" && hasRoomForSuperchip(image));
  return isLikely ? [twin, scheme] : [scheme, twin];
}

function likelySchemes(image: Uint8Array): SchemeName[] {
  const fits = (name: SchemeName): boolean => SCHEMES[name].fits(image.length);
  // FA2 is the rule only for its bare sizes. With a driver in front, the image has to show it.
  const usual = USUAL.filter(
    (name) => fits(name) && (name !== "FA2" || image.length <= FA2_ROM_SIZE),
  );
  if (usual.includes("DPC") || usual.includes("AR")) return usual;

  const others = image.length > 4 * K ? UNUSUAL.filter(fits) : (["CV"] as const).filter(fits);
  const suggested = [...new Set([...usual, ...others, ...USUAL.filter(fits)])]
    .map((name) => ({ name, weight: EVIDENCE[name]?.(image) ?? 0 }))
    .filter(({ weight }) => weight >= LEAST_EVIDENCE)
    .sort((a, b) => b.weight - a.weight)
    .map(({ name }) => name);
  // Tigervision's mappers take almost any size, so that alone does not make a file a cartridge.
  if (usual.length === 0 && suggested.length === 0 && !isLargestTigervision(image)) return [];
  const ranked = new Set([...suggested, ...usual, ...others]);
  return [...ranked].flatMap((scheme) => withAndWithoutSuperchip(scheme, image));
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
  throw wrongSize(scheme, sizes, file);
}

function detect(file: Uint8Array): Cartridge {
  // Two equal banks behave as one, so stopping at 8K loses nothing and keeps room for a Superchip.
  const image = undouble(file, ({ length }) => length > 8 * K);
  const schemes = likelySchemes(image);
  if (schemes.length > 0) return { image, schemes };
  throw new InputError(
    `no 2600 cartridge that beam65 knows has a size of ${counted(file.length, "byte")}`,
  );
}

function read(file: Uint8Array, scheme: SchemeName | undefined): Cartridge {
  const arm = readArmImage(file, scheme);
  if (arm) return { image: arm.image, schemes: [arm.scheme] };
  const cartridge = scheme ? withScheme(file, scheme) : detect(file);
  if (cartridge.schemes[0] === "AR") checkLoads(cartridge.image);
  return cartridge;
}

/** A name can be wrong, so a file that cannot be what it says is still tried for what it is. */
function readNamed(file: Uint8Array, extension: string): Cartridge {
  try {
    return read(file, schemeNamed(extension));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const misnamed = `its name ends in .${extension}, but ${error.message.replace(", but", ", and")}`;
    try {
      return { ...read(file, undefined), misnamed };
    } catch (cause) {
      throw cause instanceof InputError ? new InputError(misnamed, { cause }) : cause;
    }
  }
}

/**
 * `scheme` is the user's choice, which wins over the extension of `name`. Throws an `InputError`
 * for a file that cannot be run, before any machine is disturbed.
 */
export function readCartridge(file: Uint8Array, scheme?: string, name: string = ""): Cartridge {
  if (file.length === 0) throw new InputError("the cartridge is empty");
  if (scheme !== undefined) return read(file, schemeNamed(scheme));
  const extension = schemeExtension(name);
  return extension ? readNamed(file, extension) : read(file, undefined);
}
