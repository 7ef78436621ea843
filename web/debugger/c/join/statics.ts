/**
 * Pairs a function's static variables with their labels. cc65 gives them no names in the debug file,
 * but numbers its labels in the order of the declarations.
 */

import { sizeOf } from "../../values/types.ts";
import type { LocalDeclaration } from "../unit.ts";
import { isAutomatic, type Label, type LinkedFunction } from "./linked.ts";

type Pairs = Map<LocalDeclaration, Label>;

/** Takes the first label that fits each in turn. */
function firstFits(wanted: LocalDeclaration[], labels: Label[]): Label[] | undefined {
  const chosen: Label[] = [];
  for (const label of labels) {
    const type = wanted.at(chosen.length)?.type;
    if (type && (sizeOf(type) ?? label.size) === label.size) chosen.push(label);
  }
  return chosen.length === wanted.length ? chosen : undefined;
}

/** Other data may lie among the labels, so a pair counts only if there is no other way to make it. */
function pair(wanted: LocalDeclaration[], labels: Label[]): Pairs | undefined {
  if (wanted.length === labels.length) return new Map(wanted.map((local, i) => [local, labels[i]]));
  const earliest = firstFits(wanted, labels);
  const latest = firstFits(wanted.toReversed(), labels.toReversed())?.reverse();
  if (!earliest || !latest) return undefined;
  return new Map(
    wanted.flatMap((local, i) => (earliest[i] === latest[i] ? [[local, earliest[i]]] : [])),
  );
}

/** With those that an `#if` may have left out, and then without. */
function readings(locals: LocalDeclaration[]): LocalDeclaration[][] {
  return [locals, locals.filter(({ conditional }) => !conditional)];
}

/** Those with no initial data. Nothing else is reserved, so there must be one label for each. */
function pairBlanks(wanted: LocalDeclaration[], labels: Label[]): Pairs | undefined {
  const blanks = labels.filter(({ blank }) => blank);
  const compiled = readings(wanted).find(({ length }) => length === blanks.length);
  return compiled && pair(compiled, blanks);
}

/** Those with a value, which lie among strings and the first values of local arrays and structs. */
function pairValues(locals: LocalDeclaration[], labels: Label[]): Pairs | undefined {
  const values = labels.filter(({ blank }) => !blank);
  const writable = values.filter((label) => label.writable);
  for (const reading of readings(locals.filter(({ initialised }) => initialised))) {
    const statics = reading.filter(({ storage }) => storage === "static");
    if (statics.length === writable.length) return pair(statics, writable);
    const withImages = reading.filter(
      ({ storage, type }) =>
        storage === "static" || type.kind === "array" || type.kind === "record",
    );
    const pairs = pair(withImages, values) ?? pair(statics, values);
    if (pairs) return pairs;
  }
  return undefined;
}

/**
 * `unlisted` are the locals that the debug file leaves out. With `-Cl` every local that is not in
 * the register bank has a label, and only the count of labels may show that it was used.
 */
export function findLabels(
  { labels, slots }: LinkedFunction,
  declared: LocalDeclaration[],
  unlisted: LocalDeclaration[],
): { labels: Pairs; allStatic: boolean } {
  const isReserved = ({ storage, initialised }: LocalDeclaration): boolean =>
    storage === "static" && !initialised;
  const usesStack = slots.some((slot) => slot.in === "stack" && slot.offset < 0);
  const lacksSlot = unlisted.some(
    (local) => isAutomatic(local) && local.nesting === 0 && !local.conditional,
  );
  const statics = lacksSlot ? undefined : pairBlanks(unlisted.filter(isReserved), labels);
  const allStatic = !usesStack && !statics && labels.some(({ blank }) => blank);
  const blanks = allStatic
    ? pairBlanks(
        unlisted.filter((local) => isReserved(local) || isAutomatic(local)),
        labels,
      )
    : statics;
  const values = [...(pairValues(declared, labels) ?? [])].filter(([local]) => !isAutomatic(local));
  return { labels: new Map([...(blanks ?? []), ...values]), allStatic };
}
