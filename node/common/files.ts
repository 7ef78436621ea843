/** Reading the user's files, and putting the errors of any file operation in the user's terms. */

import { closeSync, mkdirSync, openSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { inFile, InputError } from "../../web/emulator/errors.ts";
import { checkSize } from "../../web/emulator/files/limits.ts";
import { parseInputScript, type ScriptedEvent } from "../../web/emulator/input-script.ts";
import type { Machine } from "../../web/emulator/machine.ts";
import { decodeText } from "../../web/emulator/text.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "part of that path is not a folder",
  EISDIR: "that is a folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
  ENAMETOOLONG: "the name is too long",
  ENOTEMPTY: "the folder is not empty",
  ENOSPC: "the disk is full",
  EFBIG: "the file is too large for the disk",
  EIO: "the disk gave an error",
  EXDEV: "that is on another disk",
  EDQUOT: "the disk quota is used up",
  ELOOP: "its links lead in a circle",
  EPIPE: "its reader has gone",
};

export function causeOf({ code = "", message }: NodeJS.ErrnoException): string {
  return CAUSES[code] ?? message;
}

/** Runs a file operation, turning a failure into an `InputError`. */
export function onDisk<T>(path: string, operation: () => T): T {
  try {
    return inFile(path, operation);
  } catch (error) {
    const failure = error as NodeJS.ErrnoException;
    if (failure.code === undefined) throw error;
    throw new InputError(`${path}: ${causeOf(failure)}`, { cause: error });
  }
}

export function unlessFailing<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Gives `action` the open file's descriptor. */
export function withFile<T>(path: string, flags: string, action: (descriptor: number) => T): T {
  const descriptor = openSync(path, flags);
  try {
    return action(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Reports and references usually go in a folder of their own, which a fresh checkout lacks. */
export function makeFolderFor(path: string): void {
  onDisk(path, () => mkdirSync(dirname(path), { recursive: true }));
}

export function readUserFile(path: string): Uint8Array {
  return onDisk(path, () => {
    const stats = statSync(path);
    if (stats.isCharacterDevice() || stats.isBlockDevice())
      throw new InputError("that is a device, not a file");
    checkSize(stats.size);
    const { buffer, byteOffset, length } = readFileSync(path);
    return new Uint8Array(buffer, byteOffset, length);
  });
}

export function readScript(path: string | undefined, machine: Machine): ScriptedEvent[] {
  if (path === undefined) return [];
  const text = decodeText(readUserFile(path));
  return inFile(path, () => parseInputScript(text, machine.description));
}
