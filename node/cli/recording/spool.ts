/** Keeps a recording on disk as it is made, until its file can be written whole. */

import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Take } from "../../../web/emulator/recorders.ts";
import { onDisk } from "../../common/files.ts";
import { destinationOf } from "../../common/output-file.ts";

const COPY_BYTES = 1 << 20;

export interface Recording {
  readonly spool: Spool;
  /** Why there is no file to write, if there is none. */
  readonly lack: string | undefined;
  add(take: Take): void;
  /** Writes a whole file of all that there is so far. More may follow. */
  writeTo(descriptor: number): void;
}

export class Spool {
  size = 0;
  private readonly descriptor: number;
  private failure: unknown;

  /** The spool has no name, so the program's drive never lists it and a killed run leaves nothing. */
  constructor(path: string) {
    this.descriptor = onDisk(path, () => {
      // The temporary folder may be in memory, so it is only for a file that goes to a pipe.
      const real = destinationOf(path);
      const spool = join(real ? dirname(real) : tmpdir(), `.beam65-${randomUUID()}.spool`);
      const descriptor = openSync(spool, "wx+");
      rmSync(spool);
      return descriptor;
    });
  }

  /** A failure waits for `writeTo`, as the run's other results do not depend on it. */
  add(data: Uint8Array): void {
    if (this.failure) return;
    try {
      writeFileSync(this.descriptor, data);
      this.size += data.length;
    } catch (error) {
      this.failure = error;
      closeSync(this.descriptor);
    }
  }

  writeTo(descriptor: number): void {
    if (this.failure) throw this.failure;
    const piece = new Uint8Array(COPY_BYTES);
    for (let position = 0, count; (count = readSync(this.descriptor, piece, { position }));) {
      writeFileSync(descriptor, piece.subarray(0, count));
      position += count;
    }
  }

  close(): void {
    if (!this.failure) closeSync(this.descriptor);
  }
}
