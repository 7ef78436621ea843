import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fsyncSync,
  lstatSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

/** Writes beside the file and renames, so that a crash leaves the old file or the new one. */
export function writeFileAtomically(path: string, data: Uint8Array | string): void {
  const partial = join(dirname(path), `.beam65-${process.pid}.partial`);
  const old = lstatSync(path, { throwIfNoEntry: false });
  // A rename would pay no heed to the old file's permissions.
  if (old?.isFile()) accessSync(path, constants.W_OK);
  try {
    const descriptor = openSync(partial, "w");
    try {
      if (old?.isFile()) fchmodSync(descriptor, old.mode);
      writeFileSync(descriptor, data);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(partial, path);
  } catch (error) {
    rmSync(partial, { force: true });
    throw error;
  }
}
