/** The rows of ACME's report, with the lines that it drops put back from the source. */

import { InputError } from "../../../../emulator/errors.ts";
import { quote } from "../../../format.ts";
import { ACME_FILE_BANNER } from "../../kinds.ts";
import { splitLines } from "../../symbol-file.ts";
import { forEachLine, type Reading } from "../format.ts";

/** What was put in the image since the row before. */
export interface Output {
  /** Where it was sent, whatever `!pseudopc` says. */
  origin: number;
  bytes: number[];
  /** Whether there were more bytes than the report shows. */
  cut: boolean;
}

export interface Row {
  file: string;
  line: number;
  text: string;
  output?: Output;
  /** It is not in the report, so any bytes that it made are with those of the next row that is. */
  dropped?: boolean;
}

const ROW = /^ *(\d+)(?: {2}([0-9a-f]{4}) ((?:[0-9a-f]{2})+?)(\.\.\.| |$)| {26}|\s*$)/;
const SOURCE_COLUMN = 32;
const UP_TO_INCLUDE = /^[^;]*?!(?:source|src)\s*(?:"[^"]*"|<[^>]*>)/i;

interface Source {
  name: string;
  /** If it was found. */
  lines?: string[];
}

interface OpenFile extends Source {
  /** The number of the last line that has a row. */
  reached: number;
  /** The last thing in it was a macro or a loop that includes files, perhaps several. */
  isExpanding?: boolean;
}

/**
 * The report loses whatever it has of a line when it changes file. So it lacks each line that
 * includes another file, and a file's last line if no newline ends it.
 */
class RowReader {
  readonly rows: Row[] = [];
  private readonly open: OpenFile[] = [];

  changeFile(source: Source): void {
    const depth = this.open.findLastIndex((file) => file.name === source.name) + 1;
    if (depth > 0) return this.closeDownTo(depth);
    const outer = this.open.at(-1);
    const text = outer?.lines?.at(outer.reached);
    if (outer && text !== undefined) {
      const include = UP_TO_INCLUDE.exec(text)?.[0];
      if (include ?? !outer.isExpanding) this.restore(outer, include ?? text);
      outer.isExpanding = include === undefined;
    }
    this.open.push({ ...source, reached: 0 });
  }

  closeDownTo(depth: number): void {
    for (const file of this.open.splice(depth).reverse()) {
      if (file.lines?.length === file.reached + 1) this.restore(file, file.lines[file.reached]);
    }
  }

  read(text: string): void {
    const match = ROW.exec(text);
    const file = this.open.at(-1);
    if (!match || !file) {
      throw new InputError(`expected a row of an ACME report, not ${quote(text.trim())}`);
    }
    const [, line, origin, hex, end] = match;
    const bytes = hex ? hex.match(/../g)!.map((byte) => parseInt(byte, 16)) : [];
    const output = hex ? { origin: parseInt(origin, 16), bytes, cut: end === "..." } : undefined;
    file.reached = Number(line);
    file.isExpanding = false;
    this.rows.push({
      file: file.name,
      line: file.reached,
      text: text.slice(SOURCE_COLUMN),
      output,
    });
  }

  private restore(file: OpenFile, text: string): void {
    this.rows.push({ file: file.name, line: ++file.reached, text, dropped: true });
  }
}

function fileNamesIn(text: string): string[] {
  return [...text.matchAll(ACME_FILE_BANNER)].map(([, name]) => name.replaceAll("\\", "/"));
}

/** A file that ACME found through `-I` is named without its folder, which is likely to be another's. */
async function findSources(names: string[], reading: Reading): Promise<Map<string, Source>> {
  const sources = new Map<string, Source>();
  const folders = new Set(["", ...names.map((name) => name.replace(/[^/]*$/, ""))]);
  for (const name of new Set(names)) {
    sources.set(name, { name });
    for (const folder of folders) {
      const text = await reading.source(folder + name);
      if (text === undefined) continue;
      sources.set(name, { name: folder + name, lines: splitLines(text) });
      break;
    }
  }
  return sources;
}

export async function readRows(text: string, reading: Reading): Promise<Row[]> {
  const sources = await findSources(fileNamesIn(text), reading);
  const reader = new RowReader();
  forEachLine(text, reading, (line) => {
    const name = fileNamesIn(line).at(0);
    if (name === undefined) reader.read(line);
    else reader.changeFile(sources.get(name)!);
  });
  reader.closeDownTo(0);
  return reader.rows;
}
