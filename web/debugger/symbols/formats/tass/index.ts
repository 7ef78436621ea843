/** 64tass's listing (`--list`) and its labels (`--labels`, with or without `--dump-labels`). */

import { InputError } from "../../../../emulator/errors.ts";
import { quote } from "../../../format.ts";
import type { FileSymbol, SymbolFile } from "../../symbol-file.ts";
import { literalValue } from "../assembly.ts";
import { forEachLine, type Reading } from "../format.ts";
import { kindByValue } from "../listing/label-lists.ts";
import { Layout } from "../listing/layout.ts";
import { isProg8, withProg8Source } from "../prog8/index.ts";
import { withProg8Names } from "../prog8/names.ts";
import { addLines } from "./lines.ts";
import { type PlacedRow, placeRows } from "./placed-rows.ts";
import { readRows, visitsIn } from "./rows.ts";
import { programOf } from "./steps.ts";
import { addSymbols } from "./symbols.ts";

/** `--dump-labels` puts the file, line and column first. */
const LABEL = /^(?:.+:\d+:\d+: )?([\p{L}_][\p{L}\w.]*)\s*(:?=) (.+)$/u;

export async function readListing(text: string, reading: Reading): Promise<SymbolFile> {
  const inputs = readRows(text, reading);
  const sources = new Map<string, string>();
  for (const name of new Set(visitsIn(inputs).map((visit) => visit.name))) {
    const source = await reading.source(name);
    if (source !== undefined) sources.set(name, source);
  }
  const rows = placeRows(programOf(sources), inputs);
  warnOfLostRows(rows, reading);
  const layout = new Layout();
  const definitions = addSymbols(rows, layout);
  addLines(rows, layout);
  const file = layout.finish();
  // Of two labels at one address the first is shown, and a routine says more than its block.
  file.symbols.sort((a, b) => b.aliases.length - a.aliases.length);
  const [name, source = ""] = [...sources].at(0) ?? [""];
  return isProg8(source)
    ? withProg8Source({ ...file, file: name, text: source, definitions }, reading)
    : { ...file, symbols: file.symbols.map(withProg8Names) };
}

function warnOfLostRows(rows: readonly PlacedRow[], reading: Reading): void {
  const lost = rows.filter(({ kind, candidates }) => kind === "code" && candidates.length === 0);
  for (const name of new Set(lost.map(({ file }) => file))) {
    const [first, ...more] = lost.filter(({ file }) => file === name);
    const others = more.length > 0 ? ` and ${more.length} more` : "";
    reading.warn(
      first.hasSource
        ? `no line of ${name} was found for ${quote(first.text.trim())}${others}`
        : `${name} was not found, and the listing needs it to give lines and scopes`,
    );
  }
}

export function readLabels(text: string, reading: Reading): SymbolFile {
  const symbols: FileSymbol[] = [];
  forEachLine(text, reading, (line) => {
    const match = LABEL.exec(line.trim());
    if (!match) throw new InputError(`expected "name = value", not ${quote(line.trim())}`);
    const [, name, assignment, written] = match;
    const address = literalValue(written);
    if (address === undefined || assignment !== "=") return;
    // Labels are always written in hex, and constants as they were in the source.
    const kind = written.startsWith("$") ? kindByValue(address) : "constant";
    const cheap = /(?<=^|\.)_[^.]*$/.exec(name)?.[0];
    const isLocal = kind === "label" && cheap !== undefined;
    symbols.push({ name, aliases: cheap ? [cheap] : [], kind: isLocal ? "local" : kind, address });
  });
  return { symbols: symbols.map(withProg8Names), routines: [], lines: [] };
}
