/** Which of an assembler's symbols are variables. */

import { isOwnCode } from "../own-code.ts";
import type { SymbolInfo, Symbols } from "../symbols/symbols.ts";
import type { Target } from "../targets/target.ts";
import type { Language } from "./language.ts";

export function isData(symbol: SymbolInfo, symbols: Symbols): boolean {
  if (symbol.kind === "constant" ? !symbol.usedAsAddress : !symbol.sized) return false;
  return (symbols.kindAt(symbol) ?? "data") === "data";
}

/** Whether it is data of the program's own, and lies in RAM. */
export function isVariable(symbol: SymbolInfo, symbols: Symbols, target: Target): boolean {
  const { address, bank, system } = symbol;
  const isInRam =
    address >= 0 &&
    address <= 0xffff &&
    !target.isRegister(address) &&
    target.physical({ address, bank: Math.max(bank, 0) })?.space !== "rom";
  return !system && isInRam && isData(symbol, symbols);
}

/** Those, by address. */
export function dataSymbols(symbols: Symbols, target: Target): SymbolInfo[] {
  return symbols.all
    .filter((symbol) => isVariable(symbol, symbols, target))
    .filter((symbol) => symbols.lookUp(symbol.name)?.symbols.length === 1)
    .sort((one, other) => one.address - other.address);
}

/** A source language's globals, and then the data of the assembly that the user wrote. */
export function globalNames(
  languages: readonly Language[],
  symbols: Symbols,
  target: Target,
): string[] {
  // Only C keeps its output apart from such assembly.
  const hasC = symbols.loaded.some(({ c }) => c);
  const isBesideC = (symbol: SymbolInfo): boolean =>
    hasC && symbol.kind === "label" && !symbol.name.startsWith("_") && isOwnCode(symbols, symbol);
  const data = dataSymbols(symbols, target).filter(
    (symbol) => languages.length === 0 || isBesideC(symbol),
  );
  const declared = languages.flatMap((language) => language.globals());
  return [...new Set([...declared, ...data].map(({ name }) => name))];
}
