/** How much data a label has, and of what type. */

import type { IntegerType } from "../../../values/types.ts";
import type { FileSymbol } from "../../symbol-file.ts";
import { hasLabel, isLocated, type LaidStep } from "./layout.ts";
import { widthOf } from "./statement.ts";

/** The rows of data that the label on `rows[first]` stands for. */
function dataAt(rows: readonly LaidStep[], first: number): LaidStep[] {
  const data: LaidStep[] = [];
  for (let i = first; i < rows.length; i++) {
    const { step, size } = rows[i];
    if (!isLocated(step)) continue;
    if (i > first && (hasLabel(step) || step.role === "origin")) break;
    // A DS after the first row is padding, or room that has no name.
    if (step.role === "space") return data.length > 0 ? data : [rows[i]];
    if (step.role === "data") data.push(rows[i]);
    else if (size > 0) break;
    else if (i > first && (step.operation === "align" || step.operation === "list")) break;
  }
  return data;
}

export function shapeAt(
  rows: readonly LaidStep[],
  first: number,
): Pick<FileSymbol, "size" | "type"> {
  const data = dataAt(rows, first);
  const size = data.reduce((sum, row) => sum + row.size, 0);
  if (size === 0) return {};
  const width = widthOf(data[0].step);
  // `dc.s` puts the high byte first.
  const isUniform = data.every(({ step }) => widthOf(step) === width && step.suffix !== "s");
  if (width === 1 || !isUniform) return { size };
  const name = width === 2 ? "word" : "long";
  const element: IntegerType = { kind: "integer", name, size: width, signed: false };
  const length = size / width;
  if (length === 1) return { size, type: element };
  return { size, type: { kind: "array", name: `${name}[${length}]`, element, length } };
}
