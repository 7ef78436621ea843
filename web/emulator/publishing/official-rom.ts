/** Finds the official X16 ROM, which nobody may hand out, under any name and in any wrapping. */

import { ROM_BANK_SIZE } from "../../../abi/x16.ts";
import { hasText } from "../bytes.ts";
import { InputError } from "../errors.ts";
import { foreignKindOf } from "../files/foreign.ts";
import { gunzip, isGzip, isZip } from "../files/zip.ts";
import { DriveFiles } from "../x16/drive/drive-files.ts";
import { Fat32Folder } from "../x16/drive/fat32.ts";
import { looksLikeDiskImage } from "../x16/sd-image.ts";
import {
  inspectSystemRom,
  isOurFirmware,
  isSystemRom,
  SIGNATURE,
  SIGNATURE_OFFSETS,
} from "../x16/system-rom.ts";

/** An archive can be made to hold itself. */
const MAX_DEPTH = 4;

export const IS_ROM = "the official X16 ROM";
const HOLDS_ROM = "holds the official X16 ROM";
const SEALED = "an archive that cannot be searched for the official X16 ROM";

export function isOfficialRom(data: Uint8Array): boolean {
  return isSystemRom(data) && !isOurFirmware(data);
}

/** Says why these bytes may not go into a pack, if they may not. */
export async function whyBarred(data: Uint8Array, depth: number = 0): Promise<string | undefined> {
  if (isOfficialRom(data)) return IS_ROM;
  if (hasKernalWithin(data)) return HOLDS_ROM;
  const parts = await partsOf(data);
  if (!parts || (parts.length > 0 && depth === MAX_DEPTH)) return SEALED;
  for (const part of parts) {
    const reason = await whyBarred(part, depth + 1);
    if (reason) return reason === IS_ROM ? HOLDS_ROM : reason;
  }
  return undefined;
}

/** As in a tar archive, or after a load address. Any text may have the signature, so it takes a KERNAL's code too. */
function hasKernalWithin(data: Uint8Array): boolean {
  const first = SIGNATURE.charCodeAt(0);
  for (let at = data.indexOf(first); at >= 0; at = data.indexOf(first, at + 1)) {
    if (!hasText(data, at, SIGNATURE)) continue;
    for (const start of SIGNATURE_OFFSETS.map((offset) => at - offset)) {
      if (start < 0 || start + ROM_BANK_SIZE > data.length) continue;
      const { isOurs, statusAddress } = inspectSystemRom(
        data.subarray(start, start + ROM_BANK_SIZE),
      );
      if (!isOurs && statusAddress !== undefined) return true;
    }
  }
  return false;
}

/** What an archive, a state or a card holds. Undefined if that cannot be told. */
async function partsOf(data: Uint8Array): Promise<Uint8Array[] | undefined> {
  try {
    if (isGzip(data)) return [gunzip(data)];
    if (isZip(data)) {
      const { unzip } = await import("../files/unzip.ts");
      return (await unzip(data)).map((file) => file.data);
    }
    if (looksLikeDiskImage(data))
      return new DriveFiles(new Fat32Folder(data)).all().map((file) => file.data);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A game's own data may happen to have the two bytes that mark a disk.
    return looksLikeDiskImage(data) ? [] : undefined;
  }
  return foreignKindOf(data)?.endsWith("archive") ? undefined : [];
}
