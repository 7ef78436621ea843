/** How much data a label has, and of what type. */

import type { FileSymbol } from "../../symbol-file.ts";
import { elementOf, integer, typeFilling } from "../listing/layout.ts";
import { hasLabel, isLocated, type LaidStep } from "./layout.ts";
import { itemsOf, widthOf } from "./statement.ts";

const INTEGER_NAMES: Record<number, string> = { 1: "byte", 2: "word", 4: "long" };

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
  const values = data.flatMap(({ step }) => (step.role === "data" ? itemsOf(step.operand) : []));
  const element = elementOf(integer(INTEGER_NAMES[width], width), values);
  return isUniform && typeof element !== "string"
    ? { size, type: typeFilling(size, element) }
    : { size };
}
