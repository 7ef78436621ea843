/** The parts of an X16's setup that depend on what its drive turns out to be. */

import { realpathSync, statSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { InputError } from "../../web/emulator/errors.ts";
import type { X16Setup } from "../../web/emulator/x16/setup.ts";
import { onDisk } from "./files.ts";
import type { FoundProgram } from "./find-program.ts";
import type { MachineOptions } from "./machine-options.ts";
import { complain } from "./standard-streams.ts";

export function hasCard({ opened, cardFile }: FoundProgram, { sdcard }: MachineOptions): boolean {
  return Boolean(cardFile || sdcard) || (opened.kind === "program" && "sdCard" in opened.setup);
}

/** `root` is the folder that is the drive, if one is. */
export function driveSettings(
  { startin, nohostfs }: MachineOptions,
  root: string | undefined,
  withCard: boolean,
): Pick<X16Setup, "startIn" | "noDrive"> {
  // The built-in firmware reads a card by way of the drive.
  const settings = nohostfs && !withCard ? { noDrive: true } : {};
  if (startin === undefined) return settings;
  const startIn = root === undefined ? undefined : pathWithin(root, startin);
  if (startIn !== undefined) return { ...settings, startIn };
  const why = root === undefined ? "the drive is no folder" : `it lies outside the drive, ${root}`;
  complain(`${startin}: the drive does not start there, as ${why}`);
  return settings;
}

/** The way from `root` down to `folder`, with slashes, unless it lies elsewhere. */
export function pathWithin(root: string, folder: string): string | undefined {
  const path = relative(realFolder(root), realFolder(folder));
  const names = path.split(sep);
  return isAbsolute(path) || names[0] === ".." ? undefined : names.join("/");
}

function realFolder(path: string): string {
  return onDisk(path, () => {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
      throw new InputError("no such folder");
    return realpathSync.native(path);
  });
}
