/** Cuts a listing into its rows, and the banners that part one source file from another. */

import { InputError } from "../../../../emulator/errors.ts";
import { quote } from "../../../format.ts";
import { forEachLine, type Reading } from "../format.ts";
import { expandTabs } from "../listing/text.ts";
import { parseStatement, type Role, roleOf, type Statement } from "./statement.ts";

export interface Row extends Statement {
  role: Role;
  /** Its line in the listing. */
  number: number;
  /** Its line in a file or a macro. It is 0 where a row includes a file or uses a macro. */
  line: number;
  /** Where the bytes go in the image, whatever RORG says. */
  origin: number;
  /** The segment has had no ORG, so `origin` only counts bytes. */
  adrift: boolean;
  uninitialised: boolean;
  /** It is in the false branch of an IF. */
  skipped: boolean;
  bytes: number[];
  /** There were more bytes than the four that are shown. */
  cut: boolean;
}

export type Entry = Row | { role: "enter"; file: string } | { role: "leave" };

const BANNER = /^------- FILE (.+?)(?: LEVEL (\d+) PASS \d+)?$/;
const ROW_START = /^([ \d]{6}\d) ([U ])([0-9a-f]{4,16})(?= |$)/;
/** What follows the address, up to the source: its flags, four bytes and a mark. */
const COLUMNS = /^ (\?{4}| {4}) {13}((?:[0-9a-f]{2} | {3}){3}(?:[0-9a-f]{2}| {2}))([ *-])/;
const COLUMNS_WIDTH = 30;
const TAB_WIDTH = 8;
/** DASM copies `echo` output into the listing after a space, and errors in any of three forms. */
const MESSAGE = /^(?: |\*|line +\d|char = |\(Must be|.*: (?:error|warning|fatal))/i;

/** Returns nothing for a message. */
function parseRow(text: string, number: number): Row | undefined {
  const line = expandTabs(text, TAB_WIDTH);
  const start = ROW_START.exec(line);
  if (!start && MESSAGE.test(line)) return undefined;
  const rest = line.slice(start?.[0].length).padEnd(COLUMNS_WIDTH);
  const columns = COLUMNS.exec(rest);
  if (!start || !columns || Number.isNaN(Number(start[1]))) {
    throw new InputError(`expected a line of a DASM listing, not ${quote(text.trim())}`);
  }
  const [, flags, bytes, mark] = columns;
  const statement = parseStatement(rest.slice(COLUMNS_WIDTH));
  return Object.assign(statement, {
    role: roleOf(statement),
    number,
    line: Number(start[1]),
    origin: parseInt(start[3], 16),
    adrift: flags === "????",
    uninitialised: start[2] === "U",
    skipped: mark === "-",
    bytes: bytes.match(/\w\w/g)?.map((byte) => parseInt(byte, 16)) ?? [],
    cut: mark === "*",
  });
}

/** The entries of the last pass, since `-L` lists them all. */
export function readEntries(text: string, reading: Reading): Entry[] {
  let entries: Entry[] = [];
  const faults = new Map<number | undefined, string>();
  forEachLine(text, { warn: (cause, number) => faults.set(number, cause) }, (line, number) => {
    const banner = BANNER.exec(line);
    if (banner) {
      const [, file, level] = banner;
      if (level === "1") entries = [];
      entries.push(level ? { role: "enter", file } : { role: "leave" });
      return;
    }
    const row = parseRow(line, number);
    if (!row) return;
    if (row.operation === "echo" && !row.skipped && isOutput(entries.at(-1), row)) entries.pop();
    if (row.operation === "echo" && !row.skipped) faults.delete(number - 1);
    entries.push(row);
  });
  for (const [number, cause] of faults) reading.warn(cause, number);
  return entries;
}

/** An `echo` writes just above its own row, and what it writes may look like a row too. */
function isOutput(entry: Entry | undefined, echo: Row): boolean {
  if (!entry || !("number" in entry)) return false;
  // In the definition of a macro nothing is written, and the row above is the line before.
  return entry.number === echo.number - 1 && entry.line !== echo.line - 1;
}
