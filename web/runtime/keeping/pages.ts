/** How what a game writes to a SaveKey or a cartridge's flash joins what is stored. */

import { isSameBytes } from "../../emulator/bytes.ts";
import {
  isBlank,
  type KeptKind,
  type Pages,
  replacesUnseen,
  SAVE_KEY,
} from "../../emulator/kept-memory.ts";

/** A game may take several frames over a record that fills several pages. */
const ONE_SAVE_MILLISECONDS = 2000;

export interface StoredPages {
  /** Those that are not blank. */
  pages?: Pages;
  /** Pages that gave way to ones from an earlier moment or another tab, oldest first. */
  earlierPages?: EarlierPages[];
  /** Each lasts until its page is next written. */
  unread?: Unread[];
}

/**
 * A page that was changed under a running game, which may still go by what it read before. A save of
 * that game holds the new page, and so cannot tell this itself.
 */
export type Unread = [address: number, programId: string];

export interface EarlierPages {
  replacedAt: number;
  pages: Pages;
}

export interface PageWrite {
  kind: KeptKind;
  /** Each `before` is what the writer meant to replace. Whatever else is there, it has not seen. */
  pages: { address: number; data: Uint8Array; before?: Uint8Array }[];
  unread?: Unread[];
}

/** What the one SaveKey is stored under, as if it were a program. */
export const SAVE_KEY_ID = "savekey";

/** All games share the SaveKey, and flash goes with its cartridge. */
export function memoryIdOf({ name }: KeptKind, programId: string): string {
  return name === SAVE_KEY.name ? SAVE_KEY_ID : programId;
}

export function pagesOf(write: PageWrite): Pages {
  return write.pages.map(({ address, data }) => [address, data]);
}

/** A write by one who has not seen what is stored. */
export function blindWrite(kind: KeptKind, pages: Pages): PageWrite {
  return { kind, pages: pages.map(([address, data]) => ({ address, data })) };
}

/** One write that does what the two would do in turn. */
export function combinePages(first: PageWrite | undefined, second: PageWrite): PageWrite {
  const pages = new Map(first?.pages.map((page) => [page.address, page]));
  for (const page of second.pages)
    pages.set(page.address, { ...page, before: (pages.get(page.address) ?? page).before });
  return { ...second, pages: [...pages.values()], unread: unreadAfter(first?.unread, second) };
}

function unreadAfter(unread: Unread[] = [], write: PageWrite): Unread[] {
  const written = new Set(write.pages.map(({ address }) => address));
  const all = [...unread.filter(([address]) => !written.has(address)), ...(write.unread ?? [])];
  return [...new Map(all.map((one) => [String(one), one])).values()];
}

/** Nothing is replaced that the writer had not seen: it is set aside, until it is put back. */
export function mergePages(
  stored: StoredPages,
  write: PageWrite,
  now: number,
): Required<StoredPages> & { isSetAside: boolean } {
  const pages = new Map(stored.pages);
  const unseen: Pages = [];
  for (const page of write.pages) {
    const old = pages.get(page.address);
    if (old && replacesUnseen(write.kind, old, page)) unseen.push([page.address, old]);
    if (isBlank(write.kind, page.data)) pages.delete(page.address);
    else pages.set(page.address, page.data);
  }
  const written = new Map(pagesOf(write));
  const isPutBack = (earlier: EarlierPages): boolean =>
    earlier.pages.every(([address, data]) => isSameBytes(data, written.get(address)));
  const earlierPages = stored.earlierPages?.filter((earlier) => !isPutBack(earlier)) ?? [];
  const isSetAside = unseen.length > 0;
  return {
    pages: [...pages],
    earlierPages: isSetAside ? setAside(earlierPages, unseen, now) : earlierPages,
    unread: unreadAfter(stored.unread, write),
    isSetAside,
  };
}

function setAside(earlier: EarlierPages[], pages: Pages, now: number): EarlierPages[] {
  const last = earlier.at(-1);
  const taken = new Map(last?.pages);
  const isSameSave =
    last &&
    now - last.replacedAt < ONE_SAVE_MILLISECONDS &&
    pages.every(([address]) => !taken.has(address));
  if (isSameSave) return earlier.with(-1, { ...last, pages: [...last.pages, ...pages] });
  // Each is known by its time.
  return [...earlier, { replacedAt: Math.max(now, (last?.replacedAt ?? 0) + 1), pages }];
}
