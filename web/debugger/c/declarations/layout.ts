/** How cc65 lays out structs, unions and enums. Nothing is aligned, so only bit-fields need thought. */

import { sizeOf, type Field, type IntegerType, type ValueType } from "../../values/types.ts";
import type { Compiler } from "../unit.ts";
import { Unknowable } from "./tokens.ts";
import { INT, integer, sameMeaning, whyUnsized } from "./types.ts";

export interface Member {
  /** Padding and anonymous structs have none. */
  name?: string;
  type: ValueType;
  /** A bit-field's. */
  width?: number;
  /** Its type is a struct or union with no tag, written in place. */
  untagged: boolean;
  /** Its type says `signed`, or is an enum. Otherwise a bit-field is unsigned. */
  keepsSign: boolean;
}

export const WHICH_COMPILER = "it depends on the version of cc65";

/** The type that `work` gives for the compiler, or for both if it is not known which was used. */
export function underEither(
  compiler: Compiler | undefined,
  work: (compiler: Compiler) => ValueType,
): ValueType {
  const type = work(compiler ?? "2.19");
  if (!compiler && !sameMeaning(type, work("later"))) throw new Unknowable(WHICH_COMPILER);
  return type;
}

export function layOutRecord(members: Member[], union: boolean, compiler: Compiler): ValueType {
  const old = compiler === "2.19";
  const fields: Field[] = [];
  let size = 0;
  // The next member goes `used` bits after the byte at `offset`.
  let offset = 0;
  let used = 0;
  for (const [index, { name, type, width, untagged, keepsSign }] of members.entries()) {
    if (!name && width === undefined) {
      if (type.kind !== "record" && type.kind !== "unknown") continue;
      if (!untagged && !old) throw new Unknowable(`the ${type.name} in it has no name`);
    }
    const flexible =
      type.kind === "array" && type.length === undefined && index === members.length - 1;
    const bytes = flexible ? 0 : sizeOf(type);
    if (bytes === undefined || (width !== undefined && type.kind !== "integer")) {
      throw new Unknowable(whyUnsized(type));
    }
    if (union) offset = used = 0;
    else if (used > 0 && (!width || used + width > bytes * 8)) {
      offset += old ? INT.size : 1;
      used = 0;
    }

    if (width === undefined) {
      if (name) fields.push({ name, type, offset });
      else if (type.kind === "record") {
        fields.push(...type.fields.map((field) => ({ ...field, offset: offset + field.offset })));
      }
      offset += bytes;
    } else if (width > 0 && type.kind === "integer") {
      const signed = type.signed && keepsSign && !old;
      const bits = { shift: used % 8, width };
      if (name)
        fields.push({ name, type: { ...type, signed }, offset: offset + (used >> 3), bits });
      used += width;
      // 2.19 fills one `int` at a time. Later versions start afresh from any byte.
      const unit = old ? 16 : 8;
      offset += (Math.floor(used / unit) * unit) / 8;
      used %= unit;
      if (union && (name || !old)) size = Math.max(size, bytes);
    }
    if (!union || width === undefined) size = Math.max(size, offset + Math.ceil(used / 8));
  }
  return { kind: "record", name: "", size, fields };
}

/** 2.19 gives every enum an `int`. Later versions give it the smallest type that holds its values. */
export function enumBase(values: number[], compiler: Compiler): IntegerType {
  if (compiler === "2.19") return INT;
  const signed = values.some((value) => value < 0);
  const fits = (size: number): boolean =>
    values.every((value) => wrap(value, { size, signed }) === value);
  return integer([1, 2].find(fits) ?? 4, signed);
}

/** What is left of a value in a type. */
export function wrap(
  value: number | bigint,
  { size, signed }: { size: number; signed: boolean },
): number {
  return Number(
    signed ? BigInt.asIntN(size * 8, BigInt(value)) : BigInt.asUintN(size * 8, BigInt(value)),
  );
}
