/** The operand for a name that is no variable of a source language: a register, a chip's register or a symbol. */

import type { Meaning, Names } from "../names.ts";
import { ANY_BANK } from "../place.ts";
import type { SymbolInfo } from "../symbols/symbols.ts";
import { BYTE, computed, type Label, ONE_BYTE, type Operand, plainBytes, WORD } from "./operand.ts";
import type { ValueType } from "./types.ts";

/** What a source language has put at a symbol, if anything. */
type Declared = (symbol: SymbolInfo) => Label["content"];

export function operandOfMeaning(meaning: Meaning, names: Names, declared: Declared): Operand {
  const { value } = names.termOf(meaning);
  const number = computed(value, false);
  switch (meaning.kind) {
    case "register": {
      const { name } = meaning;
      if (name === "pc") return { ...number, type: WORD };
      return { ...number, type: BYTE, storage: () => ({ in: "registers", names: [name] }) };
    }
    case "reading":
      return number;
    case "chip":
      return {
        ...number,
        label: { bank: ANY_BANK, content: ONE_BYTE, register: meaning.register },
      };
    case "symbol": {
      const { symbol } = meaning;
      return { ...number, label: labelOf(symbol, names, declared), symbol };
    }
  }
}

/** A register or one of the debugger's variables may have the name of something in the program. */
export function rivalOf(name: string, { kind }: Meaning, names: Names): string | undefined {
  const isBuiltIn = kind === "register" || kind === "reading";
  if (!isBuiltIn || !names.isProgramsSymbol(name)) return undefined;
  return `the ${kind === "register" ? "register" : "debugger's"}; ::${name} is the program's`;
}

/** A constant that is only a number has none. */
function labelOf(symbol: SymbolInfo, names: Names, declared: Declared): Label | undefined {
  const { name, kind, address, bank, size, sized, type, usedAsAddress } = symbol;
  const register = names.chipRegister(name);
  if (register && (register.address === address || names.isRegister(address)))
    return { bank, content: ONE_BYTE, register };
  if (kind === "constant" && !usedAsAddress) return undefined;
  const content = declared(symbol);
  if (content) return { bank, content };
  if (type) return { bank, content: { type, typed: isSigned(type) } };
  return { bank, content: sized ? { type: plainBytes(size), typed: false } : undefined };
}

function isSigned(type: ValueType): boolean {
  return type.kind === "array" ? isSigned(type.element) : type.kind === "integer" && type.signed;
}
