/** The debug file that `ld65 --dbgfile` writes, for assembly and for C. */

import { type DebugRecord, DebugRecords } from "./ca65-records.ts";
import type { FileLine, FileRoutine, FileSymbol, Placed, SymbolFile } from "./symbol-file.ts";

/** By a line's `type`. */
const LINE_KINDS = ["assembly", "c", "macro"] as const;
/** How cc65's own configuration for the X16 names the segments in banked RAM. */
const BANKED_SEGMENT = /^BANKRAM([0-9A-F]{2})$/;
/** The labels that cc65 makes up. */
const COMPILER_LABEL = /^[LMS][0-9A-F]{4}$/;
const DEEPEST_SCOPE = 64;

export function parseCa65(text: string): SymbolFile {
  const records = new DebugRecords(text);
  return {
    symbols: records.all("sym").flatMap((record) => readSymbol(records, record)),
    routines: records.all("scope").flatMap((record) => readRoutine(records, record)),
    lines: records.all("line").flatMap((record) => readLine(records, record)),
  };
}

function placeIn(segment: DebugRecord, address: number): Placed {
  const bankByName = BANKED_SEGMENT.exec(segment.text("name"))?.[1];
  const fileOffset = segment.optionalNumber("ooffs");
  return {
    address,
    bank: segment.optionalNumber("bank") ?? (bankByName ? parseInt(bankByName, 16) : undefined),
    offset: fileOffset === undefined ? undefined : fileOffset + address - segment.number("start"),
  };
}

function placeOfSpan(records: DebugRecords, span: DebugRecord): Placed & { size: number } {
  const segment = records.get("seg", span.number("seg"), span);
  const address = segment.number("start") + span.number("start");
  return { ...placeIn(segment, address), size: span.number("size") };
}

/** The names of a scope and those around it, from the outside in. A module's own has none. */
function scopePath(records: DebugRecords, innermost: DebugRecord): string[] {
  const path: string[] = [];
  let scope = innermost;
  for (; scope.has("parent"); scope = records.get("scope", scope.number("parent"), scope)) {
    if (path.unshift(scope.text("name")) > DEEPEST_SCOPE)
      scope.fail("this scope is its own parent");
  }
  return path;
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
