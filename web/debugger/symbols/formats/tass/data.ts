/** The directives of 64tass that lay down data, or set room aside for it. */

import { integer } from "../../../values/types.ts";
import { literalValue, splitOperands } from "../assembly.ts";
import { type Contents, contentsOf } from "../listing/tables.ts";
import { agreed, type Position } from "./match.ts";
import type { PlacedRow } from "./placed-rows.ts";
import type { Statement } from "./statement.ts";

const ELEMENTS = new Map(
  [
    integer("byte", 1),
    integer("char", 1, true),
    integer("word", 2),
    integer("addr", 2),
    integer("rta", 2),
    integer("sint", 2, true),
    integer("long", 3),
    integer("lint", 3, true),
    integer("dword", 4),
    integer("dint", 4, true),
  ].map((type) => [`.${type.name}`, type]),
);

export function dataOf({ operation, operand }: Statement): Contents {
  const element = ELEMENTS.get(operation);
  if (element) return contentsOf(element, splitOperands(operand));
  return operation.startsWith(".align") ? "padding" : "bytes";
}

/** Room that is only set aside lists no bytes, so its size comes from its source or the next row. */
export function sizeOfData(
  { operation, operand }: Statement,
  row: PlacedRow,
  next: PlacedRow | undefined,
  valueOf: (name: string) => number | undefined,
): number | undefined {
  const operands = splitOperands(operand);
  if (row.size > 0 && !operands.includes("?")) return row.size;
  const element = ELEMENTS.get(operation);
  if (element && operands.every((text) => text === "?" || literalValue(text) !== undefined)) {
    return element.size * operands.length;
  }
  const stretchOf = ({ step }: Position): string => `${step.file}:${step.stretch}`;
  const stretch = agreed(row.candidates, stretchOf);
  if (next && stretch !== undefined && stretch === agreed(next.candidates, stretchOf)) {
    return next.origin - row.origin;
  }
  return operation === ".fill" ? (literalValue(operands[0]) ?? valueOf(operands[0])) : undefined;
}
