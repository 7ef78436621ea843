/** Joins what a function declares to the places that the compiler gave it. */

import { sizeOf } from "../values/types.ts";
import { fitType, type LinkedFunction, type Slot, unknownType } from "./linked.ts";
import { type CFunction, type CLocal, type Home, REGBANK } from "./program.ts";
import { pairBlanks, type Pairs, pairValues } from "./statics.ts";
import type { Declaration, FunctionDefinition, LocalDeclaration } from "./unit.ts";

const UNPLACED: Home = { in: "unknown", why: "the debug file does not say where it is" };
/** The byte that holds the size of a variadic function's arguments. */
const COUNT_SIZE = 1;

/** The one declaration of a name, which the branches of an `#if` may give more than once. */
export function declarationOf<T extends Declaration>(all: T[], name: string): T | undefined {
  const [first, ...others] = all.filter((declaration) => declaration.name === name);
  if (others.every(({ type }) => type.name === first.type.name)) return first;
  return { ...first, type: unknownType("an #if gives it more than one type"), element: undefined };
}

function isAutomatic({ storage }: Declaration): boolean {
  return storage === "auto" || storage === "register";
}

function plus(one: number | undefined, other: number | undefined): number | undefined {
  return one === undefined || other === undefined ? undefined : one + other;
}

class Joiner {
  readonly locals: CLocal[] = [];
  parameterBytes?: number;
  /** The bottom of the function's own locals, from its frame's base. */
  private floor?: number = 0;

  constructor(
    private readonly linked: LinkedFunction,
    private readonly definition: FunctionDefinition | undefined,
    private readonly why: string,
  ) {
    const { slots } = linked;
    const count =
      1 +
      slots.findLastIndex((slot) =>
        slot.in === "stack"
          ? slot.offset >= 0
          : definition?.parameters.some(({ name }) => name === slot.name),
      );
    this.addParameters(slots.slice(0, count));
    // Without the source, nothing tells a last `register` parameter from a first local.
    const isVague = !definition && slots.at(count)?.in === "regbank";
    if (isVague) this.floor = this.parameterBytes = undefined;
    const placed = slots.slice(count).map((slot) => this.ownLocal(slot));
    this.locals.push(...(definition ? this.amongDeclared(placed, definition.locals) : placed));
  }

  /** The register bank is given out from the top down. */
  private registerSize(slot: Slot): number {
    const offsets = this.linked.slots
      .filter((other) => other.in === "regbank")
      .map(({ offset }) => offset);
    return (
      Math.min(REGBANK.size, ...offsets.filter((offset) => offset > slot.offset)) - slot.offset
    );
  }

  private typed(
    declaration: Declaration | undefined,
    size?: number,
  ): Pick<CLocal, "type" | "line"> {
    if (!declaration) return { type: unknownType(this.why, size) };
    return { type: fitType(declaration, size), line: declaration.line };
  }

  /** The last is the lowest. Each one's size is the distance to the one before, if that is known. */
  private addParameters(slots: Slot[]): void {
    const { variadic, pushed } = this.linked.code;
    let top: number | undefined = variadic ? COUNT_SIZE : 0;
    for (const [index, slot] of [...slots.entries()].reverse()) {
      const { name, offset } = slot;
      const declaration = declarationOf(this.definition?.parameters ?? [], name);
      const above = slots[index - 1];
      let size: number | undefined;
      if (slot.in === "regbank") size = this.registerSize(slot);
      else if (offset === 0 && pushed > 0) size = pushed;
      else if (above?.in === "stack") size = above.offset - offset;
      const home: Home =
        slot.in === "stack" ? { in: "stack", offset } : { in: "regbank", offset, saved: top };
      const typed = this.typed(declaration, size);
      top = plus(slot.in === "stack" ? offset : top, sizeOf(typed.type));
      this.locals.unshift({ name, role: "parameter", initialised: false, home, ...typed });
    }
    if (!variadic) this.parameterBytes = top;
    for (const local of variadic ? this.locals : []) {
      const { home } = local;
      if (home.in === "regbank") local.home = { ...home, saved: undefined };
      else if (home.in !== "stack" || top === undefined)
        local.home = { in: "unknown", why: this.why };
      else local.home = { in: "arguments", offset: home.offset - top };
    }
  }

  private ownLocal(slot: Slot): CLocal {
    const { name, offset } = slot;
    const own = this.definition?.locals.filter(({ nesting }) => nesting === 0);
    const declaration = declarationOf(own ?? [], name);
    const size = slot.in === "regbank" ? this.registerSize(slot) : plus(this.floor, -offset);
    this.floor = slot.in === "regbank" ? plus(this.floor, -size!) : offset;
    const home: Home =
      slot.in === "stack" ? { in: "stack", offset } : { in: "regbank", offset, saved: this.floor };
    const initialised = declaration?.initialised ?? false;
    return { name, role: "local", initialised, home, ...this.typed(declaration, size) };
  }

  /** Adds those that the debug file leaves out: statics, and the locals of inner blocks. */
  private amongDeclared(placed: CLocal[], declared: LocalDeclaration[]): CLocal[] {
    const isPlaced = ({ name, nesting }: LocalDeclaration): boolean =>
      nesting === 0 && placed.some((local) => local.name === name);
    const { labels, allStatic } = this.findLabels(
      declared.filter((local) => !isPlaced(local)),
      declared,
    );
    const others = declared.flatMap((local, index): CLocal[] => {
      const { name, storage, nesting, line, conditional } = local;
      const label = labels.get(local);
      if (isPlaced(local) || (conditional && !label && nesting === 0)) return [];
      let home = UNPLACED;
      if (label) home = { in: "data", at: label };
      else if (storage === "extern") home = { in: "extern" };
      else if (isAutomatic(local) && nesting > 0 && !allStatic)
        home = this.innerHome(declared.slice(0, index + 1));
      const role = storage === "static" ? "static" : "local";
      const initialised = local.initialised && isAutomatic(local);
      const type = fitType(local, label?.size);
      return [
        {
          name,
          role,
          type,
          home,
          initialised,
          line,
          block: nesting > 0 ? local.block : undefined,
        },
      ];
    });
    const order = ({ name, block, line }: CLocal): number =>
      declared.findIndex(
        (local) => local.name === name && (!block || (local.line === line && local.nesting > 0)),
      );
    return [...placed, ...others].sort((one, other) => order(one) - order(other));
  }

  /** With `-Cl`, every local that is not in the register bank has a label too. */
  private findLabels(
    unplaced: LocalDeclaration[],
    declared: LocalDeclaration[],
  ): { labels: Pairs; allStatic: boolean } {
    const { labels, slots } = this.linked;
    const reserved = ({ storage, initialised }: Declaration): boolean =>
      storage === "static" && !initialised;
    const usesStack = slots.some((slot) => slot.in === "stack" && slot.offset < 0);
    const lacksOwn = unplaced.some(
      (local) => isAutomatic(local) && local.nesting === 0 && !local.conditional,
    );
    const few = lacksOwn ? undefined : pairBlanks(unplaced.filter(reserved), labels);
    const allStatic = !usesStack && !few && labels.some(({ blank }) => blank);
    const blanks = allStatic
      ? pairBlanks(
          unplaced.filter((local) => reserved(local) || isAutomatic(local)),
          labels,
        )
      : few;
    const values = [...(pairValues(declared, labels) ?? [])].filter(
      ([local]) => !isAutomatic(local),
    );
    return { labels: new Map([...(blanks ?? []), ...values]), allStatic };
  }

  /** The last of these declarations lies below all the others whose blocks are still open. */
  private innerHome(declared: LocalDeclaration[]): Home {
    const own = declared.at(-1)!;
    let offset = this.floor;
    for (const local of declared) {
      const { nesting, block, conditional, type } = local;
      const isOpen =
        nesting === own.nesting
          ? block === own.block
          : nesting < own.nesting &&
            block.firstLine <= own.block.firstLine &&
            block.lastLine >= own.block.lastLine;
      if (nesting > 0 && isOpen && isAutomatic(local))
        offset = plus(offset, conditional ? undefined : -(sizeOf(type) ?? NaN));
    }
    return offset === undefined || Number.isNaN(offset) ? UNPLACED : { in: "stack", offset };
  }
}

/** `why` says why there is no type for whatever `definition` lacks. */
export function joinFunction(
  linked: LinkedFunction,
  definition: FunctionDefinition | undefined,
  why: string,
): CFunction {
  const { code } = linked;
  const { locals, parameterBytes } = new Joiner(linked, definition, why);
  const lines = code.lines.map(({ line }) => line);
  const { firstLine = Math.min(...lines), lastLine = Math.max(...lines) } = definition ?? {};
  // The compiler makes up a name for a parameter that has none.
  const named = locals.filter(({ name }) => /^\w+$/.test(name));
  return { ...code, firstLine, lastLine, parameterBytes, locals: named };
}
