/** What the debug file says of one C module. It has places and sizes, but no types. */

import { sizeOf, type UnknownType, type ValueType } from "../values/types.ts";
import type { CFunction, Stretch } from "./program.ts";
import type { Declaration } from "./unit.ts";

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
  code: Omit<CFunction, "firstLine" | "lastLine" | "parameterBytes" | "locals">;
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
      : `its declaration makes it ${declared} bytes, but it was built with ${size}`;
  return { ...unknownType(why, size), name: type.name };
}
