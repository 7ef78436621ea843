/** Tells what a file is: by its content where that is certain, and otherwise by its name. */

import { wordAt } from "../bytes.ts";
import { InputError } from "../errors.ts";
import { isPack } from "../formats/pack.ts";
import { baseName, extensionOf, foldName, type NamedFile } from "../named-file.ts";
import { decodeText } from "../text.ts";
import { schemeExtension } from "../vcs/names.ts";
import { BASIC_START } from "../x16/basic/lines.ts";
import { isCartridge } from "../x16/cartridge.ts";
import { loadAddressOf, MAX_LINE_SIZE } from "../x16/prg.ts";
import { looksLikeDiskImage } from "../x16/sd-image.ts";
import { isSystemRom } from "../x16/system-rom.ts";
import { isGzip, isZip } from "./zip.ts";

export type Kind =
  | "zip"
  | "gzip"
  | "state"
  | "manifest"
  | "system-rom"
  | "sd-image"
  | "x16-cartridge"
  /** A PRG that RUN can start, and one that loads elsewhere and may be only data. */
  | "prg"
  | "other-prg"
  | "listing"
  /** A 2600 cartridge by its name, and a file that may be one or may be an X16 program's data. */
  | "vcs-cartridge"
  | "binary"
  /** A file whose only sign of being a cartridge is an extension such as `.4K`, which data may have too. */
  | "scheme-named"
  | "unknown";

export const VCS_KINDS: readonly Kind[] = ["vcs-cartridge", "binary", "scheme-named"];

const BY_EXTENSION: ReadonlyMap<string, Kind> = new Map([
  ["zip", "zip"],
  ["b65state", "state"],
  ["b65replay", "state"],
  ["img", "sd-image"],
  ["crt", "x16-cartridge"],
  ["prg", "other-prg"],
  ["bas", "listing"],
  ["a26", "vcs-cartridge"],
  ["bin", "binary"],
  ["rom", "binary"],
  // The Cuttle Cart's.
  ["cu", "scheme-named"],
]);

/** A SaveKey's memory, as we or Stella keep it. It has a cartridge's size, and may hold anything. */
const SAVE_KEY_FILE = /(\.savekey|_eeprom\.dat)$/i;

function kindByName(path: string): Kind {
  return (
    BY_EXTENSION.get(extensionOf(path)) ?? (schemeExtension(path) ? "scheme-named" : "unknown")
  );
}

export function identify({ path, data }: NamedFile): Kind {
  if (isZip(data)) return isPack(data) ? "state" : "zip";
  if (isGzip(data)) return "gzip";
  if (isCartridge(data)) return "x16-cartridge";
  if (looksLikeDiskImage(data)) return "sd-image";
  if (isSystemRom(data)) return "system-rom";
  if (foldName(baseName(path)) === "manifest.json") return "manifest";
  if (SAVE_KEY_FILE.test(path)) return "unknown";
  const named = kindByName(path);
  if (
    loadAddressOf(data) === BASIC_START &&
    (named === "other-prg" || named === "listing" || hasBasicLine(data))
  )
    return "prg";
  const couldBeMisnamed =
    ["unknown", "scheme-named", "x16-cartridge"].includes(named) ||
    (named === "other-prg" && data[1] >= 0xc0);
  return couldBeMisnamed && hasVcsResetVector(data) ? "binary" : named;
}

/** Throws for what a failed download or copy leaves behind. */
export function checkIsWhole({ data }: NamedFile): void {
  if (data.length === 0) throw new InputError("the file is empty");
  const opening = decodeText(data.subarray(0, 256)).trimStart();
  if (/^<(!doctype\s+html|html|head|body|\?xml)/i.test(opening)) {
    throw new InputError("this is a web page, not the file itself; download it again");
  }
  if (opening.startsWith("version https://git-lfs")) {
    throw new InputError("this is a Git LFS pointer, not the file itself");
  }
}

/** The first line's link points just past the zero that ends it. */
function hasBasicLine(prg: Uint8Array): boolean {
  const size = wordAt(prg, 2) - BASIC_START;
  return size > 4 && size <= MAX_LINE_SIZE && prg[size + 1] === 0;
}

/** A cartridge is whole kilobytes, and starts the CPU at an address with A12 set. Erased memory does not. */
export function hasVcsResetVector(data: Uint8Array): boolean {
  const vector = wordAt(data, data.length - 4);
  return (
    data.length >= 2048 && data.length % 1024 === 0 && vector >> 12 === 0xf && vector !== 0xffff
  );
}
