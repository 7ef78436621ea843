/** Tells the constants that are addresses from those that are numbers, by how code uses them. */

import { OPCODES } from "../../../language/instruction-set.ts";
import { push } from "../../multimap.ts";
import type { FileSymbol } from "../../symbol-file.ts";
import { literalValue } from "../assembly.ts";
import type { Contents } from "./tables.ts";

/** How far an operand such as `table-1` or `buffer+40` may be from the address that it names. */
const REACH = { below: 8, above: 0xff };
const IMMEDIATE = /^[\s([]*#/;
/** The halves of a 16-bit number are taken just as those of an address are. */
const HALF = /(?<=^|[#,])[\s([]*[<>]|>>\s*8\b|\/\s*256\b|&\s*(?:255|\$ff)\b/gi;
const STRING_OR_INDEX = /"[^"]*"|'[^']*'|,\s*[xy]\b/gi;

/** An address can be moved, but not scaled or masked: `table` and `1` in `table+2*ROW+1`. */
function addendsIn(text: string): string[] {
  const bare = text.replace(STRING_OR_INDEX, "").replace(HALF, "");
  return `+${bare}`.replace(/[\s#()[\]]/g, "").match(/(?<=[+,])[\w.@$%]+(?=$|[-+,])/g) ?? [];
}

function isName(term: string): boolean {
  return /^[.@]?[a-z_]/i.test(term);
}

function lastPartOf(name: string): string {
  return /\w*$/.exec(name)![0];
}

function isAddress({ kind, usedAsAddress }: FileSymbol): boolean {
  return kind !== "constant" || usedAsAddress === true;
}

/** In `table+OFFSET`, the address is the one that is closer to the sum. */
function nearest(symbols: FileSymbol[], value: number): FileSymbol[] {
  const gapOf = ({ address }: FileSymbol): number => Math.abs(value - address);
  const close = symbols.filter(
    ({ address }) => address - REACH.below <= value && value <= address + REACH.above,
  );
  const least = Math.min(...close.map(gapOf));
  return close.filter((symbol) => gapOf(symbol) === least);
}

/** The address in `$80+COUNT` has no name. A byte after a name is an offset, as in `COLUBK+$40`. */
function isOutweighed({ address }: FileSymbol, terms: string[]): boolean {
  return terms.some(
    (term, i) => (literalValue(term) ?? 0) > Math.max(address, i === 0 ? 0 : REACH.above),
  );
}

/** The symbols that some terms may mean. */
type LookUp = (terms: Iterable<string>) => FileSymbol[];

/** Some assemblers ignore case, so another case will do for a name that nothing has in its own. */
function lookUpAmong(symbols: readonly FileSymbol[]): LookUp {
  const byName = new Map<string, FileSymbol[]>();
  for (const symbol of symbols) push(byName, lastPartOf(symbol.name).toLowerCase(), symbol);
  return (terms) =>
    [...terms].filter(isName).flatMap((term) => {
      const name = lastPartOf(term);
      const alike = byName.get(name.toLowerCase()) ?? [];
      const exact = alike.filter((symbol) => lastPartOf(symbol.name) === name);
      return exact.length > 0 ? exact : alike;
    });
}

/** Goes by the last part of each name and by its value, and so needs no rules of scope. */
export class AddressUses {
  private readonly accesses: { terms: string[]; value?: number }[] = [];
  private readonly equates: { symbol: FileSymbol; operand: string }[] = [];
  private readonly immediates = new Set<string>();
  private readonly doubtful = new Set<string>();

  /** `bytes` are the whole instruction's, where the listing shows them. */
  instruction(operand: string, bytes: readonly number[] = []): void {
    const terms = addendsIn(operand);
    if (!IMMEDIATE.test(operand)) this.accesses.push({ terms, value: addressIn(bytes) });
    else if (operand.search(HALF) >= 0) this.doubt(operand);
    else for (const term of terms) this.immediates.add(term);
  }

  /** A table of words may hold addresses, and so may a pair of tables of their halves. */
  data(operand: string, holds: Contents): void {
    const isWords = typeof holds === "object" && holds.size === 2;
    if (isWords || operand.search(HALF) >= 0) this.doubt(operand);
  }

  /** `operand` is what a constant was set to. */
  equate(symbol: FileSymbol, operand: string): void {
    this.equates.push({ symbol, operand });
  }

  /** The names in `text` may be of either kind, as a macro's arguments may. */
  doubt(text: string): void {
    for (const term of addendsIn(text)) this.doubtful.add(term);
  }

  mark(symbols: readonly FileSymbol[]): void {
    const lookUp = lookUpAmong(symbols);
    this.markAccessed(lookUp);
    this.spread(lookUp);
    const inDoubt = new Set(lookUp(this.doubtful));
    for (const symbol of symbols) {
      if (!isAddress(symbol) && !inDoubt.has(symbol)) symbol.usedAsAddress = false;
    }
  }

  private markAccessed(lookUp: LookUp): void {
    for (const { terms, value } of this.accesses) {
      const named = lookUp(terms).filter((symbol) => !isOutweighed(symbol, terms));
      const close = value === undefined ? [] : nearest(named, value);
      const isOnly = terms.filter(isName).length === 1 && (value === undefined || named.length < 2);
      const bases = close.length === 0 && isOnly ? named : close;
      for (const base of bases) if (!isAddress(base)) base.usedAsAddress = true;
      if (bases.length === 0 && named.length > 0) this.doubt(terms.join());
    }
  }

  /** `high = score + 1` is an address if `score` is, and `score` is if `points = score` is. */
  private spread(lookUp: LookUp): void {
    const links = this.equates.flatMap(({ symbol, operand }) => {
      const terms = operand.search(HALF) < 0 ? addendsIn(operand) : [];
      const others = lookUp(terms).filter((other) => other !== symbol);
      const isAlias = terms[0] === operand;
      return nearest(others, symbol.address).map((base) => ({ symbol, base, isAlias }));
    });
    for (const { symbol, base, isAlias } of links.toReversed()) {
      if (isAlias && isAddress(symbol) && !isAddress(base)) base.usedAsAddress = true;
    }
    const numbers = new Set(lookUp(this.immediates));
    // An equate may come before the one that it is made from.
    for (const { symbol, base } of [...links, ...links.toReversed()]) {
      if (!isAddress(base) || (numbers.has(symbol) && !isAddress(symbol))) continue;
      symbol.usedAsAddress = true;
      if (base.offset !== undefined) symbol.offset = base.offset + symbol.address - base.address;
    }
  }
}

/** A branch has only a distance in it. */
function addressIn([opcode, low, high = 0]: readonly number[]): number | undefined {
  if (low === undefined || OPCODES["65c02"][opcode].mode === "rel") return undefined;
  return low + high * 0x100;
}
