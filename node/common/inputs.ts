/** Which files on disk a machine depends on, so that no output replaces one. */

import { realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { isBuiltInGame } from "../../web/emulator/files/built-in.ts";
import { identify, type Kind } from "../../web/emulator/files/identify.ts";
import type { Machine } from "../../web/emulator/machine.ts";
import type { DiskFolder } from "./disk-folder.ts";
import type { FoundProgram } from "./find-program.ts";
import type { MachineOptions } from "./machine-options.ts";

export type OutputKind = "state" | "replay" | "screenshot" | "wav" | "gif" | "coverage";

/**
 * The files that the machine was built from, and those that it has read or changed so far. A state
 * that was resumed may be brought up to date, so it is left out if `saving` one; so is a replay.
 */
export type FilesInUse = (saving: OutputKind) => string[];

interface Ties {
  machine: Machine;
  folder: DiskFolder | undefined;
  /** The files of its SaveKey, flash and NVRAM. */
  keptPaths: (string | undefined)[];
}

/** In a folder, these set up the program beside them. */
const COMPANIONS: Kind[] = ["manifest", "system-rom", "sd-image"];
/** In a folder with no loose program, it comes out of these. */
const CONTAINERS: Kind[] = ["zip", "gzip"];

/** The real paths of the files that a machine is built from. */
export function inputsOf(
  program: string | undefined,
  { rom, sdcard, cart, cartbin, bas }: MachineOptions,
  { loose, cardFile, files }: FoundProgram,
  keptPaths: Ties["keptPaths"],
): string[] {
  const home = homeOf(program);
  const kinds = loose ? COMPANIONS : [...COMPANIONS, ...CONTAINERS];
  const beside = home ? files.filter((file) => kinds.includes(identify(file))) : [];
  return [home && program, loose?.file, cardFile, rom, sdcard, cart, cartbin, bas, ...keptPaths]
    .filter((path) => path !== undefined)
    .concat(beside.map(({ path }) => join(home!, path)))
    .map(realPath);
}

/** The folder that the program is, or lies in, unless it is built in. */
function homeOf(program: string | undefined): string | undefined {
  if (program === undefined || isBuiltInGame(program)) return undefined;
  return statSync(program).isDirectory() ? program : dirname(program);
}

export function watchFilesInUse(
  program: string | undefined,
  options: MachineOptions,
  found: FoundProgram,
  { machine: { board }, folder, keptPaths }: Ties,
): FilesInUse {
  const { opened, files } = found;
  const home = homeOf(program);
  const inputs = inputsOf(program, options, found, keptPaths);
  const state = opened.kind === "state" && files.find(({ path }) => path.endsWith(opened.name));
  const resumed = state && realPath(join(home!, state.path));
  const resumedKind = opened.kind === "state" && opened.state.replay ? "replay" : "state";
  const root = folder && realPath(folder.path);
  return (saving) => {
    const drive = root && board.media?.drive.files;
    const touched = drive ? [...drive.used, ...drive.changes.map(([path]) => path)] : [];
    return [
      ...inputs.filter((path) => path !== resumed),
      ...(resumed && saving !== resumedKind ? [resumed] : []),
      ...touched.map((path) => join(root!, path)),
    ];
  };
}

/** A path that still holds when the current folder changes. That of a pipe stays as it is. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}
