/** DASM's symbol table (`-s`) and listing (`-l`). The listing serves as its own source. */

import { InputError } from "../../../../emulator/errors.ts";
import { baseName } from "../../../../emulator/named-file.ts";
import { quote } from "../../../format.ts";
import { constantValue } from "../../../language/expression.ts";
import type { FileLine, FileSymbol, SymbolFile } from "../../symbol-file.ts";
import { forEachLine, type Reading, type SymbolFormat } from "../format.ts";

const SYMBOL = /^(\S+)\s+([0-9a-f]{4,16})((?:\s+(?:\?{4}|str|eqm|\([RS ]*\)|".*))*)$/i;
/** DASM puts the number of a local label's subroutine in front of it. */
const LOCAL_SYMBOL = /^\d+(\..+)$/;

export const DASM_SYMBOLS: SymbolFormat = {
  extensions: ["sym"],
  recognises: (text) => /^\s*--- Symbol List/.test(text),
  read: readSymbols,
};

export const DASM_LISTING: SymbolFormat = {
  extensions: ["lst"],
  recognises: (text) => /^------- FILE /m.test(text),
  read: readListing,
};

function readSymbols(text: string, reading: Reading): SymbolFile {
  const symbols: FileSymbol[] = [];
  forEachLine(text, reading, (untrimmed) => {
    const line = untrimmed.trim();
    if (line.startsWith("---")) return;
    const match = SYMBOL.exec(line);
    if (!match) throw new InputError(`expected a name and a hex value, not ${quote(line)}`);
    const [, name, value, notes] = match;
    if (/^\s*(?:\?|str|eqm)/.test(notes)) return;
    const local = LOCAL_SYMBOL.exec(name)?.[1];
    const address = Number(BigInt.asIntN(32, BigInt(`0x${value}`)));
    symbols.push({ name: local ?? name, aliases: [], kind: local ? "local" : "label", address });
  });
  return { symbols, routines: [], lines: [] };
}

const TAB_WIDTH = 8;
const ROW = /^ *\d+ ([U ])([0-9a-f]{4,8})(?= |$)/i;
/** Columns, counted from the end of the address. */
const BYTES_COLUMN = 18;
const MARK_COLUMN = 29;
const SOURCE_COLUMN = 30;
const BYTES = /^(?:[0-9a-f]{2}(?: |$))*$/i;
const STATEMENT = /^([^\s;]*)\s*\.?([^\s;]*)\s*([^;]*)/;
const EQUATE = /^(?:=|equ|set)$/;
const DATA = /^(?:d[csv]|byte|word|long|hex|align|incbin)(?:\.|$)/;
/** Banners, and the errors and `echo` output that DASM copies into the listing. */
const NOT_A_ROW = /^(?:-------|\S.*: (?:error|warning)| [^ ])/i;

interface Row {
  /** Where the bytes go in the image, whatever RORG says. */
  origin: number;
  uninitialised: boolean;
  bytes: number[];
  label: string;
  operation: string;
  operand: string;
}

function expandTabs(line: string): string {
  return line.split("\t").reduce((done, part) => {
    return done + " ".repeat(TAB_WIDTH - (done.length % TAB_WIDTH)) + part;
  });
}

/** Returns nothing for a line that was not assembled. */
function parseRow(text: string): Row | undefined {
  const line = expandTabs(text);
  const match = ROW.exec(line);
  if (!match && NOT_A_ROW.test(line)) return undefined;
  const rest = line.slice(match?.[0].length);
  const bytes = rest.slice(BYTES_COLUMN, MARK_COLUMN).trim();
  if (!match || !BYTES.test(bytes) || !/^[ ?]*$/.test(rest.slice(0, 5))) {
    throw new InputError(`expected a line of a DASM listing, not ${quote(text.trim())}`);
  }
  if (rest[MARK_COLUMN] === "-") return undefined;
  const [, label, operation, operand] = STATEMENT.exec(rest.slice(SOURCE_COLUMN))!;
  return {
    origin: parseInt(match[2], 16),
    uninitialised: match[1] === "U",
    bytes: bytes === "" ? [] : bytes.split(" ").map((byte) => parseInt(byte, 16)),
    label: label.replace(/:$/, ""),
    operation: operation.toLowerCase(),
    operand: operand.trim(),
  };
}

class Listing {
  readonly symbols: FileSymbol[] = [];
  readonly lines: FileLine[] = [];
  private readonly values = new Map<string, number>();
  /** What RORG adds to an origin. */
  private relocation = 0;
  private imageStart?: number;
  private inMacroDefinition = false;

  constructor(private readonly file: string) {}

  read(row: Row, line: number): void {
    const { operation, label, bytes } = row;
    if (/^mac(?:ro)?$/.test(operation)) this.inMacroDefinition = true;
    if (this.inMacroDefinition) {
      this.inMacroDefinition = operation !== "endm";
    } else if (EQUATE.test(operation)) {
      const address = bytes.reduce((value, byte) => value * 256 + byte, 0);
      if (label) this.define({ name: label, aliases: [], kind: "constant", address });
    } else if (operation !== "eqm") {
      if (operation === "rorg") this.relocation = this.valueOf(row.operand) - row.origin;
      if (operation === "rend") this.relocation = 0;
      this.readStatement(row, line);
    }
  }

  private readStatement(
    { origin, uninitialised, bytes, label, operation }: Row,
    line: number,
  ): void {
    if (!uninitialised && (bytes.length > 0 || operation === "org")) this.imageStart ??= origin;
    const place = uninitialised
      ? { address: origin }
      : { address: (origin + this.relocation) & 0xffff, offset: origin - (this.imageStart ?? 0) };
    if (label) {
      const kind = label.startsWith(".") ? "local" : "label";
      this.define({ name: label, aliases: [], kind, ...place });
    }
    if (uninitialised || bytes.length === 0) return;
    const kind = DATA.test(operation) ? "data" : "assembly";
    this.lines.push({ file: this.file, line, size: bytes.length, kind, ...place });
  }

  private define(symbol: FileSymbol): void {
    this.symbols.push(symbol);
    this.values.set(symbol.name, symbol.address);
  }

  private valueOf(operand: string): number {
    const expression = operand.replaceAll("[", "(").replaceAll("]", ")");
    return constantValue(expression, (name) => this.values.get(name));
  }
}

function readListing(text: string, reading: Reading): SymbolFile {
  const listing = new Listing(baseName(reading.path));
  forEachLine(text, reading, (line, number) => {
    const row = parseRow(line);
    if (row) listing.read(row, number);
  });
  return { symbols: listing.symbols, routines: [], lines: listing.lines };
}
