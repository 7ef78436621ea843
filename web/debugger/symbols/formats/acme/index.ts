/** ACME's report (`-r`) and its symbol list (`--symbollist`). */

import { InputError } from "../../../../emulator/errors.ts";
import { quote } from "../../../format.ts";
import type { FileSymbol, SymbolFile } from "../../symbol-file.ts";
import { forEachLine, type Reading } from "../format.ts";
import { kindByValue } from "../listing/label-lists.ts";
import { Outline } from "./outline.ts";
import { Pass } from "./pass.ts";
import { readRows } from "./rows.ts";

/** With `-Wtype-mismatch`, ACME marks those that are addresses. */
const SYMBOL = /^(!addr)?\s+([\p{L}\w]+)(?:\+[123])?\s*= ?([^;]*?)\s*(?:;.*)?$/u;
const MOST_PASSES = 8;

export async function readReport(text: string, reading: Reading): Promise<SymbolFile> {
  const outline = new Outline(await readRows(text, reading));
  let pass = new Pass(outline, new Map());
  for (let count = 1, known = 0; count < MOST_PASSES && pass.names.count > known; count++) {
    known = pass.names.count;
    pass = new Pass(outline, pass.names.values);
  }
  for (const { row, operand } of pass.unplaced) {
    const cause = `the address of "!pseudopc ${operand}" cannot be told from the report`;
    reading.warn(`${row.file}:${row.line}: ${cause}, so its code has no lines`);
  }
  return pass.layout.finish();
}

export function readSymbols(text: string, reading: Reading): SymbolFile {
  const symbols: FileSymbol[] = [];
  const marksAddresses = /^!addr/m.test(text);
  forEachLine(text, reading, (line) => {
    const match = SYMBOL.exec(line);
    if (!match) throw new InputError(`expected "name = value", not ${quote(line.trim())}`);
    const [, mark, name, value] = match;
    if (!/^\$[0-9a-f]+$/i.test(value)) return;
    const address = Number(BigInt.asIntN(32, BigInt(`0x${value.slice(1)}`)));
    const kind = mark ? "label" : marksAddresses ? "constant" : kindByValue(address);
    symbols.push({ name, aliases: [], kind, address });
  });
  return { symbols, routines: [], lines: [] };
}
