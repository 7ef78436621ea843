/** The variables that the debug file lists: parameters, and the locals of a function's own block. */

import { sizeOf } from "../../values/types.ts";
import { type CLocal, type Home, REGBANK } from "../program.ts";
import type { Compiler, Declaration, FunctionDefinition } from "../unit.ts";
import {
  below,
  declarationOf,
  fitType,
  type LinkedFunction,
  type Slot,
  unknownType,
} from "./linked.ts";

/** The byte that holds the size of a variadic function's arguments. */
const COUNT_SIZE = 1;

export interface Source {
  definition?: FunctionDefinition;
  /** The lines of the file that it is in. */
  text?: readonly string[];
  /** Why there is no type for whatever that lacks. */
  why: string;
  compiler?: Compiler;
}

export interface Slots {
  parameters: CLocal[];
  locals: CLocal[];
  /** How far the frame reaches above and below its base, where that is known. */
  top?: number;
  floor?: number;
}

/** The register bank is given out from the top down. */
function registerSize({ slots }: LinkedFunction, { offset }: Slot): number {
  const higher = slots.filter((other) => other.in === "regbank" && other.offset > offset);
  return Math.min(REGBANK.size, ...higher.map((other) => other.offset)) - offset;
}

function homeOf({ in: kind, offset }: Slot, saved: number | undefined): Home {
  return kind === "stack" ? { in: kind, offset } : { in: kind, offset, saved };
}

function typed(
  declaration: Declaration | undefined,
  size: number | undefined,
  why: string,
): Pick<CLocal, "type" | "line"> {
  if (!declaration) return { type: unknownType(why, size) };
  return { type: fitType(declaration, size), line: declaration.line };
}

/** The last is the lowest, and each reaches up to the one before. */
function readParameters(
  linked: LinkedFunction,
  slots: Slot[],
  { definition, why }: Source,
): Pick<Slots, "parameters" | "top"> {
  const { variadic, pushed } = linked.code;
  const parameters: CLocal[] = [];
  let top: number | undefined = variadic ? COUNT_SIZE : 0;
  for (const [index, slot] of [...slots.entries()].reverse()) {
    const { name, offset } = slot;
    const above = slots[index - 1];
    let size: number | undefined;
    if (slot.in === "regbank") size = registerSize(linked, slot);
    else if (offset === 0 && pushed > 0) size = pushed;
    else if (above?.in === "stack") size = above.offset - offset;
    const facts = typed(declarationOf(definition?.parameters ?? [], name), size, why);
    parameters.unshift({
      name,
      role: "parameter",
      initialised: false,
      home: homeOf(slot, top),
      ...facts,
    });
    const start: number | undefined = slot.in === "stack" ? offset : top;
    size ??= sizeOf(facts.type);
    top = start === undefined || size === undefined ? undefined : start + size;
  }
  if (!variadic) return { parameters, top };
  const fromEnd = (home: Home): Home => {
    if (home.in === "regbank") return { ...home, saved: undefined };
    if (home.in !== "stack" || top === undefined) return { in: "unknown", why };
    return { in: "arguments", offset: home.offset - top };
  };
  return { parameters: parameters.map((local) => ({ ...local, home: fromEnd(local.home) })) };
}

export function readSlots(linked: LinkedFunction, source: Source): Slots {
  const { definition, why, compiler } = source;
  // Nothing that calls `main` has register variables, so later compilers save none there.
  const savesRegisters = linked.code.name !== "main" || compiler !== "later";
  const isParameter = ({ in: kind, name, offset }: Slot): boolean | undefined =>
    kind === "stack" ? offset >= 0 : definition?.parameters.some((other) => other.name === name);
  const count = linked.slots.findLastIndex(isParameter) + 1;
  const { parameters, top } = readParameters(linked, linked.slots.slice(0, count), source);
  // Without the source, nothing tells a last `register` parameter from a first local.
  const isVague = !definition && linked.slots.at(count)?.in === "regbank";
  const declared = definition?.locals.filter(({ nesting }) => nesting === 0) ?? [];
  let floor = isVague ? undefined : 0;
  const locals = linked.slots.slice(count).map((slot): CLocal => {
    const { name, offset } = slot;
    const size = slot.in === "regbank" ? registerSize(linked, slot) : below(floor, offset);
    floor = slot.in === "regbank" ? below(floor, savesRegisters ? size : 0) : offset;
    const declaration = declarationOf(declared, name);
    const initialised = declaration?.initialised ?? false;
    return {
      name,
      role: "local",
      initialised,
      home: homeOf(slot, floor),
      ...typed(declaration, size, why),
    };
  });
  return { parameters, locals, top: isVague ? undefined : top, floor };
}
