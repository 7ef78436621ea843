/** What the debug file says of one C module. It has places and sizes, but no types. */

import { counted } from "../../../emulator/english.ts";
import { sizeOf, type UnknownType, type ValueType } from "../../values/types.ts";
import type { CFunction, Stretch } from "../program.ts";
import type { Declaration } from "../unit.ts";

/** Some data, which reaches as far as the next. */
export interface Label extends Stretch {
  name: string;
  /** It is reserved, with no initial value. */
  blank: boolean;
  writable: boolean;
}

/** A parameter, or a local of a function's own block. */
export interface Slot {
  name: string;
  in: "stack" | "regbank";
  offset: number;
}

export interface LinkedFunction {
  code: Omit<
    CFunction,
    "firstLine" | "lastLine" | "wholeLines" | "parameterBytes" | "complete" | "locals"
  >;
  slots: Slot[];
  /** The data that the compiler made for it, in the order that it did so. None has a C name. */
  labels: Label[];
}

export interface LinkedModule {
  file: string;
  files: string[];
  /** By their C names. */
  globals: Label[];
  functions: LinkedFunction[];
}

export function unknownType(why: string, size?: number): UnknownType {
  return { kind: "unknown", name: "?", why, size };
}

/** A declared type, as far as the size that was really set aside bears it out or completes it. */
export function fitType({ type, element }: Declaration, size: number | undefined): ValueType {
  const declared = sizeOf(type);
  if (size === undefined || declared === size) return type;
  const item = type.kind === "array" && type.length === undefined ? type.element : element;
  const length = size / ((item && sizeOf(item)) ?? NaN);
  if (item && Number.isInteger(length)) {
    const name = type.name.includes("[]")
      ? type.name.replace("[]", `[${length}]`)
      : `${item.name}[${length}]`;
    return { kind: "array", name, element: item, length };
  }
  if (type.kind === "unknown") return { ...type, size };
  const why =
    declared === undefined
      ? "the size of its elements is not known"
      : `its declaration makes it ${counted(declared, "byte")}, but it was built with ${size}`;
  return { ...unknownType(why, size), name: type.name };
}

/** The one declaration of a name, which the branches of an `#if` may give more than once. */
export function declarationOf<T extends Declaration>(all: T[], name: string): T | undefined {
  const [first, ...others] = all.filter((declaration) => declaration.name === name);
  if (others.every(({ type }) => type.name === first.type.name)) return first;
  return { ...first, type: unknownType("an #if gives it more than one type"), element: undefined };
}

export function isAutomatic({ storage }: Declaration): boolean {
  return storage === "auto" || storage === "register";
}

/** An offset on the stack, moved down past something, if both are known. */
export function below(offset: number | undefined, size: number | undefined): number | undefined {
  return offset === undefined || size === undefined ? undefined : offset - size;
}
