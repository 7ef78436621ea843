/** Knows the files of an earlier pack, which are not packed again and are all that a new one may replace. */

import { unzipSync } from "fflate";
import { isZip } from "../files/zip.ts";
import { hasSeal, readSeal } from "../packed/seal.ts";
import { SITE_FILES } from "../packed/site.ts";
import { decodeText } from "../text.ts";

const HEAD_BYTES = 4096;
const SCRIPT_START = 'beam65Digits="';

export interface EarlierPack {
  /** What it keeps players' saves under. A script by itself does not tell. */
  id?: string;
  isEdited: boolean;
}

/** For a pack's page, its script or its ZIP. */
export function inspectEarlierPack(data: Uint8Array): EarlierPack | undefined {
  if (isZip(data)) return inspectArchive(data);
  const head = decodeText(data.subarray(0, HEAD_BYTES));
  if (head.startsWith(SCRIPT_START)) return { isEdited: false };
  return hasSeal(head) ? readSeal(decodeText(data)) : undefined;
}

export function isEarlierPack(data: Uint8Array): boolean {
  return inspectEarlierPack(data) !== undefined;
}

function inspectArchive(archive: Uint8Array): EarlierPack | undefined {
  const [pageName] = SITE_FILES;
  const names: string[] = [];
  let page: Uint8Array | undefined;
  try {
    page = unzipSync(archive, {
      filter: ({ name, originalSize }) =>
        names.push(name) > 0 && name === pageName && originalSize < 1 << 20,
    })[pageName];
  } catch {
    return undefined;
  }
  const pack = page && !isZip(page) ? inspectEarlierPack(page) : undefined;
  const hasMore = names.some((name) => !SITE_FILES.includes(name));
  return pack && { ...pack, isEdited: pack.isEdited || hasMore };
}
