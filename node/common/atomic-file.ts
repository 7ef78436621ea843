/** Writing files so that a crash or a full disk leaves the old one or the new one. */

import { randomUUID } from "node:crypto";
import { closeSync, constants, openSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as atomically from "atomically";
import { withFile } from "./files.ts";
import { imitate } from "./new-file.ts";

/** A file's bytes, or for a large one, what writes them to an empty file. */
export type FileContent = Uint8Array | string | ((descriptor: number) => void);

export function writeFileAtomically(path: string, content: FileContent): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old) checkReplaceable(path);
  atomically.writeFileSync(path, undefined, {
    // The library's name adds to the file's, which can make it too long, and a drive would list it.
    tmpCreate: (real) => join(dirname(real), `.beam65-${randomUUID()}.partial`),
    // It would fail where root may not give a file away, as on some network disks.
    chown: false,
    // Its write takes only whole contents, and does not notice when a full disk cuts it short.
    tmpCreated(draft) {
      try {
        withFile(draft, "w", (descriptor) => {
          if (old) imitate(descriptor, old);
          writeContent(descriptor, content);
        });
      } catch (error) {
        // The library would remove it only later, by when the process may have ended.
        rmSync(draft, { force: true });
        throw error;
      }
    },
  });
}

/** A rename would pay no heed to the old file's permissions. */
export function checkReplaceable(path: string): void {
  closeSync(openSync(path, constants.O_WRONLY));
}

export function writeContent(descriptor: number, content: FileContent): void {
  if (typeof content === "function") content(descriptor);
  else writeFileSync(descriptor, content);
}
