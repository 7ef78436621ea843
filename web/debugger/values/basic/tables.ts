/**
 * BASIC's two lists, of plain variables and of arrays, as `basic/interpreter/variables.inc` lays them
 * out. Whatever does not add up is left out, since the interpreter may be half way through changing it.
 */

import { Pointer } from "../../basic/layout.ts";
import { peekWord } from "../../place.ts";
import { FLOAT_SIZE } from "./float.ts";

export type Kind = "float" | "string" | "function" | "integer";

export interface Memory {
  peek(address: number): number;
}

/** Where some value lies. */
export interface Cell {
  kind: Kind;
  address: number;
}

export interface PlainEntry extends Cell {
  /** As `keyOf` gives it. */
  key: string;
}

/** Its `address` is that of its first element. */
export interface ArrayEntry extends PlainEntry {
  /** How many values each subscript takes. The first changes fastest in memory. */
  extents: number[];
  end: number;
}

export const SIZES: Record<Kind, number> = {
  float: FLOAT_SIZE,
  string: 3,
  function: 4,
  integer: 2,
};
export const NAME_SIZE = 2;
export const ENTRY_SIZE = NAME_SIZE + FLOAT_SIZE;
/** BASIC's memory lies within these, whatever a program has done to its limits. */
export const BASIC_RAM = { start: 0x400, end: 0x9f00 };

const KIND_BIT = 0x80;
/** By the top bits of a name's two bytes. */
const KINDS: readonly Kind[] = ["float", "string", "function", "integer"];
const SPELLINGS: Record<Kind, (letters: string) => string> = {
  float: (letters) => letters,
  string: (letters) => `${letters}$`,
  function: (letters) => `FN ${letters}`,
  integer: (letters) => `${letters}%`,
};
const KEY = /^(?:FN )?[A-Z][A-Z\d]?[$%]?$/;
const ARRAY_HEADER_SIZE = 5;

export function kindOf(name: string): Kind {
  if (name.startsWith("FN ")) return "function";
  return name.endsWith("$") ? "string" : name.endsWith("%") ? "integer" : "float";
}

function lettersOf(name: string): string {
  return name.replace(/^FN |[$%]$/g, "").slice(0, NAME_SIZE);
}

/** What counts of a name in capitals: `LI$` of `LIVES$`. */
export function keyOf(name: string): string {
  return SPELLINGS[kindOf(name)](lettersOf(name));
}

/** The name that two bytes of a list stand for. */
export function nameOfBytes(first: number, second: number): string {
  const codes = [first, second].map((byte) => byte & ~KIND_BIT);
  const letters = String.fromCharCode(...codes).replace(/\0$/, "");
  return SPELLINGS[KINDS[2 * (first >> 7) + (second >> 7)]](letters);
}

export function bytesOfName(name: string): number[] {
  const [letters, bits] = [lettersOf(name).padEnd(NAME_SIZE, "\0"), KINDS.indexOf(kindOf(name))];
  return [bits >> 1, bits & 1].map((bit, i) => letters.charCodeAt(i) + bit * KIND_BIT);
}

export class Tables {
  constructor(private readonly memory: Memory) {}

  peek(address: number): number {
    return this.memory.peek(address & 0xffff);
  }

  word(address: number): number {
    return peekWord(this.memory, address);
  }

  bytes(address: number, length: number): number[] {
    return Array.from({ length }, (_, i) => this.peek(address + i));
  }

  /** The plain variables, in the order in which they were made. */
  get plain(): PlainEntry[] | undefined {
    const [start, end] = [Pointer.VariablesStart, Pointer.ArraysStart].map((at) => this.word(at));
    if (!isInRam(start, end) || (end - start) % ENTRY_SIZE !== 0) return undefined;
    const entries: PlainEntry[] = [];
    for (let at = start; at < end; at += ENTRY_SIZE) {
      const key = this.keyAt(at);
      if (!key) return undefined;
      entries.push({ key, kind: kindOf(key), address: at + NAME_SIZE });
    }
    return entries;
  }

  /** BASIC raises the end of the arrays before it moves them, so until it is done they fall short of it. */
  get arrays(): ArrayEntry[] | undefined {
    const [start, end] = [Pointer.ArraysStart, Pointer.ArraysEnd].map((at) => this.word(at));
    if (!isInRam(start, end)) return undefined;
    const entries: ArrayEntry[] = [];
    for (let at = start; at < end; at = entries.at(-1)!.end) {
      const entry = this.arrayAt(at);
      if (!entry || entry.end > end) return undefined;
      entries.push(entry);
    }
    return entries;
  }

  private keyAt(address: number): string | undefined {
    const key = nameOfBytes(this.memory.peek(address), this.memory.peek(address + 1));
    return KEY.test(key) ? key : undefined;
  }

  private arrayAt(start: number): ArrayEntry | undefined {
    const key = this.keyAt(start);
    if (!key) return undefined;
    const { memory } = this;
    const dimensions = memory.peek(start + ARRAY_HEADER_SIZE - 1);
    const address = start + ARRAY_HEADER_SIZE + 2 * dimensions;
    const extents = Array.from({ length: dimensions }, (_, i) => {
      const at = address - 2 * (i + 1);
      return 0x100 * memory.peek(at) + memory.peek(at + 1);
    });
    const [kind, end] = [kindOf(key), start + this.word(start + NAME_SIZE)];
    const size = extents.reduce((product, extent) => product * extent, SIZES[kind]);
    return dimensions > 0 && address + size === end
      ? { key, kind, address, extents, end }
      : undefined;
  }
}

function isInRam(start: number, end: number): boolean {
  return BASIC_RAM.start <= start && start <= end && end <= BASIC_RAM.end;
}
