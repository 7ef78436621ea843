/** An X16's drive, SD card and NVRAM, as the page sees and stores them. */

import { InputError } from "../../emulator/errors.ts";
import type { Machine } from "../../emulator/machine.ts";
import type { NamedFile } from "../../emulator/named-file.ts";
import type { X16Board } from "../../emulator/x16/board.ts";
import type { DriveEntry, Written } from "../protocol.ts";

export class X16Media {
  private readonly nvram: Uint8Array;
  /** How things stood when they were last looked at. */
  private seen: Required<Written>;

  constructor(
    machine: Machine,
    private readonly board: X16Board,
    earlier: Written = {},
  ) {
    if (earlier.files) board.drive.files.changes = earlier.files;
    if (earlier.sectors) board.sdCard?.restore(earlier.sectors);
    this.nvram = machine.state.bytes("nvram");
    this.seen = this.look();
  }

  /** What has been written since the last call, if anything. */
  takeWritten(): Written | undefined {
    const before = this.seen;
    const now = (this.seen = this.look());
    const known = new Map(before.files);
    const files = now.files.filter(([path, change]) => known.get(path) !== change);
    const written: Written = {
      ...(files.length > 0 && { files }),
      ...(now.sectors.length > 0 && now.sectors !== before.sectors && { sectors: now.sectors }),
      ...(now.nvram.some((byte, i) => byte !== before.nvram[i]) && { nvram: now.nvram }),
    };
    return Object.keys(written).length > 0 ? written : undefined;
  }

  list(): DriveEntry[] {
    const { files } = this.board.drive;
    const written = new Set(files.changes.map(([path]) => path));
    return [...files.walk()]
      .filter((entry) => !entry.isDirectory)
      .map(({ name, size }) => ({ path: name, size, written: written.has(name) }));
  }

  read(paths: readonly string[]): NamedFile[] {
    return paths.map((path) => {
      const data = this.board.drive.files.read(path);
      if (!data) throw new InputError(`${path}: it is no longer on the drive`);
      return { path, data };
    });
  }

  /** The SD card's image with all that has been written to it. */
  sdImage(): Uint8Array | undefined {
    return this.board.sdCard?.contents();
  }

  private look(): Required<Written> {
    const { drive, sdCard } = this.board;
    return { files: drive.changes, sectors: sdCard?.capture() ?? [], nvram: this.nvram.slice() };
  }
}
