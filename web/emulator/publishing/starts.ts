/** What starts when an X16 has been given no program, but only a drive or a card. */

import { InputError } from "../errors.ts";
import { identify } from "../files/identify.ts";
import { cleanPath, extensionOf, foldName, joinPath, type NamedFile } from "../named-file.ts";
import { DriveFiles } from "../x16/drive/drive-files.ts";
import type { Folder } from "../x16/drive/folder.ts";
import { AUTOBOOT } from "../x16/prg.ts";

/** What fits below the I/O page. */
const MAX_PROGRAM_BYTES = 40 << 10;

/** The programs on a drive that RUN can start. */
export function programsOn(drive: Folder): NamedFile[] {
  return [...new DriveFiles(drive).walk("", /^\./)].flatMap(({ name: path, size, isDirectory }) => {
    const data = !isDirectory && size <= MAX_PROGRAM_BYTES && drive.read(path);
    return data && identify({ path, data }) === "prg" ? [{ path, data }] : [];
  });
}

export function autobootOn(drive: Folder): NamedFile | undefined {
  return fileOn(drive, AUTOBOOT);
}

/** The one that is `wanted`, or else the only one. */
export function startOn(drive: Folder, wanted: string | undefined): NamedFile | undefined {
  if (wanted === undefined) {
    const programs = programsOn(drive);
    return programs.length === 1 ? programs[0] : undefined;
  }
  const file = fileOn(drive, cleanPath(wanted));
  if (!file) throw new InputError(`the program to start, ${wanted}, is missing`);
  if (identify(file) !== "prg" && extensionOf(file.path) !== "prg")
    throw new InputError(`the program to start, ${wanted}, is not a PRG`);
  return file;
}

/** In any letter case. */
export function fileOn(drive: Folder, wanted: string): NamedFile | undefined {
  let path = "";
  for (const part of wanted.split("/")) {
    const entry = drive.list(path).find(({ name }) => foldName(name) === foldName(part));
    if (!entry) return undefined;
    path = joinPath(path, entry.name);
  }
  const data = drive.read(path);
  return data && { path, data };
}
