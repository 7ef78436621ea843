/** Every kind of symbol file that can be read. */

import { CA65_DEBUG_FILE } from "./ca65/index.ts";
import { DASM_LISTING, DASM_SYMBOLS } from "./dasm/index.ts";
import type { SymbolFormat } from "./format.ts";
import { VICE_LABELS } from "./vice.ts";

/** The richest comes first. */
export const FORMATS: readonly SymbolFormat[] = [
  CA65_DEBUG_FILE,
  DASM_LISTING,
  DASM_SYMBOLS,
  VICE_LABELS,
];
