/** Memory that outlasts the power, which whoever owns a machine keeps from one run to the next. */

import { EEPROM_PAGE_SIZE, EEPROM_SIZE, FLASH_SIZE } from "../../abi/vcs.ts";
import { NVRAM_SIZE } from "../../abi/x16.ts";
import { isSameBytes } from "./bytes.ts";
import { InputError } from "./errors.ts";

/** @internal */
export interface KeptKind {
  /** Its memory space, and the extension of its file. */
  name: "savekey" | "flash" | "nvram";
  label: string;
  /** What a sentence calls it, after "the". */
  noun: string;
  size: number;
  /** A program's record lies within a page, so two versions of one are never mixed. */
  pageSize: number;
  /** What a byte holds until it is first written. */
  blank: number;
}

/** @internal */
export const SAVE_KEY: KeptKind = {
  name: "savekey",
  label: "SaveKey",
  noun: "SaveKey",
  size: EEPROM_SIZE,
  pageSize: EEPROM_PAGE_SIZE,
  blank: 0xff,
};

/** @internal */
export const FLASH: KeptKind = {
  name: "flash",
  label: "Cartridge flash",
  noun: "cartridge's flash",
  size: FLASH_SIZE,
  pageSize: FLASH_SIZE,
  blank: 0,
};

/** @internal The X16's. Its checksum spans the system's settings, so it is one page. */
export const NVRAM: KeptKind = {
  name: "nvram",
  label: "NVRAM",
  noun: "NVRAM",
  size: NVRAM_SIZE,
  pageSize: NVRAM_SIZE,
  blank: 0,
};

/** @internal */
export interface KeptMemory {
  kind: KeptKind;
  /** Live. Fill it before the machine has a history, and afterwards only by events. */
  bytes: Uint8Array;
}

/** @internal Some of a memory, by the address of each page. */
export type Pages = [address: number, data: Uint8Array][];

/** @internal All of a memory that is blank but for `pages`. */
export function imageOf({ size, blank }: KeptKind, pages: Pages = []): Uint8Array {
  const image = new Uint8Array(size).fill(blank);
  for (const [address, data] of pages) image.set(data, address);
  return image;
}

/** @internal */
export function pageOf({ pageSize }: KeptKind, image: Uint8Array, address: number): Uint8Array {
  return image.slice(address, address + pageSize);
}

/** @internal Copies of the pages in which `image` differs from `before`. */
export function changedPages(kind: KeptKind, image: Uint8Array, before: Uint8Array): Pages {
  const pages: Pages = [];
  for (let at = 0; at < kind.size; at++) {
    if (image[at] === before[at]) continue;
    const address = at - (at % kind.pageSize);
    pages.push([address, pageOf(kind, image, address)]);
    at = address + kind.pageSize - 1;
  }
  return pages;
}

/** @internal */
export function isBlank({ blank }: KeptKind, data: Uint8Array): boolean {
  return data.every((byte) => byte === blank);
}

/**
 * Whether putting `data` over `stored` would lose something that its writer had not seen. `before`
 * is what the writer meant to replace, if it knew.
 * @internal
 */
export function replacesUnseen(
  kind: KeptKind,
  stored: Uint8Array,
  { data, before }: { data: Uint8Array; before?: Uint8Array },
): boolean {
  return !isBlank(kind, stored) && !isSameBytes(stored, before) && !isSameBytes(stored, data);
}

/** @internal Throws unless a file of `size` bytes could be an image of this memory. */
export function checkImageSize(kind: KeptKind, size: number): void {
  if (size === kind.size) return;
  throw new InputError(`the ${kind.noun} holds ${kind.size} bytes, but this file has ${size}`);
}
