/** Joins what a function declares to the places that the compiler gave it. */

import { sizeOf } from "../../values/types.ts";
import type { CFunction, CLocal, Home } from "../program.ts";
import type { LocalDeclaration } from "../unit.ts";
import { below, fitType, isAutomatic, type LinkedFunction } from "./linked.ts";
import { readSlots, type Slots, type Source } from "./slots.ts";
import { findLabels } from "./statics.ts";

const COMMENT = /\/\*.*?(?:\*\/|$)|\/\/.*/g;
const STATEMENT_END = /[;{]\s*$/;
const UNPLACED: Home = { in: "unknown", why: "the debug file does not say where it is" };

function encloses(outer: LocalDeclaration, { block, nesting }: LocalDeclaration): boolean {
  if (outer.nesting >= nesting) return outer.block === block;
  return outer.block.firstLine <= block.firstLine && outer.block.lastLine >= block.lastLine;
}

/** An inner block's local lies below all the earlier ones whose blocks are still open. */
function innerHome(own: LocalDeclaration, declared: LocalDeclaration[], floor?: number): Home {
  const offset = declared
    .slice(0, declared.indexOf(own) + 1)
    .filter((local) => local.nesting > 0 && isAutomatic(local) && encloses(local, own))
    .reduce(
      (above, local) => below(above, local.conditional ? undefined : sizeOf(local.type)),
      floor,
    );
  return offset === undefined ? UNPLACED : { in: "stack", offset };
}

/** The locals that the debug file lists, among those that it leaves out: statics, and those of inner blocks. */
function allLocals(
  linked: LinkedFunction,
  declared: LocalDeclaration[],
  { locals: listed, floor }: Slots,
): CLocal[] {
  const listing = ({ name, nesting }: LocalDeclaration): CLocal | undefined =>
    nesting === 0 ? listed.find((local) => local.name === name) : undefined;
  const { labels, allStatic } = findLabels(
    linked,
    declared,
    declared.filter((local) => !listing(local)),
  );
  const join = (local: LocalDeclaration): CLocal[] => {
    const { name, storage, nesting, line, conditional } = local;
    const label = labels.get(local);
    if (conditional && !label && nesting === 0) return [];
    let home = UNPLACED;
    if (label) home = { in: "data", at: label };
    else if (storage === "extern") home = { in: "extern" };
    else if (isAutomatic(local) && nesting > 0 && !allStatic)
      home = innerHome(local, declared, floor);
    const role = storage === "static" ? "static" : "local";
    const initialised = local.initialised && isAutomatic(local);
    const block = nesting > 0 ? local.block : undefined;
    return [{ name, role, type: fitType(local, label?.size), home, initialised, line, block }];
  };
  return [...new Set([...declared.flatMap((local) => listing(local) ?? join(local)), ...listed])];
}

export function joinFunction(linked: LinkedFunction, source: Source): CFunction {
  const { code } = linked;
  const { definition, text, compiler } = source;
  const slots = readSlots(linked, source);
  const locals = [...slots.parameters, ...allLocals(linked, definition?.locals ?? [], slots)];
  const lines = code.lines.map(({ line }) => line);
  const { firstLine = Math.min(...lines), lastLine = Math.max(...lines) } = definition ?? {};
  return {
    ...code,
    firstLine,
    lastLine,
    wholeLines: new Set(
      lines.filter((line) => STATEMENT_END.test(text?.[line - 1]?.replace(COMMENT, "") ?? "")),
    ),
    signature: definition?.types && {
      ...definition.types,
      variadic: definition.variadic,
      convention: definition.convention,
    },
    complete: definition !== undefined,
    // With a later compiler, `main` may return without clearing the stack.
    parameterBytes: code.name === "main" && compiler !== "2.19" ? undefined : slots.top,
    locals,
  };
}
