/** Tells what a file is from its beginning, so that a large one need not be read to be refused or left on disk. */

import { readSync, statSync } from "node:fs";
import { basename } from "node:path";
import { InputError } from "../../web/emulator/errors.ts";
import { identify, type Kind } from "../../web/emulator/files/identify.ts";
import { onDisk, readUserFile, withFile } from "./files.ts";

const MEGABYTE = 1 << 20;
/** Several times the largest cartridge, ROM, program or listing. */
const MAX_SMALL_SIZE = 16 * MEGABYTE;
const LARGE_KINDS: Kind[] = ["zip", "gzip", "state", "sd-image"];

/** Reads a cartridge, a ROM, a program or a listing. */
export function readSmallFile(path: string): Uint8Array {
  const { size } = onDisk(path, () => statSync(path));
  if (size <= MAX_SMALL_SIZE) return readUserFile(path);
  throw new InputError(
    `${path}: at ${Math.round(size / MEGABYTE)} MB, it is far too large to be a program, a cartridge or a ROM`,
  );
}

/** Reads any of those, or an archive, a state or a card. */
export function readLargeFile(path: string): Uint8Array {
  return LARGE_KINDS.includes(kindOf(path) ?? "unknown") ? readUserFile(path) : readSmallFile(path);
}

/** Undefined for anything but a regular file: looking into a pipe would use up its bytes. */
export function kindOf(path: string): Kind | undefined {
  return onDisk(path, () => {
    const stats = statSync(path);
    if (!stats.isFile()) return undefined;
    const head = new Uint8Array(Math.min(stats.size, MEGABYTE));
    const length = withFile(path, "r", (descriptor) => readSync(descriptor, head));
    return identify({ path: basename(path), data: head.subarray(0, length) });
  });
}
