/** Every kind of symbol file that can be read. */

import { ACME_REPORT, ACME_SYMBOLS } from "./acme/index.ts";
import { CA65_DEBUG_FILE } from "./ca65/index.ts";
import { DASM_LISTING, DASM_SYMBOLS } from "./dasm/index.ts";
import type { SymbolFormat } from "./format.ts";
import { TASS_LABELS, TASS_LISTING } from "./tass/index.ts";
import { VICE_LABELS } from "./vice.ts";

/** The richest comes first. */
export const FORMATS: readonly SymbolFormat[] = [
  CA65_DEBUG_FILE,
  DASM_LISTING,
  TASS_LISTING,
  ACME_REPORT,
  DASM_SYMBOLS,
  VICE_LABELS,
  TASS_LABELS,
  ACME_SYMBOLS,
];
