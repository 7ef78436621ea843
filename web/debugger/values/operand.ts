/** A part of an expression. Its type is settled once, and its place and value each time that they are needed. */

import { InputError } from "../../emulator/errors.ts";
import type { RegisterName } from "../../emulator/events.ts";
import { quote } from "../format.ts";
import { ANY_BANK, cpuPlace, type Place } from "../place.ts";
import type { SymbolInfo } from "../symbols/symbols.ts";
import type { ChipRegister } from "../targets/target.ts";
import type { Storage } from "./language.ts";
import { type Field, integer, type PointerType, sizeOf, type ValueType } from "./types.ts";

export interface Operand {
  type: ValueType;
  storage(): Storage;
  /** A shorter way to its number than `storage`, since a condition may be tested a million times a second. */
  value?: () => number;
  bits?: Field["bits"];
  /** A pointer that was made from a variable keeps its bank. One in memory has only 16 bits. */
  bank?: () => number;
  /** A source says what its bytes mean. Otherwise even their sign is anybody's guess. */
  typed: boolean;
  /** It is an assembler's address, which counts as a number in a sum but is shown by what lies there. */
  label?: Label;
  /** It is this symbol and nothing more. */
  symbol?: SymbolInfo;
  /** What else the user may have meant by its name. */
  doubt?: string;
}

export interface Label {
  bank: number;
  /** What lies there, if anything says. */
  content?: Pick<Operand, "type" | "typed">;
  /** The chip's register that it was named after. */
  register?: ChipRegister;
}

/** The machine, as far as a value can lie in it. */
export interface Store {
  peek(place: Place): number;
  register(name: RegisterName): number;
}

export const BYTE = integer("byte", 1);
export const WORD = integer("word", 2);
/** The result of a sum, which has no width. */
export const NUMBER = integer("number", 0, true);

export const ONE_BYTE = { type: BYTE, typed: false };

const POINTER_SIZE = 2;

/** Bytes of which only the count is known. One or two are a number. */
export function plainBytes(length: number): ValueType {
  return (
    [BYTE, WORD][length - 1] ?? { kind: "array", name: `byte[${length}]`, element: BYTE, length }
  );
}

export function pointerTo(to: ValueType): PointerType {
  const [, base, suffix] = /^([^[(]*)(.*)$/s.exec(to.name)!;
  const name = suffix.startsWith("(*")
    ? `${base}(*${suffix.slice(1)}`
    : base + (base.endsWith("*") ? "" : " ") + (suffix ? `(*)${suffix}` : "*");
  return { kind: "pointer", name, size: POINTER_SIZE, to };
}

export function computed(value: () => number, typed: boolean, type: ValueType = NUMBER): Operand {
  return { type, typed, storage: () => ({ in: "nothing", value: value() }), value };
}

export function inMemory(place: () => Place, type: ValueType, typed: boolean): Operand {
  return { type, typed, storage: () => ({ in: "memory", place: place() }) };
}

function byteIn(storage: Storage, index: number, store: Store): number {
  switch (storage.in) {
    case "memory": {
      if (storage.unset) throw new InputError(storage.unset);
      const { space, address, bank } = storage.place;
      return store.peek({ space, address: address + index, bank });
    }
    case "registers":
      return index < storage.names.length ? store.register(storage.names[index]) : 0;
    case "nothing":
      return Math.floor(storage.value / 0x100 ** index) & 0xff;
    case "unknown":
      throw new InputError(storage.why);
  }
}

/** `length` bytes from the start of a storage, the lowest first. */
export function bytesIn(storage: Storage, length: number, store: Store): number[] {
  return Array.from({ length }, (_, i) => byteIn(storage, i, store));
}

/** The same as one number. Conditions ask for it at every hit, so it builds no list. */
export function numberIn(storage: Storage, length: number, store: Store): number {
  let value = 0;
  for (let i = length - 1; i >= 0; i--) value = value * 0x100 + byteIn(storage, i, store);
  return value;
}

/** How many bytes an operand lies in, if that is known. */
export function extentOf({ type, bits }: Operand): number | undefined {
  return bits ? Math.ceil((bits.shift + bits.width) / 8) : sizeOf(type);
}

/** What is left of a number in `width` bits, which is from 1 to 32. */
export function wrap(value: number, width: number, signed: boolean): number {
  const spare = 32 - width;
  return signed ? (value << spare) >> spare : (value << spare) >>> spare;
}

export function placeOf(operand: Operand): Place {
  const storage = operand.storage();
  if (storage.in === "memory") return storage.place;
  if (storage.in === "unknown") throw new InputError(storage.why);
  const where = storage.in === "registers" && `is in ${registerList(storage.names)}, so it `;
  throw new InputError(`that ${where || ""}has no address`);
}

export function registerList(names: readonly RegisterName[]): string {
  return names.map((name) => name.toUpperCase()).join(" and ");
}

/** As in C, an array or a function stands for its address. */
export function numberOf(operand: Operand, store: Store): () => number {
  const { type, bits, value } = operand;
  if (type.kind === "array" || type.kind === "function") return () => placeOf(operand).address;
  if (type.kind !== "integer" && type.kind !== "pointer") throw notA("number", type);
  if (value) return value;
  const signed = type.kind === "integer" && type.signed;
  const { shift, width } = bits ?? { shift: 0, width: 8 * type.size };
  const [length, unit] = [extentOf(operand)!, 2 ** shift];
  return () => {
    const storage = operand.storage();
    if (storage.in === "nothing") return storage.value;
    return wrap(numberIn(storage, length, store) / unit, width, signed);
  };
}

export function notA(wanted: string, type: ValueType): InputError {
  return new InputError(
    type.kind === "unknown"
      ? `its type is not known: ${type.why}`
      : `${type.name} is not a ${wanted}`,
  );
}

/** What lies at an assembler's address. Anything else is itself. */
export function contentOf(operand: Operand, store: Store): Operand {
  const { label } = operand;
  if (!label) return operand;
  const address = numberOf(operand, store);
  const { type, typed } = label.content ?? ONE_BYTE;
  return inMemory(() => cpuPlace(address(), label.bank), type, typed);
}

/** The bank that a pointer or an array leads to. */
export function bankBehind(operand: Operand): number {
  return operand.type.kind === "array" ? placeOf(operand).bank : (operand.bank?.() ?? ANY_BANK);
}

/** `*pointer`. */
export function targetOf(pointer: Operand, store: Store): Operand {
  const { type } = pointer;
  if (pointer.label) return contentOf(pointer, store);
  if (type.kind === "array") return partOf(pointer, type.element, () => 0);
  if (type.kind !== "pointer") throw notA("pointer", type);
  const address = numberOf(pointer, store);
  return inMemory(
    () => {
      // Address 0 is real memory, so a cast may name it.
      const isNull = address() === 0 && pointer.storage().in !== "nothing";
      if (isNull) throw new InputError("the pointer is null");
      return cpuPlace(address(), bankBehind(pointer));
    },
    type.to,
    true,
  );
}

/** `of[index]`. A label's table may well run on past the line that it stands on. */
export function elementOf(of: Operand, index: () => number, store: Store): Operand {
  const whole = contentOf(of, store);
  const first = of.label && whole.type.kind !== "array" ? whole : targetOf(whole, store);
  const size = sizeOf(first.type);
  if (!size) throw notA("type of known size", first.type);
  const length = !of.label && of.type.kind === "array" ? of.type.length : undefined;
  return partOf(first, first.type, () => {
    const at = index();
    // An array of one at the end of a struct is how older C writes one of any length.
    if (length && length > 1 && (at < 0 || at >= length)) {
      throw new InputError(`the array has elements 0 to ${length - 1}, not ${at}`);
    }
    return at * size;
  });
}

/** `of.name`, or `of->name`. */
export function fieldOf(of: Operand, name: string, store: Store): Operand {
  const whole = contentOf(of, store);
  const isIndirect = whole.type.kind === "pointer" || whole.type.kind === "array";
  const record = isIndirect ? targetOf(whole, store) : whole;
  const { type } = record;
  if (type.kind !== "record") throw notA("struct", type);
  const field = type.fields.find((candidate) => candidate.name === name);
  if (!field) throw new InputError(`${type.name} has no field ${quote(name)}`);
  return { ...partOf(record, field.type, () => field.offset), bits: field.bits };
}

/** Something that starts `offset` bytes into another thing. */
export function partOf(whole: Operand, type: ValueType, offset: () => number): Operand {
  function storage(): Storage {
    const outer = whole.storage();
    if (outer.in === "registers") return { ...outer, names: outer.names.slice(offset()) };
    if (outer.in !== "memory") return outer;
    return { ...outer, place: { ...outer.place, address: outer.place.address + offset() } };
  }
  return { type, storage, typed: whole.typed };
}
