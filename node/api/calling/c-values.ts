/** JavaScript's values as the bytes of C's, and back. */

import type { Debugger } from "../../../web/debugger/index.ts";
import { codeOf } from "../../../web/debugger/values/characters.ts";
import { wrap } from "../../../web/debugger/values/operand.ts";
import {
  type Field,
  integer,
  type IntegerType,
  type PointerType,
  type RecordType,
  sizeOf,
  type ValueType,
} from "../../../web/debugger/values/types.ts";
import { bytesOfNumber, numberOfBytes } from "../../../web/emulator/bytes.ts";
import { inFile, InputError } from "../../../web/emulator/errors.ts";

/** What `Program.callFunction` takes for a parameter. See docs/testing.md for what each means. */
export type CArgument =
  | number
  | bigint
  | boolean
  | string
  | null
  | Uint8Array
  | CArgument[]
  | { [field: string]: CArgument };

/** A number or a pointer, an array, or a struct. */
export type CValue = number | CValue[] | { [field: string]: CValue };

const BYTE = integer("unsigned char", 1);
const PLAIN_CHAR = /^(?:const |volatile )*char$/;

function isList(value: CArgument): value is Uint8Array | CArgument[] {
  return value instanceof Uint8Array || Array.isArray(value);
}

function isRecord(value: CArgument): value is Record<string, CArgument> {
  return (
    typeof value === "object" && value !== null && !isList(value) && !ArrayBuffer.isView(value)
  );
}

function isText(type: ValueType): boolean {
  return type.kind === "integer" && (type.character !== undefined || PLAIN_CHAR.test(type.name));
}

function extentOf({ type, bits }: Field): number {
  return bits ? Math.ceil((bits.shift + bits.width) / 8) : (sizeOf(type) ?? 0);
}

function mismatch(value: CArgument, type: ValueType): InputError {
  const given =
    typeof value === "object" && value ? `this ${value.constructor.name}` : String(value);
  return new InputError(`${type.name} cannot be given ${given}`);
}

export function decode(bytes: readonly number[], type: ValueType): CValue {
  if (type.kind === "record") {
    const valueOf = (field: Field): CValue => {
      const { offset, bits, type } = field;
      const own = bytes.slice(offset, offset + extentOf(field));
      return bits
        ? wrap(numberOfBytes(own) >> bits.shift, bits.width, (type as IntegerType).signed)
        : decode(own, type);
    };
    return Object.fromEntries(type.fields.map((field) => [field.name, valueOf(field)]));
  }
  if (type.kind === "array") {
    const size = sizeOf(type.element)!;
    return Array.from({ length: bytes.length / size }, (_, i) =>
      decode(bytes.slice(i * size, (i + 1) * size), type.element),
    );
  }
  return wrap(numberOfBytes(bytes), 8 * bytes.length, type.kind === "integer" && type.signed);
}

/** Turns one call's arguments into bytes, and lays out what they point to. It changes nothing in the machine. */
export class Arguments {
  /** From the lowest address. */
  stack: number[] = [];
  private readonly copies: (() => void)[] = [];

  /** `top` is the address below which the stack is free. */
  constructor(
    private readonly debug: Debugger,
    private readonly top: number,
    private readonly char: ValueType,
  ) {}

  get bottom(): number {
    return this.top - this.stack.length;
  }

  /** Returns where the bytes will be. */
  push(bytes: readonly number[]): number {
    this.stack = bytes.concat(this.stack);
    return this.bottom;
  }

  /** The type that an argument has after a `...`. */
  typeOf(value: CArgument): ValueType {
    if (typeof value === "bigint") return integer("long", 4, value < 0);
    if (typeof value === "number" && (value < -0x8000 || value > 0xffff))
      return integer("long", 4, value < 0);
    if (typeof value === "number" || typeof value === "boolean")
      return integer("int", 2, Number(value) < 0);
    return {
      kind: "pointer",
      name: "a pointer",
      size: 2,
      to: typeof value === "string" ? this.char : BYTE,
    };
  }

  encode(value: CArgument, type: ValueType): number[] {
    switch (type.kind) {
      case "integer":
        return bytesOfNumber(this.integer(value, type), type.size);
      case "pointer":
        return bytesOfNumber(this.pointer(value, type), type.size);
      case "record":
        return this.record(value, type);
      case "array": {
        const size = sizeOf(type) ?? 0;
        const bytes = this.elements(value, type.element, type);
        // As in C, a string that just fits does without its zero.
        if (bytes.length - Number(typeof value === "string") > size)
          throw new InputError(`that is too long for ${type.name}`);
        return Array.from({ length: size }, (_, i) => bytes[i] ?? 0);
      }
      default:
        throw mismatch(value, type);
    }
  }

  /** Gives the caller's arrays and objects whatever the function has written through its pointers. */
  copyBack(): void {
    for (const copy of this.copies) copy();
  }

  private integer(value: CArgument, type: IntegerType, width: number = 8 * type.size): number {
    if (typeof value === "object" || value === undefined) throw mismatch(value, type);
    const number = typeof value === "string" ? this.named(value, type) : Number(value);
    return checkRange(number, type.name, width, type.signed);
  }

  private named(text: string, type: IntegerType): number {
    if (type.members && Object.hasOwn(type.members, text)) return type.members[text];
    if (text.length === 1) return wrap(this.codes(text)[0], 8 * type.size, type.signed);
    const { value } = this.debug.values.view(text);
    if (value === undefined) throw mismatch(text, type);
    return value;
  }

  private codes(text: string): number[] {
    const set = this.char.kind === "integer" && this.char.character;
    if (!set)
      throw new InputError("the program's character set is not known, so give its text as bytes");
    return Array.from(text, (character) => codeOf(character, set));
  }

  private pointer(value: CArgument, type: PointerType): number {
    if (value === null) return 0;
    if (typeof value === "string" && !isText(type.to)) return this.addressOf(value, type);
    if (typeof value === "number") return checkRange(value, type.name, 8 * type.size, false);
    const to = type.to.kind === "void" || value instanceof Uint8Array ? BYTE : type.to;
    const bytes = isRecord(value) ? this.encode(value, to) : this.elements(value, to, type);
    const address = this.push(bytes);
    this.copies.push(() => {
      const now = [...this.debug.machine.read(address, bytes.length)];
      if (typeof value !== "object" || now.every((byte, i) => byte === bytes[i])) return;
      Object.assign(
        value,
        decode(now, isRecord(value) ? to : { kind: "array", name: "", element: to }),
      );
    });
    return address;
  }

  /** A pointer stands for its value, and any other variable or label for its address. */
  private addressOf(text: string, type: PointerType): number {
    const { values } = this.debug;
    if (type.to.kind === "function" && !values.isVariable(text))
      return values.c!.callees.locate(text).address;
    const view = values.view(text);
    const isPointer = view.type?.includes("*") && !view.type.endsWith("]");
    const address = isPointer ? view.value : (view.range?.address ?? view.value);
    if (address === undefined) throw mismatch(text, type);
    return this.pointer(address, type);
  }

  private elements(value: CArgument, element: ValueType, whole: ValueType): number[] {
    if (typeof value === "string" && isText(element)) return [...this.codes(value), 0];
    if (value instanceof Uint8Array) return [...value];
    if (!Array.isArray(value)) throw mismatch(value, whole);
    return value.flatMap((each, i) => inFile(`element ${i}`, () => this.encode(each, element)));
  }

  /** Fields that are left out are 0. */
  private record(value: CArgument, type: RecordType): number[] {
    if (typeof value === "string")
      return [...this.debug.inspect.read(this.debug.values.range(value), type.size)];
    if (!isRecord(value)) throw mismatch(value, type);
    const bytes = Array<number>(type.size).fill(0);
    for (const [name, given] of Object.entries(value)) {
      const field = type.fields.find((candidate) => candidate.name === name);
      if (!field) throw new InputError(`${type.name} has no field "${name}"`);
      inFile(name, () => this.field(given, field)).forEach(
        (byte, i) => (bytes[field.offset + i] |= byte),
      );
    }
    return bytes;
  }

  private field(value: CArgument, field: Field): number[] {
    const { type, bits } = field;
    if (!bits || type.kind !== "integer") return this.encode(value, type);
    const own = wrap(this.integer(value, type, bits.width), bits.width, false);
    return bytesOfNumber(own << bits.shift, extentOf(field));
  }
}

function checkRange(value: number, type: string, width: number, signed: boolean): number {
  const [lowest, highest] = signed
    ? [-(2 ** (width - 1)), 2 ** (width - 1) - 1]
    : [0, 2 ** width - 1];
  if (Number.isInteger(value) && value >= lowest && value <= highest) return value;
  throw new InputError(
    `${value} does not fit: ${type} holds whole numbers from ${lowest} to ${highest}`,
  );
}
