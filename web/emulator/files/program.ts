/** Turns one file, and those around it, into the setup of the machine that runs it. */

import { InputError } from "../errors.ts";
import { baseName, type NamedFile } from "../named-file.ts";
import type { Setup } from "../setup.ts";
import { readCartridge as readVcsCartridge } from "../vcs/cartridge.ts";
import { readCartridge } from "../x16/cartridge.ts";
import { checkBasicIsWhole, checkPrg } from "../x16/prg.ts";
import { findFat32 } from "../x16/sd-image.ts";
import { LARGEST_RAM_KB, type X16Setup } from "../x16/setup.ts";
import { checkIsCode } from "./foreign.ts";
import { checkIsWhole, type Kind, VCS_KINDS } from "./identify.ts";
import { listingText, readListing } from "./listing.ts";

export interface Surroundings {
  /** What an X16 gets besides the program: its drive, ROM and settings. */
  x16: Omit<X16Setup, "machine">;
  scheme?: string;
  isKept?: boolean;
}

export function setupFor(
  file: NamedFile,
  kind: Kind,
  { x16, scheme, isKept }: Surroundings,
): Setup {
  const { path, data } = file;
  checkIsWhole(file);
  if (scheme !== undefined || VCS_KINDS.includes(kind)) {
    checkIsCode(data, "an Atari 2600 cartridge");
    readVcsCartridge(data, scheme, path);
    return { machine: "vcs", image: data, name: baseName(path), scheme };
  }
  switch (kind) {
    case "prg":
    case "other-prg":
      if (kind === "other-prg") checkIsCode(data, "an X16 program");
      checkPrg(data, x16.ramKb ?? LARGEST_RAM_KB, x16.address);
      if (kind === "prg") checkBasicIsWhole(data);
      return { machine: "x16", ...x16, program: data };
    case "listing":
      return { machine: "x16", ...x16, basic: isKept ? listingText(data) : readListing(data) };
    case "x16-cartridge":
      checkIsCode(data, "an X16 cartridge");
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
