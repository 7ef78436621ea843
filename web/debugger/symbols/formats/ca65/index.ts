/** The debug file that `ld65 --dbgfile` writes, for assembly and for C. */

import type { FileLine, FileRoutine, FileSymbol, SymbolFile } from "../../symbol-file.ts";
import type { Reading, SymbolFormat } from "../format.ts";
import { readCProgram } from "./c-program.ts";
import { placeIn, placeOfSpan, scopePath } from "./places.ts";
import { type DebugRecord, DebugRecords } from "./records.ts";

/** By a line's `type`. */
const LINE_KINDS = ["assembly", "c", "macro"] as const;
/** The labels that cc65 makes up. */
const COMPILER_LABEL = /^[LMS][0-9A-F]{4}$/;

export const CA65_DEBUG_FILE: SymbolFormat = {
  extensions: ["dbg"],
  recognises: (text) => /^\s*version\s+major=/.test(text),
  read: readDebugFile,
};

async function readDebugFile(text: string, reading: Reading): Promise<SymbolFile> {
  const records = new DebugRecords(text, reading);
  return {
    symbols: records.all("sym").flatMap((record) => readSymbol(records, record)),
    routines: records.all("scope").flatMap((record) => readRoutine(records, record)),
    lines: records.all("line").flatMap((record) => readLine(records, record)),
    c: await readCProgram(records, reading),
  };
}

function moduleName(records: DebugRecords, scope: DebugRecord): string {
  const name = records.get("mod", scope.number("mod"), scope).text("name");
  return name.replace(/^.*[\\/]|\.[^.]*$/g, "").replace(/\W/g, "_");
}

function readSymbol(records: DebugRecords, symbol: DebugRecord): FileSymbol[] {
  if (symbol.text("type") === "imp") return [];
  const own = symbol.text("name");
  // A cheap local, such as `@loop`, belongs to the label before it rather than to a scope.
  const owner = symbol.has("parent") ? records.get("sym", symbol.number("parent"), symbol) : symbol;
  const scope = records.get("scope", owner.number("scope"), owner);
  const short = owner === symbol ? own : owner.text("name") + own;
  const name = [...scopePath(records, scope), short].join("::");
  const aliases = [`${moduleName(records, scope)}::${name}`, short, own];
  if (/^_[^_]/.test(own)) aliases.push(own.slice(1));

  const address = symbol.number("val");
  const segment = symbol.has("seg") && records.get("seg", symbol.number("seg"), symbol);
  const isLocal = owner !== symbol || COMPILER_LABEL.test(own) || own.startsWith("LOCAL-MACRO");
  const kind = symbol.text("type") === "equ" ? "constant" : isLocal ? "local" : "label";
  const place = segment ? placeIn(segment, address) : { address };
  return [{ name, aliases, kind, size: symbol.optionalNumber("size"), ...place }];
}

/** A scope with a label is a `.proc`. Of its spans, the code is the one that starts there. */
function readRoutine(records: DebugRecords, scope: DebugRecord): FileRoutine[] {
  if (!scope.has("sym")) return [];
  const entry = records.get("sym", scope.number("sym"), scope).optionalNumber("val");
  const name = scopePath(records, scope).join("::");
  return scope
    .numbers("span")
    .map((id) => ({ name, ...placeOfSpan(records, records.get("span", id, scope)) }))
    .filter(({ address }) => address === entry);
}

function readLine(records: DebugRecords, record: DebugRecord): FileLine[] {
  const file = records.get("file", record.number("file"), record).text("name");
  const line = record.number("line");
  const kind = LINE_KINDS.at(record.optionalNumber("type") ?? 0) ?? "macro";
  return record.numbers("span").flatMap((id) => {
    const span = records.get("span", id, record);
    const place = placeOfSpan(records, span);
    const isData = span.has("type") || (place.offset === undefined && kind !== "c");
    return [{ file: file.replace(/\\+/g, "/"), line, kind: isData ? "data" : kind, ...place }];
  });
}
