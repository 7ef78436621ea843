/** DASM's symbol table. It does not tell labels from constants, or say whose a local label is. */

import { InputError } from "../../../../emulator/errors.ts";
import { baseName } from "../../../../emulator/named-file.ts";
import { quote } from "../../../format.ts";
import { KINDS } from "../../kinds.ts";
import type { FileSymbol } from "../../symbol-file.ts";
import { forEachLine, type Reading } from "../format.ts";
import { signedValue } from "./expression.ts";

const SYMBOL = /^(\S+)\s+([0-9a-f]{4,16})((?:\s+(?:\?{4}|str|eqm|\([RS ]*\)|".*))*)$/i;
/** DASM puts the number of a local label's scope in front of it. */
const LOCAL_SYMBOL = /^\d+(?:(\..*)|\$(.+\$))$/;

function valueOf(digits: string): number {
  const value = Number(BigInt.asIntN(64, BigInt(`0x${digits}`)));
  // A DASM that was built with 32-bit numbers writes a negative one in eight digits.
  return digits.length === 8 ? signedValue(value) : value;
}

export function readTable(text: string, reading: Pick<Reading, "warn">): FileSymbol[] {
  const symbols: FileSymbol[] = [];
  forEachLine(text, reading, (untrimmed) => {
    const line = untrimmed.trim();
    if (line.startsWith("---")) return;
    const match = SYMBOL.exec(line);
    if (!match) throw new InputError(`expected a name and a hex value, not ${quote(line)}`);
    const [, written, digits, notes] = match;
    const local = LOCAL_SYMBOL.exec(written);
    const name = local ? (local[1] ?? local[2]) : written;
    if (name === "." || /^\s*(?:\?|str|eqm)/.test(notes)) return;
    const address = valueOf(digits);
    const isNumber = address < 0 || address > 0xffff;
    const kind = isNumber ? "constant" : local ? "local" : "label";
    symbols.push({ name, aliases: [], kind, address });
  });
  return symbols;
}

export interface Table {
  name: string;
  values: ReadonlyMap<string, number>;
}

/** The table that was written with a listing. It has what `-D` defined, and what LIST OFF hid. */
export async function tableBeside(listing: Reading): Promise<Table | undefined> {
  const name = baseName(listing.path)
    .replace(/\.lst$/i, ".sym")
    .replace(/\.list\.txt$/i, ".symbol.txt");
  const text = await listing.source(name);
  if (text === undefined || !KINDS.dasmSymbols.recognises(text)) return undefined;
  // Its faults are told when it is read in its own right.
  const globals = readTable(text, { warn() {} }).filter(({ kind }) => kind !== "local");
  return { name, values: new Map(globals.map(({ name, address }) => [name, address])) };
}
