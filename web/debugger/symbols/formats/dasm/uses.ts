/** Finds what each row says about which constants are addresses. */

import type { FileSymbol } from "../../symbol-file.ts";
import { AddressUses } from "../listing/address-uses.ts";
import type { Layout } from "./layout.ts";
import type { Step } from "./nesting.ts";
import { contentsOfRow } from "./variables.ts";

/** `name = .` or `name = * + 1`. */
const FROM_HERE = /^[.*](?:\s*[+-]\s*\$?\d\w*)?$/;

/** `defined` has the symbol of each row that defines one. */
export function usesIn({ rows }: Layout, defined: ReadonlyMap<Step, FileSymbol>): AddressUses {
  const uses = new AddressUses();
  for (const { step, place } of rows.filter(({ step }) => !step.skipped)) {
    const { role, operand, bytes, line } = step;
    // A macro's arguments are judged by what its body does with them.
    if (role === "instruction" && line > 0) uses.instruction(operand, bytes);
    else if (role === "data") uses.data(operand, contentsOfRow(step));
    else if (role === "origin") uses.doubt(operand);

    const equate = role === "equate" && defined.get(step);
    if (equate) uses.equate(equate, operand);
    if (equate && place && FROM_HERE.test(operand)) {
      equate.usedAsAddress = true;
      if (place.offset !== undefined) equate.offset = place.offset + equate.address - place.address;
    }
  }
  return uses;
}
