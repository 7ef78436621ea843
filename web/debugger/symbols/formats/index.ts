/** The reader of each kind of symbol file. */

import type { KindName } from "../kinds.ts";
import * as acme from "./acme/index.ts";
import { readDebugFile } from "./ca65/index.ts";
import * as dasm from "./dasm/index.ts";
import type { Reader } from "./format.ts";
import * as tass from "./tass/index.ts";
import * as vice from "./vice.ts";

export const READERS: Readonly<Record<KindName, Reader>> = {
  ca65DebugFile: readDebugFile,
  dasmListing: dasm.readListing,
  tassListing: tass.readListing,
  acmeReport: acme.readReport,
  dasmSymbols: dasm.readSymbols,
  viceLabels: vice.readLabels,
  tassLabels: tass.readLabels,
  acmeSymbols: acme.readSymbols,
};
