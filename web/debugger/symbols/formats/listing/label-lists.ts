/** For lists of names and values that do not say which are labels. */

import type { FileSymbol } from "../../symbol-file.ts";

/** Code and its tables lie here on both machines. Below, a value is as likely to be a number. */
const LIKELY_ADDRESSES = { start: 0x200, end: 0x10000 };

export function kindByValue(value: number): FileSymbol["kind"] {
  return value >= LIKELY_ADDRESSES.start && value < LIKELY_ADDRESSES.end ? "label" : "constant";
}
