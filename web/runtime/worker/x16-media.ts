/**
 * An X16's drive, SD card and NVRAM, kept in step with what the page stores.
 *
 * A program has one drive, and going back in time undoes nothing on it. So whenever the machine
 * goes on from another moment, what is stored is put into it, by events that history records like
 * any others. Only the SD card goes back with the machine, whose RAM holds part of its file system,
 * and a file that is open for writing. Writing more to those sets the stored ones aside.
 */

import type { Media } from "../../emulator/board.ts";
import { isSameBytes } from "../../emulator/bytes.ts";
import { InputError } from "../../emulator/errors.ts";
import type { InputEvent } from "../../emulator/events.ts";
import { baseName, foldName, type NamedFile, parentOf } from "../../emulator/named-file.ts";
import type { Timeline } from "../../emulator/timeline/index.ts";
import { type Change, DriveFiles } from "../../emulator/x16/drive/drive-files.ts";
import type { SdState } from "../../emulator/x16/sd-image.ts";
import { type DriveWrite, type InStep, isSameChange, type Written } from "../keeping/written.ts";
import type { DriveEntry } from "../protocol.ts";

interface Contents {
  files: Map<string, Change>;
  nvram?: Uint8Array;
}

/** What the machine holds at one instant. */
type Look = Required<Contents> & { sectors: SdState };

type FileEvent = InputEvent & { type: "file" };

const NO_SECTORS: SdState = [];
const NOTHING = new Uint8Array();

/** For a machine that has just been switched on. */
export function fitWritten(media: Media, { files, sectors }: Written = {}): void {
  if (files) media.drive.files.changes = files;
  if (sectors) media.sdCard?.restore(sectors);
}

export class X16Media implements InStep {
  /** What storage holds, as far as this machine knows. */
  private readonly kept: Contents;
  private hasKeptCard: boolean;
  /** What storage holds and the machine has yet to be given. An open file waits until it is closed. */
  private incoming: Contents = { files: new Map() };
  /** The machine's own, when they were last in step, and the timeline's revision then. */
  private seen: Look & { revision?: number };
  private lastFrame: { revision: number; sectors: SdState; wasWriting: boolean } | undefined;

  constructor(
    private readonly timeline: Timeline,
    private readonly media: Media,
    { files, sectors, nvram }: Written = {},
  ) {
    this.kept = { files: new Map(files), nvram };
    this.hasKeptCard = sectors !== undefined;
    this.seen = this.look();
  }

  synchronise(): DriveWrite | undefined {
    const { revision } = this.timeline;
    const own = this.look();
    if (this.seen.revision !== revision) this.arriveFromElsewhen(own);
    const write = this.takeWrite(own);
    const hasIncoming = this.incoming.files.size > 0 || this.incoming.nvram !== undefined;
    if (hasIncoming) this.applyIncoming(own);
    this.seen = { ...(hasIncoming ? this.look() : own), revision };
    return write.files.length > 0 || write.card || write.nvram ? write : undefined;
  }

  /** True in the first quiet frame after any that wrote. */
  hasJustWritten(): boolean {
    const { lastFrame, sectors } = this;
    const { revision } = this.media.drive.files;
    const isWriting = revision !== lastFrame?.revision || sectors !== lastFrame.sectors;
    this.lastFrame = { revision, sectors, wasWriting: isWriting };
    return !isWriting && lastFrame.wasWriting;
  }

  receive({ files = [], nvram }: Written): void {
    const { incoming } = this;
    this.incoming = {
      files: new Map([...incoming.files, ...files]),
      nvram: nvram ?? incoming.nvram,
    };
  }

  everything(): DriveWrite {
    const { sectors } = this.seen;
    return {
      files: [...this.stored].map(([path, change]) => ({ path, change })),
      card: sectors.length > 0 ? { sectors, before: sectors } : undefined,
      nvram: this.kept.nvram,
    };
  }

  /** The machine's files that synchronising will replace or remove. */
  differing(): NamedFile[] {
    const { openPaths } = this.media.drive;
    const kept = new Map([...this.kept.files].map(([path, change]) => [foldName(path), change]));
    return this.media.drive.changes.flatMap(([path, data]) => {
      const stored = kept.get(foldName(path));
      const differs = stored !== undefined && !isSameChange(stored, data);
      return data instanceof Uint8Array && differs && !openPaths.has(path) ? [{ path, data }] : [];
    });
  }

  list(): DriveEntry[] {
    const files = this.view();
    const written = new Set(files.changes.map(([path]) => path));
    return [...files.walk()]
      .filter((entry) => !entry.isDirectory)
      .map(({ name, size }) => ({ path: name, size, written: written.has(name) }));
  }

  read(paths: readonly string[]): NamedFile[] {
    const files = this.view();
    return paths.map((path) => {
      const data = files.read(path);
      if (!data) throw new InputError(`${path}: it is no longer on the drive`);
      return { path, data };
    });
  }

  /** The SD card's image with all that has been written to it, or else with `sectors`. */
  sdImage(sectors?: SdState): Uint8Array | undefined {
    return this.media.sdCard?.contents(sectors);
  }

  private get stored(): Map<string, Change> {
    return new Map([...this.kept.files, ...this.incoming.files]);
  }

  /**
   * The drive that the machine will go on with, even while it is in the past. It is a copy, so
   * that what the user reads does not count as read by the program.
   */
  private view(): DriveFiles {
    const { drive } = this.media;
    const view = new DriveFiles(drive.files.base);
    view.changes = drive.changes;
    const lacking = this.timeline.inPast ? this.stored : this.incoming.files;
    for (const { path, data } of eventsFor(lacking, view)) view.put(path, data);
    return view;
  }

  private get sectors(): SdState {
    return this.media.sdCard?.capture() ?? NO_SECTORS;
  }

  private look(): Look {
    const nvram = this.timeline.machine.state.bytes("nvram").slice();
    return { files: new Map(this.media.drive.changes), sectors: this.sectors, nvram };
  }

  /** How the machine differs from storage is then not its writing, unless storage has no such file. */
  private arriveFromElsewhen({ files, sectors, nvram }: Look): void {
    const { kept, incoming } = this;
    const known = new Set([...kept.files.keys()].map(foldName));
    this.seen = {
      files: new Map([...files].filter(([path]) => known.has(foldName(path)))),
      sectors: this.hasKeptCard ? sectors : NO_SECTORS,
      nvram,
    };
    this.incoming = { files: this.stored, nvram: incoming.nvram ?? kept.nvram };
  }

  private takeWrite({ files, sectors, nvram }: Look): DriveWrite {
    const { kept, seen, incoming } = this;
    const write: DriveWrite = { files: [] };
    for (const [path, change] of files) {
      const before = incoming.files.has(path) ? undefined : kept.files.get(path);
      if (isSameChange(change, seen.files.get(path)) || isSameChange(change, before)) continue;
      write.files.push({ path, change, before });
      kept.files.set(path, change);
      incoming.files.delete(path);
    }
    if (sectors !== seen.sectors && sectors.length > 0) {
      write.card = { sectors, before: seen.sectors };
      this.hasKeptCard = true;
    }
    if (!isSameBytes(nvram, seen.nvram)) {
      write.nvram = kept.nvram = nvram;
      incoming.nvram = undefined;
    }
    return write;
  }

  private applyIncoming(own: Look): void {
    const { timeline, kept } = this;
    const { files, nvram } = this.incoming;
    const { openPaths } = this.media.drive;
    const waiting = new Map<string, Change>();
    for (const [path, change] of files) {
      const mustWait = openPaths.has(path) && !isSameChange(change, own.files.get(path));
      (mustWait ? waiting : kept.files).set(path, change);
    }
    this.incoming = { files: waiting };
    for (const event of eventsFor(files, this.media.drive.files))
      if (!openPaths.has(event.path)) timeline.send(event);

    if (!nvram) return;
    kept.nvram = nvram;
    if (!isSameBytes(nvram, own.nvram))
      timeline.send({ type: "poke", space: "nvram", address: 0, bytes: [...nvram] });
  }
}

/** What gives `files` those of `changes` that it lacks. */
function eventsFor(changes: Map<string, Change>, files: DriveFiles): FileEvent[] {
  const own = new Map(files.changes);
  const [removals, additions]: FileEvent[][] = [[], []];
  for (const [path, change] of changes) {
    if (isSameChange(change, own.get(path))) continue;
    if (change === "directory") additions.push({ type: "file", path: `${path}/`, data: NOTHING });
    else if (change) additions.push({ type: "file", path, data: change });
    else if (exists(path, files)) removals.push({ type: "file", path, data: null });
  }
  // Removals go first, since a name may have come back in other letters.
  return [...removals, ...additions];
}

function exists(path: string, files: DriveFiles): boolean {
  const name = baseName(path);
  return files.named(parentOf(path), name).some((entry) => entry.name === name);
}
