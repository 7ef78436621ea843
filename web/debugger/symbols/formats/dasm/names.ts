/** The symbols and routines of a listing. */

import type { FileSymbol, SymbolFile } from "../../symbol-file.ts";
import { hasLabel, isLocated, keyIn, type Layout } from "./layout.ts";
import type { Scope, Step } from "./nesting.ts";
import { routinesOf } from "./routines.ts";
import { isLocal } from "./statement.ts";
import { spreadAddresses, usesIn } from "./uses.ts";
import { shapeAt } from "./variables.ts";

type GlobalOn = (step: Step) => string | undefined;

/** DASM gives a string the value of its last few letters. */
const STRING = /^"(?!.")/;

/** The label of each SUBROUTINE: the one on its row, or else the nearest at the same address. */
function ownersOf({ rows }: Layout, globalOn: GlobalOn): Map<Scope, string> {
  const owners = new Map<Scope, string>();
  let label: string | undefined;
  let waiting: Scope | undefined;
  for (const { step, size } of rows) {
    label = globalOn(step) ?? label;
    if (step.operation === "subroutine" && !step.skipped) waiting = step.scope;
    if (waiting && label) {
      owners.set(waiting, label);
      waiting = undefined;
    }
    if (size > 0) [label, waiting] = [undefined, undefined];
  }
  return owners;
}

/** By their keys. A `1$` has no key of its own, and is kept by its row. */
function definedIn(layout: Layout, globalOn: GlobalOn): Map<string, FileSymbol> {
  const { rows, table } = layout;
  const owners = ownersOf(layout, globalOn);
  const symbols = new Map<string, FileSymbol>();
  let lastGlobal = "";
  rows.forEach(({ step, place, value }, index) => {
    if (!hasLabel(step)) return;
    const { label, scope, role } = step;
    const global = globalOn(step);
    lastGlobal = global ?? lastGlobal;
    const owner = label.startsWith(".") ? (owners.get(scope) ?? scope.macro) : undefined;
    const scoped = `${owner ?? lastGlobal}.${label.replace(/^\./, "")}`;
    const name = global ?? (isLocal(label) ? scoped : label);
    const names = { name, aliases: name === label ? [] : [label] };
    const key = label.endsWith("$") ? `${index}$` : keyIn(step, label);

    if (isLocated(step)) {
      const kind = global ? "label" : "local";
      if (place) symbols.set(key, { ...names, kind, ...place, ...shapeAt(rows, index) });
    } else if ((role === "equate" || role === "set") && !STRING.test(step.operand)) {
      const address = value ?? table.get(label);
      if (address === undefined) symbols.delete(key);
      else symbols.set(key, { ...names, kind: "constant", address });
    }
  });
  return symbols;
}

/** `promoted` gives names to local labels that are global in all but their spelling. */
export function namesOf(
  layout: Layout,
  promoted?: ReadonlyMap<Step, string>,
): Pick<SymbolFile, "symbols" | "routines"> {
  const { rows, table, hasHiddenBytes } = layout;
  const globalOn: GlobalOn = (step) => {
    const isGlobal = hasLabel(step) && isLocated(step) && !isLocal(step.label);
    return isGlobal ? step.label : promoted?.get(step);
  };
  const symbols = definedIn(layout, globalOn);
  const unlisted = new Map(
    [...table].filter(([name]) => !symbols.has(name)).map(([name, address]) => [name, { address }]),
  );
  const uses = usesIn(rows, (key) => symbols.get(key) ?? unlisted.get(key));

  // An equate under IFNCONST is made in the first pass, and so skipped in the one that is listed.
  const equates = new Set(
    rows.filter(({ step }) => step.role === "equate").map(({ step }) => step.label),
  );
  for (const [name, { address }] of unlisted) {
    if (!equates.has(name) && uses.get(name) !== "number") continue;
    symbols.set(name, { name, aliases: [], kind: "constant", address });
  }
  for (const [key, symbol] of symbols) {
    const use = uses.get(key);
    const isInDoubt = use === "pointer" || (use === undefined && hasHiddenBytes);
    if (symbol.kind === "constant" && !isInDoubt) symbol.usedAsAddress = use === "address";
  }
  spreadAddresses(rows, (key) => symbols.get(key));
  return { symbols: [...symbols.values()], routines: routinesOf(rows, globalOn) };
}
