/** Packing and unpacking, which can take seconds, and so must hold up neither the page nor the machine. */

import { zipSync } from "fflate";
import { type Opened, openFiles } from "../../emulator/files/open.ts";
import { openLocalBundle } from "../../emulator/formats/local-bundle.ts";
import {
  readSavedState,
  withoutUnreadFiles,
  writeSavedState,
} from "../../emulator/formats/saved-state.ts";
import type { NamedFile } from "../../emulator/named-file.ts";

/** A choice comes with the files, to be opened again once it is made. */
export type Unpacked =
  Exclude<Opened, { kind: "choice" }> | { kind: "choice"; paths: string[]; files: NamedFile[] };

export class FileService {
  readonly openLocalBundle = openLocalBundle;
  readonly readSavedState = readSavedState;
  readonly writeSavedState = writeSavedState;
  readonly withoutUnreadFiles = withoutUnreadFiles;

  async open(files: NamedFile[], start?: string): Promise<Unpacked> {
    const opened = await openFiles(files, { start });
    return opened.kind === "choice" ? { ...opened, files } : opened;
  }

  /** For files that the browser has kept. */
  reopen(files: NamedFile[], start: string): Promise<Opened> {
    return openFiles(files, { start, isKept: true });
  }

  /** The hash of the system ROM that a state needs, if it needs one. */
  romNamedBy(state: Uint8Array): string | undefined {
    return readSavedState(state).romHash;
  }

  /** The library for it is large, and is fetched when the first recording ends. */
  async addDuration(recording: Uint8Array, mimeType: string): Promise<Uint8Array> {
    return (await import("../video/remux.ts")).remux(recording, mimeType);
  }

  zip(files: NamedFile[]): Uint8Array {
    return zipSync(Object.fromEntries(files.map(({ path, data }) => [path, data])));
  }
}
