/**
 * Follows a listing in and out of includes and macros, to find the source line of each row.
 *
 * A listing marks where a macro starts but not where it ends, and numbers its rows from 1 again.
 * The row that uses a macro, or includes a file, is numbered 0. So each row is given to the
 * innermost file or macro whose text goes on in that way.
 */

import type { Reading } from "../format.ts";
import { type Macro, macroName, macrosIn } from "./macros.ts";
import type { Entry, Row } from "./rows.ts";
import type { Source, Sources } from "./sources.ts";
import { areAlike, type Statement } from "./statement.ts";

/** One visit to a line. A line in a REPEAT or a macro has a new one each time. */
export interface Site {
  source: Pick<Source, "name" | "isSound">;
  line: number;
  inMacro: boolean;
}

/** Where a `.local` name means one thing. */
export interface Scope {
  id: number;
  /** The macro, if this is one use of it. */
  macro?: string;
}

export interface Step extends Row {
  /** The line that used a macro comes before the line in its body. */
  sites: Site[];
  scope: Scope;
  /** The file in which the row, or the use of its macro, lies. */
  file?: Source;
  /** The macro goes on with its listing turned off. */
  hidesMore: boolean;
}

/** A file or a macro that is being read. */
interface Frame {
  source?: Source;
  body?: Statement[];
  /** The line of `source` after which `body` starts. */
  start: number;
  /** The last line of `body` that was reached. */
  line: number;
  site?: Site;
  /** Only a macro has this: the scope to go back to. */
  outerScope?: Scope;
  /** Lines have gone by unlisted, so `line` is behind. */
  isLost?: boolean;
}

function lineIn(frame: Frame, row: Row, leaves: boolean): number {
  // The row that leaves a macro has the number of the line that used it.
  return row.line === 0 || leaves ? frame.line + 1 : row.line;
}

function says(frame: Frame, written: Statement, row: Row): boolean {
  if (!frame.outerScope) return row.skipped || areAlike(written, row);
  return written.operation === row.operation || (written.label + written.operation).includes("{");
}

function fit(frame: Frame, row: Row, leaves: boolean): "sure" | "possible" | undefined {
  const isFile = !frame.outerScope;
  const line = lineIn(frame, row, leaves);
  const isNext = line === frame.line + 1;
  // A REPEND that goes round again has the number of its REPEAT.
  const loops = row.operation === "repend" && line <= frame.line;
  if (!frame.body) {
    if (!isFile && line === 1 && isNext) return "sure";
    return isFile || isNext || loops || row.operation === "list" ? "possible" : undefined;
  }
  const written: Statement | undefined = frame.body[line - 1];
  if (loops && written?.operation === "repeat") return "sure";
  if (!written || line <= frame.line || !says(frame, written, row)) return undefined;
  return isNext || (isFile && !row.skipped) ? "sure" : "possible";
}

class Nesting {
  readonly steps: Step[] = [];
  /** Those in which a row was not found, with the first such row. */
  readonly changed = new Map<Source, Row>();
  private readonly frames: Frame[] = [{ start: 0, line: 0 }];
  private readonly listed = new Map<string, Macro>();
  private readonly unlisted: ReadonlyMap<string, Macro | undefined>;
  private defining?: Statement[];
  private scopes = 0;
  private scope: Scope = { id: 0 };

  constructor(sources: Sources) {
    this.unlisted = macrosIn(sources);
  }

  enter(source: Source | undefined): void {
    this.frames.push({ source, body: source?.statements, start: 0, line: 0 });
  }

  leave(): void {
    this.keep(Math.max(this.fileDepth, 1));
    this.defining = undefined;
  }

  read(row: Row): void {
    // END may come from a macro, with the number of a line in the file.
    if (row.operation === "end" && !this.defining) return;
    const leaves = row.role === "exit" && !row.skipped && !this.defining;
    const frame = this.advance(row, leaves);
    if (this.defining) {
      if (row.operation === "endm") this.defining = undefined;
      else this.defining.push(row);
    } else if (row.role === "definition" && !row.skipped) {
      this.define(row, frame);
    } else if (leaves) {
      if (frame.outerScope) this.keep(this.frames.length - 1);
    } else {
      this.assemble(row);
    }
  }

  private get fileDepth(): number {
    return this.frames.findLastIndex(({ outerScope }) => !outerScope);
  }

  private keep(count: number): void {
    const ended = this.frames.splice(count);
    this.scope = ended.find(({ outerScope }) => outerScope)?.outerScope ?? this.scope;
  }

  /** Ends the macros that have run out, and moves on to the row's line. */
  private advance(row: Row, leaves: boolean): Frame {
    const { fileDepth } = this;
    const fits = this.frames.slice(fileDepth).map((frame) => fit(frame, row, leaves));
    const best = fits.lastIndexOf(fits.includes("sure") ? "sure" : "possible");
    this.keep(fileDepth + Math.max(best, 0) + 1);
    const file = this.frames[fileDepth];
    if (best < 0 && row.operation === "list") {
      // A macro has turned the listing on, and the line that used it went by unlisted.
      Object.assign(file, { site: undefined, isLost: true });
      this.call("", undefined);
    } else if (best < 0 && row.line > 0 && file.source && !this.changed.has(file.source)) {
      this.changed.set(file.source, row);
    }
    const frame = this.frames.at(-1)!;
    const { source, start, outerScope } = frame;
    frame.line = lineIn(frame, row, leaves);
    frame.isLost = row.line === 0 && (best < 0 || frame.isLost);
    const site = source && { source, line: start + frame.line, inMacro: Boolean(outerScope) };
    frame.site = frame.isLost ? undefined : site;
    return frame;
  }

  private define(row: Row, { source }: Frame): void {
    const name = macroName(row);
    this.defining = [];
    if (source && !this.listed.has(name)) {
      this.listed.set(name, { source, line: row.line, body: this.defining });
    }
  }

  private call(name: string, macro: Macro | undefined): void {
    const { source, body, line: start = 0 } = macro ?? {};
    this.frames.push({ source, body, start, line: 0, outerScope: this.scope });
    this.scope = { id: ++this.scopes, macro: name };
  }

  private assemble(row: Row): void {
    const { frames } = this;
    const { operation, skipped } = row;
    if (operation === "subroutine" && !skipped) this.scope = { ...this.scope, id: ++this.scopes };
    const { scope } = this;
    // The line that includes a file is not where that file's code is.
    const sites = frames.flatMap(({ site, outerScope }, depth) => {
      const isInclude = !outerScope && depth + 1 < frames.length && !frames[depth + 1].outerScope;
      return site && !isInclude ? [site] : [];
    });
    const file = frames[this.fileDepth].source;
    if (row.role === "instruction" && row.line === 0) {
      this.call(operation, this.listed.get(operation) ?? this.unlisted.get(operation));
    }
    const { outerScope, body, line } = frames.at(-1)!;
    const hidesMore = Boolean(outerScope) && body?.[line]?.operation === "list";
    this.steps.push(Object.assign(row, { sites, scope, file, hidesMore }));
  }
}

function isInclude(entry: Entry | undefined): entry is Row {
  return entry?.role === "marker" && entry.operation === "include" && entry.line === 0;
}

/** A source that does not say what the listing does is marked as not sound. */
export function follow(
  entries: readonly Entry[],
  sources: Sources,
  reading: Reading,
): { steps: Step[]; main?: Source } {
  const nesting = new Nesting(sources);
  for (let i = 0; i < entries.length; i++) {
    const [entry, next] = [entries[i], entries[i + 1]];
    if (entry.role === "leave") nesting.leave();
    else if (entry.role !== "enter") nesting.read(entry);
    else {
      // The row that includes a file comes after that file's banner.
      if (isInclude(next)) nesting.read(entries[++i] as Row);
      nesting.enter(sources.get(entry.file));
    }
  }
  for (const [source, { line, number }] of nesting.changed) {
    source.isSound = false;
    const cause = `${source.name}:${line} is not what was assembled, so the listing stands in for that file`;
    reading.warn(cause, number);
  }
  const [main] = sources.values();
  return { steps: nesting.steps, main };
}
