/** Tells the constants that are addresses from those that are numbers, by how code uses them. */

import type { IntegerType } from "../../../values/types.ts";
import { push } from "../../multimap.ts";
import type { FileSymbol } from "../../symbol-file.ts";

/** How far an operand such as `table-1` or `buffer+40` may be from the address that it names. */
const REACH = { below: 8, above: 0xff };

function namesIn(text: string): string[] {
  const words = text.replace(/"[^"]*"|'[^']*'|,\s*[xy]\b/gi, " ").match(/[$%]?\w+/g) ?? [];
  return words.filter((word) => /^[a-z_]/i.test(word)).map((word) => word.toLowerCase());
}

/** Goes by the last part of each name and by its value, and so needs no rules of scope. */
export class AddressUses {
  private readonly operands: { names: string[]; value?: number }[] = [];
  private readonly doubtful = new Set<string>();

  /** `bytes` are the whole instruction's, where the listing shows them. */
  instruction(operand: string, bytes: readonly number[] = []): void {
    if (/^#\s*[<>]/.test(operand)) this.doubt(operand);
    if (operand.startsWith("#")) return;
    const value = bytes.length > 1 ? bytes[1] + (bytes.at(2) ?? 0) * 0x100 : undefined;
    this.operands.push({ names: namesIn(operand), value });
  }

  /** A table of words may hold addresses, and so may a pair of tables of their halves. */
  data(operand: string, holds: string | IntegerType): void {
    if (/[<>]/.test(operand) || (typeof holds === "object" && holds.size === 2))
      this.doubt(operand);
  }

  /** The names in `text` may be of either kind, as a macro's arguments may. */
  doubt(text: string): void {
    for (const name of namesIn(text)) this.doubtful.add(name);
  }

  mark(symbols: readonly FileSymbol[]): void {
    const byName = new Map<string, FileSymbol[]>();
    for (const symbol of symbols) push(byName, namesIn(symbol.name).at(-1) ?? "", symbol);
    const used = new Set<FileSymbol>();
    for (const { names, value } of this.operands) {
      const named = names.flatMap((name) => byName.get(name) ?? []);
      const bases = value === undefined ? named : nearest(named, value);
      const isSure = value === undefined ? names.length === 1 : bases.length > 0;
      if (isSure) for (const base of bases) used.add(base);
      else for (const name of names) this.doubtful.add(name);
    }
    for (const [name, namesakes] of byName) {
      for (const symbol of namesakes.filter(({ kind }) => kind === "constant")) {
        if (used.has(symbol)) symbol.usedAsAddress = true;
        else if (!this.doubtful.has(name)) symbol.usedAsAddress ??= false;
      }
    }
  }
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
