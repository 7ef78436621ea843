/** Tells the constants that are addresses, as `Score = $80` is, from those that are numbers. */

import type { FileSymbol } from "../../symbol-file.ts";
import { evaluate, namesIn } from "./expression.ts";
import { keyIn, type LaidStep } from "./layout.ts";
import { isHere, itemsOf, widthOf } from "./statement.ts";

/** From the weakest evidence to the strongest. A `pointer` is `#>Name` or `.word Name`. */
const USES = ["number", "pointer", "address"] as const;
export type Use = (typeof USES)[number];

type Known = Pick<FileSymbol, "address" | "offset" | "usedAsAddress"> & {
  kind?: FileSymbol["kind"];
};
/** By a key from `keyIn`. */
type LookUp = (key: string) => Known | undefined;

/** The names and numbers that a sum adds as they stand: `Table` and `1` in `Table+2*ROW+1`. */
function addends(expression: string): string[] {
  const sum = `+${expression.replace(/^\s*[<([]+|[\s()[\]]/g, "")}`;
  return sum.match(/(?<=\+)(?:[\w.$]+|\*)(?=$|[+-])/g) ?? [];
}

/** The name in an address to which the rest is an offset: a label, or else the largest. */
function baseOf({ step }: LaidStep, lookUp: LookUp): string | undefined {
  const terms = addends(itemsOf(step.operand)[0] ?? "").map((text, position) => {
    const symbol = lookUp(keyIn(step, text));
    if (isHere(text) || symbol?.kind === "label" || symbol?.kind === "local") {
      return { text, weight: Infinity };
    }
    // A number after a name is an offset whatever its size, as in `COLUBK+$40`.
    return {
      text,
      weight: symbol?.address ?? (position === 0 ? evaluate(text, () => NaN) || 0 : 0),
    };
  });
  return terms.sort((one, other) => other.weight - one.weight || 0)[0]?.text;
}

/** How each name is used, by its key. */
export function usesIn(rows: readonly LaidStep[], lookUp: LookUp): Map<string, Use> {
  const uses = new Map<string, Use>();
  for (const row of rows) {
    const { step } = row;
    const { role, operand } = step;
    // A macro's arguments are judged by what its body does with them.
    if (step.skipped || (role === "instruction" && step.line === 0)) continue;
    const isAccess = role === "instruction" && !operand.startsWith("#");
    const isPointer = role === "data" ? widthOf(step) === 2 : role === "origin";
    const base = isAccess ? baseOf(row, lookUp) : undefined;
    const halved: string[] = operand.match(/(?<=(?:^|[#,])[\s([]*[<>][\s([]*)[\w.]+/g) ?? [];
    for (const name of namesIn(operand)) {
      const key = keyIn(step, name);
      const use =
        name === base ? "address" : isPointer || halved.includes(name) ? "pointer" : "number";
      if (USES.indexOf(use) >= USES.indexOf(uses.get(key) ?? "number")) uses.set(key, use);
    }
  }
  return uses;
}

/** `ScoreHigh = Score + 1` is an address if `Score` is, and `Score` is if `Points = Score` is. */
export function spreadAddresses(rows: readonly LaidStep[], lookUp: LookUp): void {
  const links = rows.flatMap((row) => {
    const { step, place } = row;
    const equate = step.role === "equate" && !step.skipped && lookUp(keyIn(step, step.label));
    const name = equate && baseOf(row, lookUp);
    if (!name) return [];
    const base: Known | undefined = isHere(name)
      ? place && { ...place, kind: "label" }
      : lookUp(keyIn(step, name));
    return base ? [{ equate, base, isAlias: name === step.operand }] : [];
  });
  const isAddress = ({ kind, usedAsAddress }: Known): boolean =>
    kind === "label" || kind === "local" || usedAsAddress === true;

  for (const { equate, base, isAlias } of links.toReversed()) {
    if (isAlias && equate.usedAsAddress && base.kind === "constant") base.usedAsAddress = true;
  }
  // An equate may come before the one that it is made from.
  for (const { equate, base } of [...links, ...links.toReversed()]) {
    const distance = equate.address - base.address;
    // `End - Start` is a length, and lies nearer to zero than to either.
    if (!isAddress(base) || Math.abs(distance) > Math.min(equate.address / 2, 0xff)) continue;
    equate.usedAsAddress = true;
    if (base.offset !== undefined) equate.offset = base.offset + distance;
  }
}
