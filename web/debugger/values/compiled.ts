/** Prog8 and batari Basic, whose variables all have fixed addresses and so are the assembler's symbols. */

import { type CodeAddress, cpuPlace } from "../place.ts";
import { depthSeenFrom } from "../symbols/scoped-name.ts";
import type { SymbolInfo, Symbols } from "../symbols/symbols.ts";
import type { Target } from "../targets/target.ts";
import { dataSymbols, isData } from "./data-symbols.ts";
import { isLine, type Language, type Position, type Storage, type Variable } from "./language.ts";
import { NUMBER, plainBytes } from "./operand.ts";

export class CompiledLanguage implements Language {
  private readonly data: SymbolInfo[];

  constructor(
    private readonly symbols: Symbols,
    private readonly target: Target,
  ) {
    this.data = dataSymbols(symbols, target);
  }

  covers(file: string): boolean {
    return this.symbols.codeIn(file).some(({ kind }) => kind === "compiled");
  }

  functionAt(at: Position): string | undefined {
    if (!at || isLine(at) || this.symbols.kindAt(at) !== "compiled") return undefined;
    return this.symbols.routineAt(at)?.name;
  }

  variable(name: string, at: Position): Variable | undefined {
    const { symbols, target } = this;
    const bare = name.replace(/^::/, "");
    const found = isLine(at) ? symbols.lookUpIn(bare, at) : symbols.lookUp(bare, at);
    const [symbol, rival] = found?.exactCase ? found.symbols : [];
    if (!symbol || rival || symbol.system) return undefined;
    if (isData(symbol, symbols))
      return target.isRegister(symbol.address) ? undefined : variableOf(symbol);
    if (symbol.kind !== "constant" || symbol.usedAsAddress !== false) return undefined;
    const storage = (): Storage => ({ in: "nothing", value: symbol.address });
    return { name, role: "constant", type: NUMBER, storage };
  }

  isLocal(): boolean {
    return false;
  }

  locals(code: CodeAddress): Variable[] {
    const routine = this.functionAt(code) ?? "";
    const own = depthSeenFrom(`${routine}.name`, routine);
    return this.data
      .filter(({ name }) => own > 0 && depthSeenFrom(name, routine) === own)
      .map(variableOf);
  }

  globals(): Variable[] {
    return this.data.map(variableOf);
  }

  type(): undefined {
    return undefined;
  }
}

function variableOf({ name, address, bank, size, type }: SymbolInfo): Variable {
  const storage = (): Storage => ({ in: "memory", place: cpuPlace(address, bank) });
  return { name, role: "static", type: type ?? plainBytes(size), storage };
}
