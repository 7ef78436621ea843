/** The source text behind a debug file's `line` records, which says much that the records do not. */

import { splitLines } from "../../symbol-file.ts";
import type { Reading } from "../format.ts";
import type { DebugRecord, DebugRecords } from "./records.ts";

export interface Statement {
  /** In lower case: a mnemonic, a directive with its dot, a macro's name, or `=` for any equate. */
  operation: string;
  operand: string;
}

const STRING_OR_COMMENT = /"[^"]*"|'.'|;.*/g;
const EQUATE = /^\s*[\w@]+\s*(?::?=|\.set\b)(.*)/i;
/** A label has a colon after it, but the member of a struct has none. */
const STATEMENT =
  /^\s*(?:[\w@]*:(?!:)|\w+\s+(?=\.(?:byte|word|addr|faraddr|dword|res|tag)\b))?\s*(\.?\w+)(?![\w:])(.*)/i;
/** The libraries that come with cc65, whose sources are on whichever computer built them. */
const STOCK_LIBRARY = /^(?:\/|[a-z]:).*\/lib\/[^/]+\.lib$/i;
/** A line's `type` when it is of the compiler's source. */
export const C_LINE = 1;
/** The labels that cc65 makes up. */
export const COMPILER_LABEL = /^[LMS][0-9A-F]{4}$/;
/** ca65 keeps only a serial number for a macro's `.local` label, which tells the user nothing. */
export const MACRO_LABEL = /^LOCAL-MACRO_SYMBOL-/;

export function fileName(file: DebugRecord): string {
  return pathIn(file, "name");
}

export function pathIn(record: DebugRecord, key: string): string {
  return record.text(key).replace(/\\+/g, "/");
}

/** The files that only cc65's own library uses. */
export function stockFiles(records: DebugRecords): string[] {
  const isStock = (module: DebugRecord): boolean =>
    module.has("lib") &&
    STOCK_LIBRARY.test(fileName(records.get("lib", module.number("lib"), module)));
  const stock = new Set(records.gather("mod", (m) => (isStock(m) ? [m.number("id")] : [])));
  return records.gather("file", (file) =>
    file.has("mod") && file.numbers("mod").every((id) => stock.has(id)) ? [fileName(file)] : [],
  );
}

/** None if the source has been edited since, as its lines may then have moved. */
async function linesAsBuilt(
  name: string,
  size: number | undefined,
  reading: Reading,
): Promise<string[]> {
  const text = (await reading.source(name)) ?? "";
  const lines = splitLines(text);
  // Version control may have changed its line ends, and an editor its encoding.
  const plain = new TextEncoder().encode(text).length;
  const sizes = [await reading.sourceSize(name), plain, plain + lines.length - 1];
  return sizes.includes(size) ? lines : [];
}

function parseStatement(text: string): Statement | undefined {
  const code = text.replace(STRING_OR_COMMENT, (match) => (match.startsWith(";") ? "" : "0"));
  const value = EQUATE.exec(code)?.[1];
  if (value !== undefined) return { operation: "=", operand: value.trim() };
  const [, operation, operand] = STATEMENT.exec(code) ?? [];
  return operation ? { operation: operation.toLowerCase(), operand: operand.trim() } : undefined;
}

export class Statements {
  private readonly parsed = new Map<string, Statement | undefined>();

  private constructor(
    private readonly records: DebugRecords,
    private readonly texts: ReadonlyMap<number, string[]>,
  ) {}

  static async read(
    records: DebugRecords,
    reading: Reading,
    absent: string[],
  ): Promise<Statements> {
    const files = records
      .gather("file", (file) => [
        { id: file.number("id"), name: fileName(file), size: file.optionalNumber("size") },
      ])
      .filter(({ name }) => !absent.includes(name));
    const texts = await Promise.all(
      files.map(({ name, size }) => linesAsBuilt(name, size, reading)),
    );
    return new Statements(records, new Map(files.map(({ id }, i) => [id, texts[i]])));
  }

  /** Nothing if the line is C, or its source is not to hand as it was built. */
  on(line: DebugRecord): Statement | undefined {
    if (line.optionalNumber("type") === C_LINE) return undefined;
    const text = this.texts.get(line.number("file"))?.[line.number("line") - 1] ?? "";
    if (!this.parsed.has(text)) this.parsed.set(text, parseStatement(text));
    return this.parsed.get(text);
  }

  /** The lines that define a symbol, or that refer to it. */
  linesOf(symbol: DebugRecord, key: "def" | "ref"): DebugRecord[] {
    return symbol.numbers(key).map((id) => this.records.get("line", id, symbol));
  }

  /** The statement that defines a symbol. */
  defining(symbol: DebugRecord): Statement | undefined {
    const [line, ...macroLines] = this.linesOf(symbol, "def");
    return line && macroLines.length === 0 ? this.on(line) : undefined;
  }
}
