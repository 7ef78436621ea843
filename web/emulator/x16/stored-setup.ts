/** What a saved X16 carries with it, so that it resumes anywhere. */

import type { SetupForFile } from "../board.ts";
import { baseName, type NamedFile, parentOf } from "../named-file.ts";
import { DriveFiles } from "./drive/drive-files.ts";
import type { Folder } from "./drive/folder.ts";
import { isProgram } from "./setup-files.ts";
import type { X16Setup } from "./setup.ts";
import { isSystemRom, romHash, type SystemRom } from "./system-rom.ts";

/** A drive larger than this is saved only in part: the files that the program has read. */
const MAX_DRIVE_BYTES = 64 << 20;
const MAX_DRIVE_FILES = 5000;

/** Hidden files and beam65's own output are no part of a program, and an archive may hold a ROM. */
const NOT_SAVED = /^\.|\.(b65state|b65replay|zip|t?gz|xz|7z)$/i;

/** Our firmware goes into the file, since a later one would not fit the saved RAM. Any other ROM is only named. */
export function storeX16Setup(setup: X16Setup, rom: SystemRom, drive: DriveFiles): SetupForFile {
  const files = setup.sdCard && setup.driveUnit === undefined ? undefined : startingFiles(drive);
  const filesRead = files
    ?.filter(({ path, data }) => drive.used.has(path) || isProgram(data, setup))
    .map(({ path }) => path);
  return {
    setup: { ...setup, folder: undefined, files, rom: rom.isOurs ? rom.image : undefined },
    filesRead,
    ...(!rom.isOurs && { romHash: romHash(rom.image), romRelease: rom.release }),
  };
}

/** What lies under the files of a setup that has no folder. */
export function withheldFolder({ withheld = [] }: X16Setup): Folder {
  return {
    list: (directory) =>
      withheld
        .filter(({ path }) => parentOf(path) === directory)
        .map(({ path, size }) => ({ name: baseName(path), isDirectory: false, size })),
    read: () => undefined,
  };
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
