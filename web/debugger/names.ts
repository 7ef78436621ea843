/** What names mean on one machine, in both directions, and memory by `Place`. */

import { Flag } from "../../abi/core.ts";
import { InputError } from "../emulator/errors.ts";
import type { RegisterName } from "../emulator/events.ts";
import type { Machine } from "../emulator/machine.ts";
import { dollar } from "./format.ts";
import { parseRange, type Range, type Scope, type Term } from "./language/expression.ts";
import { ANY_BANK, banksAgree, type CodeAddress, type Place } from "./place.ts";
import type { Hit } from "./probe/records.ts";
import type { SourceLine, SymbolInfo, Symbols } from "./symbols/symbols.ts";
import { type ChipRegister, registersAt, type Target } from "./targets/target.ts";

export const REGISTER_NAMES: readonly RegisterName[] = ["pc", "a", "x", "y", "sp", "p"];
export const FLAG_BITS: ReadonlyMap<string, number> = new Map(
  (["C", "Z", "I", "D", "V", "N"] as const).map((name) => [`p.${name.toLowerCase()}`, Flag[name]]),
);

/** Without quotes, only an extension tells a file's name from a bank or a space. */
const FILE_AND_LINE = /^(?:"(.+)"|"?([^"]*\.[a-z]\w*)"?):(\d+)$/i;

/** Reads `FILE:LINE`. */
export function fileAndLine(text: string): SourceLine | undefined {
  const match = FILE_AND_LINE.exec(text.trim());
  return match ? { file: match[1] ?? match[2], line: Number(match[3]) } : undefined;
}

/** An address in code, with what the symbols say of it. */
export interface CodePoint extends CodeAddress {
  /** Such as `deal+12`. */
  label?: string;
  source?: SourceLine;
}

/** @internal What a name can stand for, besides a variable of a source language. */
export type Meaning =
  | { kind: "register"; name: RegisterName }
  /** A flag, or one of the debugger's variables. */
  | { kind: "reading"; value(): number }
  | { kind: "symbol"; symbol: SymbolInfo }
  | { kind: "chip"; register: ChipRegister };

export class Names implements Scope {
  /** What `value`, `address` and `hits` refer to, while a breakpoint is being judged. */
  trigger: Pick<Hit, "address" | "value"> & { hits: number } = { address: 0, value: 0, hits: 0 };
  /** @internal Set whenever an expression reads `hits`. */
  hitsAsked = false;
  private readonly variables: ReadonlyMap<string, () => number>;

  constructor(
    private readonly machine: Machine,
    private readonly target: Target,
    private readonly symbols: Symbols,
  ) {
    this.variables = new Map(
      Object.entries({
        cycle: () => machine.cycles,
        frame: () => machine.frames,
        scanline: () => target.beam().line,
        linecycle: () => target.beam().cycle,
        bank: () => this.here.bank,
        address: () => this.trigger.address,
        value: () => this.trigger.value,
        hits: () => {
          this.hitsAsked = true;
          return this.trigger.hits;
        },
      }),
    );
  }

  get here(): CodeAddress {
    return this.mapped(this.machine.cpu.pc);
  }

  /** An address with the bank that is there now. */
  mapped(address: number): CodeAddress {
    return { address, bank: this.machine.bankAt(address) };
  }

  /** CPU registers come first. A program's own global hides a variable, but only in an address. */
  resolve(name: string, inAddress: boolean = true): Term | undefined {
    const meaning = this.meaning(name, inAddress);
    return meaning && this.termOf(meaning);
  }

  /** @internal What `resolve` finds. A short name is settled by the code `near` it. */
  meaning(name: string, inAddress: boolean, near: CodeAddress = this.here): Meaning | undefined {
    const builtIn = this.builtIn(name);
    if (builtIn && !this.isHidden(name, builtIn, inAddress)) return builtIn;
    const symbol = this.symbols.find(name.replace(/^::/, ""), near);
    if (symbol) return { kind: "symbol", symbol };
    const register = this.chipRegister(name);
    return register && { kind: "chip", register };
  }

  /** @internal What a name means on a line of source, where an index register is written `@x`. */
  meaningIn(name: string, line: SourceLine): Meaning | undefined {
    const found = this.symbols.lookUpIn(name, line);
    const [symbol, rival] = found?.exactCase ? found.symbols : [];
    if (symbol) return rival ? undefined : { kind: "symbol", symbol };
    const register = this.chipRegister(name);
    if (register?.name === name) return { kind: "chip", register };
    return /^(?:@|a$)/i.test(name) ? this.builtIn(name) : undefined;
  }

  /** @internal A register, a flag or one of the debugger's variables. `@` before it says so for sure. */
  builtIn(name: string): Meaning | undefined {
    const lower = name === "*" ? "pc" : name.toLowerCase().replace(/^@/, "");
    const register = REGISTER_NAMES.find((candidate) => candidate === lower);
    if (register) return { kind: "register", name: register };
    const flag = FLAG_BITS.get(lower);
    const value = flag
      ? () => Number((this.machine.cpu.p & flag) !== 0)
      : this.variables.get(lower);
    return value && { kind: "reading", value };
  }

  /** @internal */
  termOf(meaning: Meaning): Term {
    switch (meaning.kind) {
      case "register":
        return { value: () => this.register(meaning.name) };
      case "reading":
        return { value: meaning.value };
      case "chip":
        return { value: () => meaning.register.address };
      case "symbol": {
        const { address, bank, size } = meaning.symbol;
        return { value: () => address, bank, size };
      }
    }
  }

  /** @internal */
  register(name: RegisterName): number {
    return this.machine.cpu[name];
  }

  /** @internal */
  chipRegister(name: string): ChipRegister | undefined {
    const upper = name.toUpperCase();
    return this.target.registers.find((candidate) => candidate.name.toUpperCase() === upper);
  }

  /** @internal */
  isRegister(address: number): boolean {
    return this.target.isRegister(address);
  }

  /** @internal */
  isSymbol(name: string): boolean {
    return this.symbols.lookUp(name) !== undefined;
  }

  /** @internal The same, without the firmware's. */
  isProgramsSymbol(name: string): boolean {
    const found = this.symbols.lookUp(name);
    return found?.exactCase === true && found.symbols.some(({ system }) => !system);
  }

  isSpace(name: string): boolean {
    return this.machine.description.spaces.some((space) => space.name === name);
  }

  peek(place: Place): number {
    const { space, address } = this.reach(this.target.unalias?.(place) ?? place);
    return this.machine.peek(address, space);
  }

  /** The same byte, in a space where it can be read whichever bank is mapped. */
  reach(place: Place): Place {
    const { space, address, bank } = place;
    if (space !== "cpu" || banksAgree(bank, this.machine.bankAt(address))) return place;
    return this.target.physical(place) ?? place;
  }

  /** `score`, `$80..$8F`, `3:$A000`, `vram:$1B000` and the like, checked against the machine. */
  range(text: string): Range {
    return this.checked(parseRange(text, this));
  }

  /** @internal Refuses a range that the machine does not have. */
  checked(given: Range): Range {
    const alias = this.target.unalias?.(given);
    const range = alias ? { ...given, ...alias } : given;
    if (range.bank < ANY_BANK) throw new InputError(`there is no bank ${range.bank}`);
    this.machine.peek(range.address, range.space);
    this.peek({ space: range.space, address: range.address + range.length - 1, bank: range.bank });
    return range;
  }

  /** As `range`, but also `FILE:LINE`, whose code may start at several addresses. */
  code(text: string): { ranges: Range[]; source?: SourceLine } {
    const line = fileAndLine(text);
    if (!line) {
      const range = this.range(text);
      return { ranges: [{ ...range, length: range.explicit ? range.length : 1 }] };
    }
    const { starts, ...source } = this.symbols.codeAt(line);
    const ranges = starts.map((start) => ({ ...start, space: "cpu", length: 1, explicit: false }));
    return { ranges, source };
  }

  /** Where some code starts, as the CPU sees it. */
  codeAddress(text: string): CodeAddress {
    const [range] = this.code(text).ranges;
    const found = range.space === "cpu" ? range : this.target.logical(range);
    if (!found) throw new InputError(`code cannot be in ${range.space}: give the CPU's address`);
    const { address, bank } = found;
    return bank === ANY_BANK ? this.mapped(address) : { address, bank };
  }

  /** The name of an address that code reads or writes. */
  nameOf(place: CodeAddress, writing: boolean): string | undefined {
    const chip = registersAt(this.target, place.address, writing).at(0);
    return chip?.name ?? this.symbols.nameAt(place);
  }

  point({ address, bank }: CodeAddress): CodePoint {
    const place = { address, bank };
    return {
      address,
      bank,
      label: this.symbols.describe(place),
      source: this.symbols.lineAt(place),
    };
  }

  /** To ca65, `@x` is a cheap local. */
  private isHidden(name: string, builtIn: Meaning, inAddress: boolean): boolean {
    if (builtIn.kind === "register") return name.startsWith("@") && this.isSymbol(name);
    return inAddress && this.variables.has(name.toLowerCase()) && this.symbols.isGlobal(name);
  }
}

/** An address as commands take it. */
export function addressText({
  address,
  bank,
  space = "cpu",
}: CodeAddress & Partial<Place>): string {
  if (space !== "cpu") return `${space}:${dollar(address)}`;
  return bank === ANY_BANK ? dollar(address) : `${bank}:${dollar(address)}`;
}

/** A range as commands take it. */
export function rangeText(range: Range): string {
  return (
    addressText(range) + (range.length > 1 ? `..${dollar(range.address + range.length - 1)}` : "")
  );
}
