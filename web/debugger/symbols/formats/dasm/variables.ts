/** How much data each label has, and of what type. */

import { integer } from "../../../values/types.ts";
import type { FileSymbol } from "../../symbol-file.ts";
import { type Contents, contentsOf, Tables } from "../listing/tables.ts";
import { hasLabel, isLocated, type LaidStep } from "./layout.ts";
import type { Step } from "./nesting.ts";
import { isData, itemsOf, widthOf } from "./statement.ts";

const INTEGER_NAMES: Record<number, string> = { 1: "byte", 2: "word", 4: "long" };

export function contentsOfRow(step: Step): Contents {
  if (!isData(step)) return "code";
  // `dc.s` puts the high byte first.
  if (step.suffix === "s") return "bytes";
  const width = widthOf(step);
  const values = step.role === "data" ? itemsOf(step.operand) : [];
  return contentsOf(integer(INTEGER_NAMES[width], width), values);
}

export function sizeLabels(rows: readonly LaidStep[], labels: ReadonlyMap<Step, FileSymbol>): void {
  const tables = new Tables();
  // An earlier label at the same address marks a bank, or an overlay of several variables.
  let label: FileSymbol | undefined;
  for (const { step, place, size } of rows) {
    if (!place || !isLocated(step)) continue;
    const { role, operation } = step;
    // A DS is a variable by itself, or else padding or room that has no name.
    if (role === "space" || role === "origin" || operation === "list" || hasLabel(step))
      tables.end();
    if (hasLabel(step)) label = labels.get(step);
    if (size === 0) continue;
    if (label) tables.label(label);
    label = undefined;
    tables.add({ address: place.address, size, holds: contentsOfRow(step) });
    if (role === "space") tables.end();
  }
  tables.end();
}
