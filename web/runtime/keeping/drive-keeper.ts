/**
 * Stores what programs write, and passes it on to the other tabs, which share each drive. A SaveKey
 * and a cartridge's flash are kept as drives that have pages instead of files.
 */

import {
  changedPages,
  imageOf,
  isBlank,
  type KeptKind,
  pageOf,
  type Pages,
} from "../../emulator/kept-memory.ts";
import { listOf, type Messenger } from "../messenger.ts";
import { deleteDrive, loadDrive, loadNvram, storeDriveWrite } from "../storage/drives.ts";
import { talkToOtherTabs } from "../storage/other-tabs.ts";
import { Errand } from "./errand.ts";
import { blindWrite, pagesOf, type PageWrite, SAVE_KEY_ID } from "./pages.ts";
import {
  combine,
  type DriveWrite,
  type Kept,
  merge,
  type StoredDrive,
  type Written,
} from "./written.ts";

const NOTHING: DriveWrite = { files: [] };

interface News {
  programId: string;
  written: Written;
}

export class DriveKeeper {
  /** By program. What storage refuses stays here, and so lasts at least as long as the page. */
  private readonly unstored = new Map<string, DriveWrite>();
  private readonly errand: Errand;
  private isStoring = false;
  private readonly tellOtherTabs: (news: News) => void;
  /** An NVRAM that this page uses in place of the stored one, which it then leaves alone. */
  private otherNvram: { bytes: Uint8Array; store(bytes: Uint8Array): void } | undefined;

  /** `deliver` gives the running machine what has been stored, but not by it. */
  constructor(
    private readonly messenger: Messenger,
    private readonly deliver: (programId: string, written: Written) => void,
  ) {
    this.errand = new Errand(() => this.storeAll(), messenger.complain);
    this.tellOtherTabs = talkToOtherTabs<News>("drives", ({ programId, written }) =>
      deliver(programId, { ...written, ...(this.otherNvram && { nvram: undefined }) }),
    );
  }

  get done(): Promise<void> {
    return this.errand.done;
  }

  get isBehind(): boolean {
    return this.unstored.size > 0 || this.isStoring;
  }

  keepNvramElsewhere(bytes: Uint8Array, store: (bytes: Uint8Array) => void): void {
    this.otherNvram = { bytes, store };
  }

  keep(programId: string, write: DriveWrite): void {
    if (this.otherNvram && write.nvram) {
      this.otherNvram.store((this.otherNvram.bytes = write.nvram));
      return this.keep(programId, { ...write, nvram: undefined });
    }
    this.unstored.set(programId, combine(this.unstored.get(programId) ?? NOTHING, write));
    this.errand.request();
  }

  async load(programId: string): Promise<Kept> {
    const { files, sectors, pages, unread } = await this.look(programId);
    const nvram =
      this.otherNvram?.bytes ?? this.unstored.get(programId)?.nvram ?? (await loadNvram());
    const memories = { flash: { pages, unread }, savekey: await this.look(SAVE_KEY_ID) };
    return { files, sectors, nvram, memories };
  }

  /** One record, with whatever storage has yet to take. */
  async look(id: string): Promise<StoredDrive> {
    await this.done;
    const write = this.unstored.get(id);
    const stored = await loadDrive(id);
    return write ? merge(stored, write, Date.now()).drive : stored;
  }

  /** Puts pages in a kept memory, and sets aside those that they replace. */
  putPages(id: string, kind: KeptKind, pages: Pages): Promise<void> {
    return this.edit(id, blindWrite(kind, pages));
  }

  /** Takes in an image's pages where a kept memory is blank. Returns those that clash with its own. */
  async addPages(id: string, kind: KeptKind, image: Uint8Array): Promise<Pages> {
    const own = imageOf(kind, (await this.look(id)).pages);
    const pages = changedPages(kind, image, own).filter(([, data]) => !isBlank(kind, data));
    const fresh = pages.filter(([address]) => isBlank(kind, pageOf(kind, own, address)));
    if (fresh.length > 0) await this.putPages(id, kind, fresh);
    return pages.filter((page) => !fresh.includes(page));
  }

  /** Replaces all of a kept memory, as the user has agreed to. Returns a way to undo that. */
  async replaceMemory(id: string, kind: KeptKind, image: Uint8Array): Promise<() => Promise<void>> {
    const old = imageOf(kind, (await this.look(id)).pages);
    const pages = changedPages(kind, image, old).map(([address, data]) => ({
      address,
      data,
      before: pageOf(kind, old, address),
    }));
    await this.edit(id, { kind, pages });
    const back = pages.map(({ address, data, before }) => ({
      address,
      data: before,
      before: data,
    }));
    return () => this.edit(id, { kind, pages: back });
  }

  async discard(programId: string): Promise<void> {
    await this.done;
    this.unstored.delete(programId);
    await deleteDrive(programId);
  }

  /** A write that is the user's, and so news to the running machine too. */
  private edit(id: string, memory: PageWrite): Promise<void> {
    this.keep(id, { files: [], memory });
    this.deliver(id, { pages: pagesOf(memory) });
    return this.done;
  }

  private async storeAll(): Promise<void> {
    for (const programId of [...this.unstored.keys()]) {
      // It may have grown, or been discarded, while the one before was being stored.
      const write = this.unstored.get(programId);
      if (!write) continue;
      this.unstored.delete(programId);
      this.isStoring = true;
      try {
        await this.store(programId, write);
      } catch (error) {
        this.unstored.set(programId, combine(write, this.unstored.get(programId) ?? NOTHING));
        throw error;
      } finally {
        this.isStoring = false;
      }
    }
  }

  private async store(programId: string, write: DriveWrite): Promise<void> {
    const { setAside, isCardSetAside, arePagesSetAside } = await storeDriveWrite(programId, write);
    const own = write.files.map(({ path, change }) => [path, change] as const);
    const { nvram, memory } = write;
    const pages = memory && pagesOf(memory);
    const written = { files: [...new Map([...own, ...setAside])], nvram, pages };
    this.tellOtherTabs({ programId, written });
    if (setAside.length > 0) {
      this.deliver(programId, { files: setAside });
      const names = listOf(setAside.map(([path]) => path));
      const text = `The file just written has replaced one from another tab or a later moment, which is kept as ${names}.`;
      this.messenger.inform(text, [], "run");
    }
    if (isCardSetAside) {
      const text = "This SD card has replaced one with other changes, which is kept under Drive.";
      this.messenger.inform(text, [], "run");
    }
    if (memory && arePagesSetAside) {
      const text = `What the ${memory.kind.noun} held before is kept under Settings, in case it was better.`;
      this.messenger.inform(text, [], "while");
    }
  }
}
