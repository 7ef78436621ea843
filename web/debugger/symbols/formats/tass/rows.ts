/** The rows of a 64tass listing, which has a column for each thing that was asked for. */

import { InputError } from "../../../../emulator/errors.ts";
import { quote } from "../../../format.ts";
import { TASS_HEADINGS } from "../../kinds.ts";
import { forEachLine, type Reading } from "../format.ts";
import { expandTabs } from "../listing/text.ts";

export interface Row {
  kind: "label" | "code" | "data" | "value";
  /** The source, with a macro's arguments filled in. For a label, it may be just the label. */
  text: string;
  /** With `--line-numbers`. Version 1.58 gives none in the first file, and misnumbers the files. */
  line?: number;
  /** Where the bytes were sent, whatever `.logical` says. */
  origin: number;
  address: number;
  /** The first of them. */
  bytes: number[];
  /** Up to the last byte that is listed. Space that is only set aside lists none. */
  size: number;
  /** What follows the `=` in the first column. */
  value?: string;
}

/** One reading of a source file by the assembler. */
export interface Visit {
  kind: "file";
  name: string;
  entries: Entry[];
}

export type Entry = Row | Visit;

const HEX_COLUMN_WIDTH = 16;
const TAB_SIZES = [8, 4, 2, 3, 5, 6, 7, 16];
const FILE = /^(?::\d+)?\s*;\*{6}\s+(Processing input|Processing|Return to) file: (.*)$/;
const REPEATS = /^;\s+\.\.\.repeated \d+ times \((\d+) bytes\)/;
const BYTES = /^[0-9a-f]{2}(?: [0-9a-f]{2})*(?= |$)/;

interface Columns {
  tabSize: number;
  offset: number;
  hex: number;
  source: number;
}

function columnsOf(text: string): Columns {
  const headings = TASS_HEADINGS.exec(text)?.[0];
  if (!headings) throw new InputError("this listing has no headings, such as ;Offset and ;Hex");
  if (!headings.includes(";Source")) {
    throw new InputError("this listing has no source in it: build without --no-source");
  }
  const fits = (size: number): boolean =>
    /;Hex */.exec(expandTabs(headings, size))![0].length === HEX_COLUMN_WIDTH;
  const tabSize = TAB_SIZES.find(fits) ?? TAB_SIZES[0];
  const expanded = expandTabs(headings, tabSize);
  const [offset, hex, source] = [";Offset", ";Hex", ";Source"].map((h) => expanded.indexOf(h));
  return { tabSize, offset, hex, source };
}

class RowReader {
  readonly inputs: Visit[] = [];
  private open: Visit[] = [];
  private last?: Row;

  constructor(private readonly columns: Columns) {}

  read(untabbed: string): void {
    const line = expandTabs(untabbed, this.columns.tabSize);
    const file = FILE.exec(line);
    if (file) return this.changeFile(file[1], file[2].replaceAll("\\", "/"));
    if (this.open.length === 0) return;
    const { offset, source } = this.columns;
    const rest = line.slice(offset);
    const repeats = REPEATS.exec(rest);
    if (repeats && this.last) this.last.size += Number(repeats[1]);
    if (line.startsWith(";") || rest.startsWith(";")) return;
    const stated = parseInt(line.slice(0, offset)) || undefined;
    if (rest.startsWith("=")) this.readValue(line, stated);
    else if (/^[.>][0-9a-f]{4,}(?: |$)/.test(rest)) this.readBytes(line, stated);
    else if (line.slice(offset, source).trim() !== "") {
      throw new InputError(`expected a row of a 64tass listing, not ${quote(untabbed.trim())}`);
    } else if (this.last?.text === "") {
      // The source goes on a line of its own when there is no room for it.
      this.last.text = line.slice(source);
    }
  }

  private changeFile(how: string, name: string): void {
    this.last = undefined;
    if (how === "Return to") {
      if (this.open.length > 1) this.open.pop();
      return;
    }
    const visit: Visit = { kind: "file", name, entries: [] };
    if (how === "Processing input") this.open = [];
    (this.open.at(-1)?.entries ?? this.inputs).push(visit);
    this.open.push(visit);
  }

  private readValue(line: string, stated: number | undefined): void {
    const { offset, source } = this.columns;
    const hasRoom = line.slice(source - 1, source).trim() === "";
    const value = line.slice(offset + 1, hasRoom ? source : undefined).trim();
    const text = hasRoom ? line.slice(source) : "";
    this.add({
      kind: "value",
      text,
      line: stated,
      value,
      origin: 0,
      address: 0,
      bytes: [],
      size: 0,
    });
  }

  private readBytes(line: string, stated: number | undefined): void {
    const { offset, hex, source } = this.columns;
    const places = line.slice(offset + 1, hex).match(/[0-9a-f]+/g)!;
    const [origin, address = origin] = places.map((digits) => parseInt(digits, 16));
    const listed = BYTES.exec(line.slice(hex))?.[0] ?? "";
    const bytes = listed === "" ? [] : listed.split(" ").map((byte) => parseInt(byte, 16));
    const text = hex + listed.length > source ? "" : line.slice(source);
    if (text !== "") {
      const kind = line[offset] === ">" ? "data" : bytes.length > 0 ? "code" : "label";
      this.add({ kind, text, line: stated, origin, address, bytes, size: bytes.length });
    } else if (this.last && this.last.kind !== "value" && bytes.length > 0) {
      this.last.size = origin + bytes.length - this.last.origin;
    }
  }

  private add(row: Row): void {
    this.open.at(-1)!.entries.push(row);
    this.last = row;
  }
}

/** The files that were named on the command line. */
export function readRows(text: string, reading: Reading): Visit[] {
  const reader = new RowReader(columnsOf(text));
  forEachLine(text, reading, (line) => reader.read(line));
  return reader.inputs;
}

export function visitsIn(visits: readonly Entry[]): Visit[] {
  return visits.flatMap((entry) =>
    entry.kind === "file" ? [entry, ...visitsIn(entry.entries)] : [],
  );
}
