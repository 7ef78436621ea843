/** DASM's listing (`-l`) and symbol table (`-s`), which batari Basic writes too. */

import { baseName } from "../../../../emulator/named-file.ts";
import type { SymbolFile } from "../../symbol-file.ts";
import type { Reading } from "../format.ts";
import { withBasicVariables } from "./basic-variables.ts";
import { readBasic } from "./batari-basic.ts";
import { layOut } from "./layout.ts";
import { linesOf } from "./lines.ts";
import { namesOf } from "./names.ts";
import { follow } from "./nesting.ts";
import { readEntries } from "./rows.ts";
import { findSources } from "./sources.ts";
import { readTable, tableBeside } from "./table.ts";

export function readSymbols(text: string, reading: Reading): SymbolFile {
  return { symbols: readTable(text, reading), routines: [], lines: [] };
}

export async function readListing(text: string, reading: Reading): Promise<SymbolFile> {
  const entries = readEntries(text, reading);
  const { steps, main } = follow(entries, await findSources(entries, reading), reading);
  const layout = layOut(steps, await tableBeside(reading), reading);
  const basic = main && (await readBasic(steps, main, reading));
  const { symbols, routines } = namesOf(layout, basic?.labels);
  return {
    symbols: basic ? withBasicVariables(symbols, basic.lines, steps) : symbols,
    routines,
    lines: linesOf(layout, baseName(reading.path), basic?.sites),
  };
}
