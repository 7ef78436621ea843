/** Where the records of a debug file lie: in memory, and among its scopes. */

import type { Placed } from "../../symbol-file.ts";
import type { DebugRecord, DebugRecords } from "./records.ts";
import { pathIn } from "./statements.ts";

/** How cc65's own configuration for the X16 names the segments in banked RAM. */
const BANKED_SEGMENT = /^BANKRAM([0-9A-F]{2})$/;
const DEEPEST_SCOPE = 64;

export function placeIn(segment: DebugRecord, address: number): Placed {
  const bankByName = BANKED_SEGMENT.exec(segment.text("name"))?.[1];
  const fileOffset = segment.optionalNumber("ooffs");
  return {
    address,
    bank: segment.optionalNumber("bank") ?? (bankByName ? parseInt(bankByName, 16) : undefined),
    offset: fileOffset === undefined ? undefined : fileOffset + address - segment.number("start"),
  };
}

export function placeOfSpan(records: DebugRecords, span: DebugRecord): Placed & { size: number } {
  const segment = records.get("seg", span.number("seg"), span);
  const address = segment.number("start") + span.number("start");
  const { bank, offset } = placeIn(segment, address);
  return { address, bank, offset, size: span.number("size") };
}

/** Tells which file a span's bytes went to, if the linker wrote more than one. */
export function outputFinder(records: DebugRecords): (span: DebugRecord) => Pick<Placed, "output"> {
  const stored = records.all("seg").filter((segment) => segment.has("oname"));
  const names = new Map(stored.map((segment) => [segment, pathIn(segment, "oname")]));
  if (new Set(names.values()).size <= 1) return () => ({});
  return (span) => ({ output: names.get(records.get("seg", span.number("seg"), span)) });
}

/** The names of a scope and those around it, from the outside in. A module's own has none. */
export function scopePath(records: DebugRecords, innermost: DebugRecord): string[] {
  const path: string[] = [];
  let scope = innermost;
  for (; scope.has("parent"); scope = records.get("scope", scope.number("parent"), scope)) {
    if (path.unshift(scope.text("name")) > DEEPEST_SCOPE)
      scope.fail("this scope is its own parent");
  }
  return path;
}
