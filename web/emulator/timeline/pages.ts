/** Copies of the state region, cut into pages so that copies share what has not changed. */

const PAGE_BYTES = 2048;
const PAGE_WORDS = PAGE_BYTES / 8;
/** What an engine spends on a typed array beside its content, and on a reference to one. */
export const ARRAY_OVERHEAD = 200;
const REFERENCE_BYTES = 8;

export type Pages = readonly BigInt64Array[];

function wordsOf(region: Uint8Array): BigInt64Array {
  return new BigInt64Array(region.buffer, region.byteOffset, region.length / 8);
}

/** Nearly all the cost of recording. The region is a multiple of 16 bytes, so pairs leave no remainder. */
function matches(page: BigInt64Array, words: BigInt64Array, start: number): boolean {
  for (let i = 0, at = start; i < page.length; i += 2, at += 2) {
    if (page[i] !== words[at] || page[i + 1] !== words[at + 1]) return false;
  }
  return true;
}

export function copyPages(region: Uint8Array, previous: Pages = []): Pages {
  const words = wordsOf(region);
  const pages: BigInt64Array[] = [];
  for (let start = 0; start < words.length; start += PAGE_WORDS) {
    const old = previous.at(pages.length);
    pages.push(old && matches(old, words, start) ? old : words.slice(start, start + PAGE_WORDS));
  }
  return pages;
}

/** Returns `region`. */
export function pastePages(pages: Pages, region: Uint8Array): Uint8Array {
  const words = wordsOf(region);
  pages.forEach((page, i) => words.set(page, i * PAGE_WORDS));
  return region;
}

/** The memory that `pages` holds and its neighbours in time do not. */
export function exclusiveBytes(pages: Pages, before: Pages = [], after: Pages = []): number {
  let bytes = pages.length * REFERENCE_BYTES;
  pages.forEach((page, i) => {
    if (page !== before[i] && page !== after[i]) bytes += page.byteLength + ARRAY_OVERHEAD;
  });
  return bytes;
}
