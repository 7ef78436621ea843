/** Turns one file, and those around it, into the setup of the machine that runs it. */

import { InputError } from "../errors.ts";
import { baseName, type NamedFile } from "../named-file.ts";
import type { Setup } from "../setup.ts";
import { decodeText } from "../text.ts";
import { readCartridge as readVcsCartridge } from "../vcs/cartridge.ts";
import { schemeNamed } from "../vcs/schemes.ts";
import { readCartridge } from "../x16/cartridge.ts";
import { checkPrg } from "../x16/prg.ts";
import { findFat32 } from "../x16/sd-image.ts";
import type { X16Setup } from "../x16/setup.ts";
import { checkIsWhole, type Kind } from "./identify.ts";

const LARGEST_RAM_KB = 2048;
const MAX_LISTING_BYTES = 4 << 20;

export interface Surroundings {
  /** What an X16 gets besides the program: its drive, ROM and settings. */
  x16: Omit<X16Setup, "machine">;
  scheme?: string;
}

export function setupFor(file: NamedFile, kind: Kind, { x16, scheme }: Surroundings): Setup {
  const { path, data } = file;
  checkIsWhole(file);
  if (scheme !== undefined || kind === "vcs-cartridge" || kind === "binary") {
    readVcsCartridge(data, scheme === undefined ? undefined : schemeNamed(scheme));
    return { machine: "vcs", image: data, name: baseName(path), scheme };
  }
  switch (kind) {
    case "prg":
    case "other-prg":
      checkPrg(data, x16.ramKb ?? LARGEST_RAM_KB, x16.address);
      return { machine: "x16", ...x16, program: data };
    case "listing":
      return { machine: "x16", ...x16, basic: readListing(data) };
    case "x16-cartridge":
      readCartridge(data);
      return { machine: "x16", ...x16, cartridge: data };
    case "sd-image":
      findFat32(data);
      return { machine: "x16", ...x16, files: undefined, sdCard: data };
    default:
      throw new InputError(
        "beam65 opens .prg, .bas, .crt, .img, .a26, .bin, .rom and .zip files and its own states, and this is none of them",
      );
  }
}

export function readListing(data: Uint8Array): string {
  if (data.length > MAX_LISTING_BYTES)
    throw new InputError("it is far too long to be a BASIC listing");
  const text = decodeText(data);
  if (text.includes("\0"))
    throw new InputError("it is neither a text listing nor a tokenised BASIC program");
  // Editors for DOS end a file with Ctrl-Z.
  return text.split("\x1a")[0];
}
