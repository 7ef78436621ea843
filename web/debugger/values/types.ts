/**
 * What the bytes of a variable mean, in any source language. Types are plain data. A struct that
 * points to itself makes a circle of them, which `postMessage` can carry but JSON cannot.
 */

interface Named {
  /** As the source spells it: `unsigned char`, `uint8_t`, `struct ball *`, `int[2][3]`. */
  name: string;
}

/** Little-endian. */
export interface IntegerType extends Named {
  kind: "integer";
  size: number;
  signed: boolean;
  /** It is for text, so an array of it, or a pointer to it, is a string. */
  character?: CharacterSet;
  /** An enum's names. */
  members?: Record<string, number>;
}

export type CharacterSet = "ascii" | "petscii";

export interface PointerType extends Named {
  kind: "pointer";
  size: number;
  to: ValueType;
}

export interface ArrayType extends Named {
  kind: "array";
  element: ValueType;
  /** The source may not say, as with `extern int table[]`. */
  length?: number;
}

/** A struct or a union. */
export interface RecordType extends Named {
  kind: "record";
  size: number;
  fields: Field[];
}

export interface Field {
  name: string;
  type: ValueType;
  offset: number;
  /** A bit-field is `width` bits, starting `shift` bits up from the byte at `offset`. */
  bits?: { shift: number; width: number };
}

/** What has an address but no value: a function, or what a `void *` points to. */
export interface CodeType extends Named {
  kind: "function" | "void";
}

/** The declaration could not be found or understood, so only bytes can be shown. */
export interface UnknownType extends Named {
  kind: "unknown";
  /** A phrase for the user, such as `cx16.h was not found`. */
  why: string;
  size?: number;
}

export type ValueType = IntegerType | PointerType | ArrayType | RecordType | CodeType | UnknownType;

export function integer(name: string, size: number, signed: boolean = false): IntegerType {
  return { kind: "integer", name, size, signed };
}

/** In bytes, if it is known. */
export function sizeOf(type: ValueType): number | undefined {
  if (type.kind !== "array") return "size" in type ? type.size : undefined;
  const each = sizeOf(type.element);
  return each === undefined || type.length === undefined ? undefined : each * type.length;
}
