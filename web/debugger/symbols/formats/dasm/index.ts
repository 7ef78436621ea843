/** DASM's listing (`-l`) and symbol table (`-s`), which batari Basic writes too. */

import { baseName } from "../../../../emulator/named-file.ts";
import type { SymbolFile } from "../../symbol-file.ts";
import type { Reading, SymbolFormat } from "../format.ts";
import { readBasic } from "./batari-basic.ts";
import { layOut } from "./layout.ts";
import { linesOf } from "./lines.ts";
import { namesOf } from "./names.ts";
import { follow } from "./nesting.ts";
import { readEntries } from "./rows.ts";
import { findSources } from "./sources.ts";
import { isTable, readTable, tableBeside } from "./table.ts";

export const DASM_SYMBOLS: SymbolFormat = {
  extensions: ["sym", "symbol.txt"],
  recognises: isTable,
  read: (text, reading) => ({ symbols: readTable(text, reading), routines: [], lines: [] }),
};

export const DASM_LISTING: SymbolFormat = {
  extensions: ["lst", "list.txt"],
  recognises: (text) => /^------- FILE /m.test(text),
  read: readListing,
};

async function readListing(text: string, reading: Reading): Promise<SymbolFile> {
  const entries = readEntries(text, reading);
  const { steps, main } = follow(entries, await findSources(entries, reading), reading);
  const layout = layOut(steps, await tableBeside(reading), reading);
  const basic = main && (await readBasic(steps, main, reading));
  const { symbols, routines } = namesOf(layout, basic?.labels);
  return {
    symbols: basic ? symbols.map(basic.describe) : symbols,
    routines,
    lines: linesOf(layout, baseName(reading.path), basic?.sites),
  };
}
