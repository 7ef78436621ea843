/** What a saved X16 carries with it, so that it resumes anywhere. */

import type { NamedFile } from "../named-file.ts";
import { DriveFiles } from "./drive/drive-files.ts";
import type { X16Setup } from "./setup.ts";
import { isOurFirmware, isSystemRom, romHash } from "./system-rom.ts";

/** A drive larger than this is saved only in part: the files that the program has read. */
const MAX_DRIVE_BYTES = 64 << 20;
const MAX_DRIVE_FILES = 5000;

/** Hidden files and beam65's own output are no part of a program, and an archive may hold a ROM. */
const NOT_SAVED = /^\.|\.(b65state|b65replay|zip|t?gz|xz|7z)$/i;

/** Our firmware goes into the file, since a later one would not fit the saved RAM. Any other ROM is only named. */
export function storeX16Setup(
  setup: X16Setup,
  rom: Uint8Array,
  drive: DriveFiles,
): { setup: X16Setup; romHash?: string } {
  const stored = {
    ...setup,
    folder: undefined,
    files: setup.sdCard ? undefined : startingFiles(drive),
  };
  return isOurFirmware(rom)
    ? { setup: { ...stored, rom } }
    : { setup: { ...stored, rom: undefined }, romHash: romHash(rom) };
}

function startingFiles(drive: DriveFiles): NamedFile[] {
  const original = new DriveFiles(drive.base);
  return [...new Set([...(wholeDrive(original) ?? []), ...drive.used])].sort().flatMap((path) => {
    const data = path.endsWith("/") ? new Uint8Array() : original.read(path);
    return data && !isSystemRom(data) ? [{ path, data }] : [];
  });
}

/** Every path, or nothing if that is too much. */
function wholeDrive(drive: DriveFiles): string[] | undefined {
  const paths: string[] = [];
  let bytes = 0;
  for (const { name, size, isDirectory } of drive.walk("", NOT_SAVED)) {
    bytes += size;
    if (paths.push(isDirectory ? `${name}/` : name) > MAX_DRIVE_FILES || bytes > MAX_DRIVE_BYTES)
      return undefined;
  }
  return paths;
}
