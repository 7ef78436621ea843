/** Making cc65's types, and naming them as C does. */

import {
  sizeOf,
  type ArrayType,
  type IntegerType,
  type UnknownType,
  type ValueType,
} from "../../values/types.ts";
import { setOf, type Characters } from "./characters.ts";

export function integer(size: number, signed: boolean): IntegerType {
  const word = size === 1 ? "char" : size === 2 ? "int" : "long";
  const sign = signed ? (size === 1 ? "signed " : "") : "unsigned ";
  return { kind: "integer", name: sign + word, size, signed };
}

export const INT = integer(2, true);

export function unknown(name: string, why: string): UnknownType {
  return { kind: "unknown", name, why };
}

/** The type that words such as `unsigned long` stand for. With none, it is `int`. */
export function basicType(words: string[], characters: Characters): ValueType {
  const name = words.join(" ") || "int";
  const has = (word: string): boolean => words.includes(word);
  if (has("void")) return { kind: "void", name };
  if (has("float") || has("double")) {
    return { ...unknown(name, "cc65 has no floating point"), size: 4 };
  }
  if (name === "char") {
    const { signed, doubt } = characters;
    const set = setOf(characters);
    if (doubt) return { ...unknown(name, doubt), size: 1 };
    return { ...integer(1, signed), name, ...(set && { character: set }) };
  }
  return { ...integer(has("char") ? 1 : has("long") ? 4 : 2, !has("unsigned")), name };
}

/** Where a variable's name would go in a type's, if that is not at the end: `int (*)[3]` has it after the star. */
const gaps = new WeakMap<ValueType, number>();

function derived<T extends ValueType>(type: T, from: ValueType, before: string, after: string): T {
  const gap = gaps.get(from) ?? from.name.length;
  const left = from.name.slice(0, gap);
  const head = left + (before && /\w$/.test(left) ? " " : "") + before;
  type.name = head + after + from.name.slice(gap);
  gaps.set(type, head.length);
  return type;
}

export function pointerTo(to: ValueType): ValueType {
  const bracketed = /^[[(]/.test(to.name.slice(gaps.get(to) ?? Infinity));
  const [before, after] = bracketed ? ["(*", ")"] : ["*", ""];
  return derived({ kind: "pointer", name: "", size: 2, to }, to, before, after);
}

export function arrayOf(element: ValueType, length?: number): ArrayType {
  const type: ArrayType = { kind: "array", name: "", element };
  if (length !== undefined) type.length = length;
  return derived(type, element, "", `[${length ?? ""}]`);
}

/** The element of each array whose length is in doubt. */
export const elementsOfUnmeasured = new WeakMap<ValueType, ValueType>();

export function unmeasuredArrayOf(element: ValueType, why: string): ValueType {
  const type = derived(unknown("", why), element, "", "[]");
  elementsOfUnmeasured.set(type, element);
  return type;
}

export function functionReturning(result: ValueType, parameters: string[]): ValueType {
  return derived({ kind: "function", name: "" }, result, "", `(${parameters.join(", ")})`);
}

/** What a parameter that is declared with a type really has. */
export function decayed(type: ValueType): ValueType {
  const element = type.kind === "array" ? type.element : elementsOfUnmeasured.get(type);
  if (element) return pointerTo(element);
  return type.kind === "function" ? pointerTo(type) : type;
}

/** Each type with its other names, since a struct can be given those before it has its fields. */
const families = new WeakMap<ValueType, ValueType[]>();

export function alias(type: ValueType, name: string): ValueType {
  const copy = { ...type, name };
  if (elementsOfUnmeasured.has(type))
    elementsOfUnmeasured.set(copy, elementsOfUnmeasured.get(type)!);
  const family = families.get(type) ?? [type];
  family.push(copy);
  families.set(type, family).set(copy, family);
  return copy;
}

/** Changes a type in place, under all its names. */
export function redefine(type: ValueType, meaning: ValueType): void {
  for (const each of families.get(type) ?? [type]) {
    const { name } = each;
    for (const key of Object.keys(each)) Reflect.deleteProperty(each, key);
    Object.assign(each, meaning, { name });
  }
}

/** Why a type has no size. */
export function whyUnsized(type: ValueType): string {
  if (type.kind === "unknown") return type.why;
  if (type.kind === "array" && sizeOf(type.element) === undefined) return whyUnsized(type.element);
  return `the size of ${type.name} is not given`;
}

/** Whether two types give the same meaning to the same bytes, whatever they are called. */
export function sameMeaning(a: ValueType, b: ValueType, entered: ValueType[] = []): boolean {
  if (a === b || entered.includes(a)) return true;
  const same = (x: ValueType, y: ValueType): boolean => sameMeaning(x, y, [...entered, a]);
  if (a.kind !== b.kind || sizeOf(a) !== sizeOf(b)) return false;
  if (a.kind === "integer" && b.kind === "integer") {
    return a.signed === b.signed && JSON.stringify(a.members) === JSON.stringify(b.members);
  }
  if (a.kind === "pointer" && b.kind === "pointer") return same(a.to, b.to);
  if (a.kind === "array" && b.kind === "array") return same(a.element, b.element);
  const [first, second] = [a, b].map((type) => elementsOfUnmeasured.get(type));
  if (first ?? second) return first !== undefined && second !== undefined && same(first, second);
  if (a.kind !== "record" || b.kind !== "record") return true;
  return (
    a.fields.length === b.fields.length &&
    a.fields.every(({ type, ...place }, index) => {
      const { type: otherType, ...otherPlace } = b.fields[index];
      return JSON.stringify(place) === JSON.stringify(otherPlace) && same(type, otherType);
    })
  );
}
