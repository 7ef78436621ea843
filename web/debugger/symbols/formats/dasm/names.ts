/** The symbols and routines of a listing. */

import type { FileSymbol, SymbolFile } from "../../symbol-file.ts";
import { namesIn } from "./expression.ts";
import { hasLabel, isLocated, keyIn, type Layout } from "./layout.ts";
import type { Scope, Step } from "./nesting.ts";
import { type Routines, routinesOf } from "./routines.ts";
import { isLocal } from "./statement.ts";
import { usesIn } from "./uses.ts";
import { sizeLabels } from "./variables.ts";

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

/** By the row that defines each. Of the rows that SET one name, that is the last. */
function definedIn(
  layout: Layout,
  globalOn: GlobalOn,
  around: Routines["around"],
): Map<Step, FileSymbol> {
  const { rows, table } = layout;
  const owners = ownersOf(layout, globalOn);
  const symbols = new Map<string, [Step, FileSymbol]>();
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
      if (place) symbols.set(key, [step, { ...names, kind, ...place }]);
    } else if ((role === "equate" || role === "set") && !STRING.test(step.operand)) {
      const address = value ?? table.get(label);
      if (address === undefined) symbols.delete(key);
      else symbols.set(key, [step, { ...names, kind: "constant", address }]);
    }
  });
  return new Map(symbols.values());
}

/** What only the table has, which does not say whether it is a label. */
function unlistedIn({ table }: Layout, defined: ReadonlyMap<Step, FileSymbol>): FileSymbol[] {
  const listed = new Set([...defined.keys()].map(({ label }) => label));
  return [...table]
    .filter(([name]) => !listed.has(name))
    .map(([name, address]) => ({ name, aliases: [], kind: "constant", address }));
}

export function namesOf(
  layout: Layout,
  exceptions?: GlobalNames,
): Pick<SymbolFile, "symbols" | "routines"> {
  const { rows, hasHiddenBytes } = layout;
  const globalOn: GlobalOn = (step) => {
    if (exceptions?.has(step)) return exceptions.get(step);
    return hasLabel(step) && isLocated(step) && !isLocal(step.label) ? step.label : undefined;
  };
  const { routines, around } = routinesOf(rows, globalOn);
  const defined = definedIn(layout, globalOn, around);
  sizeLabels(rows, defined);
  const unlisted = unlistedIn(layout, defined);
  const all = [...defined.values(), ...unlisted];
  const uses = usesIn(layout, defined);
  const steps = rows.map(({ step }) => step);
  const mentioned = new Set(steps.flatMap((step) => (step.skipped ? [] : namesIn(step.operand))));
  // Code that is not listed may use a name in any way.
  for (const { name, aliases } of hasHiddenBytes ? all : []) {
    const written = aliases.at(-1) ?? name;
    if (!mentioned.has(written)) uses.doubt(written);
  }
  uses.mark(all);

  // An equate under IFNCONST is made in the first pass, and so skipped in the one that is listed.
  const equates = new Set(steps.filter(({ role }) => role === "equate").map(({ label }) => label));
  const constants = unlisted.filter(
    ({ name, usedAsAddress }) =>
      equates.has(name) || (mentioned.has(name) && usedAsAddress === false),
  );
  return { symbols: [...defined.values(), ...constants], routines };
}
