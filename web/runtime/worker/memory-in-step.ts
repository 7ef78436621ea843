/**
 * A SaveKey or a cartridge's flash, kept in step with what the page stores.
 *
 * As with a drive (x16-media.ts), going back in time undoes nothing on it. Whenever the machine goes
 * on from another moment, what is stored is put into it, by events that history records.
 */

import {
  changedPages,
  imageOf,
  isBlank,
  type KeptMemory,
  pageOf,
  type Pages,
} from "../../emulator/kept-memory.ts";
import type { Timeline } from "../../emulator/timeline/index.ts";
import { blindWrite, type StoredPages, type Unread } from "../keeping/pages.ts";
import type { DriveWrite, InStep, Written } from "../keeping/written.ts";

export class MemoryInStep implements InStep {
  /** What storage holds, as far as this machine has heard. */
  private readonly stored: Uint8Array;
  /** The machine's own, when they were last in step, and the timeline's revision then. */
  private seen: { image: Uint8Array; revision: number } | undefined;
  /** The pages that were changed under the game, which may still go by what it read before. */
  private readonly unread: Set<number>;

  constructor(
    private readonly timeline: Timeline,
    private readonly memory: KeptMemory,
    private readonly programId: string,
    { pages, unread = [] }: StoredPages = {},
  ) {
    this.stored = imageOf(memory.kind, pages);
    // A game that has just been switched on has yet to read anything.
    const own = unread.filter(([, id]) => id === programId && timeline.machine.frames > 0);
    this.unread = new Set(own.map(([address]) => address));
  }

  synchronise(): DriveWrite | undefined {
    const { timeline, stored, unread, seen } = this;
    const { kind, bytes } = this.memory;
    const pages = this.written().map(([address, data]) => {
      stored.set(data, address);
      const before = unread.delete(address) ? undefined : pageOf(kind, seen!.image, address);
      return { address, data, before };
    });
    const missed: Unread[] = [];
    for (const [address, data] of changedPages(kind, stored, bytes)) {
      timeline.send({ type: "poke", space: kind.name, address, bytes: [...data] });
      unread.add(address);
      if (!isBlank(kind, data)) missed.push([address, this.programId]);
    }
    this.seen = { image: stored.slice(), revision: timeline.revision };
    if (pages.length === 0 && missed.length === 0) return undefined;
    return { files: [], memory: { kind, pages, unread: missed } };
  }

  hasJustWritten(): boolean {
    return this.written().length > 0;
  }

  receive({ pages = [] }: Written): void {
    for (const [address, data] of pages) this.stored.set(data, address);
  }

  everything(): DriveWrite | undefined {
    const { kind } = this.memory;
    const pages = changedPages(kind, this.stored, imageOf(kind));
    return pages.length > 0 ? { files: [], memory: blindWrite(kind, pages) } : undefined;
  }

  /** What the machine has saved that synchronising will replace. */
  differing(): Pages {
    const { kind, bytes } = this.memory;
    return changedPages(kind, bytes, this.stored).filter(([, data]) => !isBlank(kind, data));
  }

  /** How a machine that comes from another moment differs from storage is not its writing. */
  private written(): Pages {
    const { seen, memory } = this;
    if (seen?.revision !== this.timeline.revision) return [];
    return changedPages(memory.kind, memory.bytes, seen.image);
  }
}
