/** The symbols and routines of a listing. */

import type { FileSymbol, SymbolFile } from "../../symbol-file.ts";
import { hasLabel, isLocated, keyIn, type Layout } from "./layout.ts";
import type { Scope, Step } from "./nesting.ts";
import { type Routines, routinesOf } from "./routines.ts";
import { isLocal } from "./statement.ts";
import { spreadAddresses, usesIn } from "./uses.ts";
import { shapeAt } from "./variables.ts";

/** For rows whose label is not as its spelling says: its global name, or none if it is local. */
export type GlobalNames = ReadonlyMap<Step, string | undefined>;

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

function joined(scope: string, local: string): string {
  return `${scope.replace(/^\./, "")}.${local.replace(/^\./, "")}`;
}

/** By their keys. A `1$` has no key of its own, and is kept by its row. */
function definedIn(
  layout: Layout,
  globalOn: GlobalOn,
  around: Routines["around"],
): Map<string, FileSymbol> {
  const { rows, table } = layout;
  const owners = ownersOf(layout, globalOn);
  const symbols = new Map<string, FileSymbol>();
  let lastGlobal = "";
  rows.forEach(({ step, place, value }, index) => {
    if (!hasLabel(step)) return;
    const { label, scope, role } = step;
    const global = globalOn(step);
    lastGlobal = global ?? lastGlobal;
    // A SUBROUTINE lasts until the next one, and so may take in routines that are not its own.
    const routine = scope.macro === undefined ? around.get(step) : undefined;
    const owner = label.startsWith(".") ? (owners.get(scope) ?? scope.macro) : undefined;
    const scopes = [routine ?? owner ?? lastGlobal, ...(owner ? [owner] : [])];
    const scoped = isLocal(label) ? scopes.map((name) => joined(name, label)) : [];
    const [name, ...aliases] = new Set([...(global ? [global] : scoped), label]);
    const names = { name, aliases };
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

export function namesOf(
  layout: Layout,
  exceptions?: GlobalNames,
): Pick<SymbolFile, "symbols" | "routines"> {
  const { rows, table, hasHiddenBytes } = layout;
  const globalOn: GlobalOn = (step) => {
    if (exceptions?.has(step)) return exceptions.get(step);
    return hasLabel(step) && isLocated(step) && !isLocal(step.label) ? step.label : undefined;
  };
  const { routines, around } = routinesOf(rows, globalOn);
  const symbols = definedIn(layout, globalOn, around);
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
  return { symbols: [...symbols.values()], routines };
}
