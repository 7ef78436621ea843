/** Prog8 and batari Basic, whose variables all have fixed addresses and so are the assembler's symbols. */

import type { RegisterName } from "../../emulator/events.ts";
import { hexBytes } from "../format.ts";
import { MODES, OPCODES } from "../language/instruction-set.ts";
import type { Names } from "../names.ts";
import { type CodeAddress, cpuPlace } from "../place.ts";
import { depthSeenFrom } from "../symbols/scoped-name.ts";
import type { SymbolInfo, Symbols } from "../symbols/symbols.ts";
import type { Target } from "../targets/target.ts";
import { dataSymbols, isData } from "./data-symbols.ts";
import { isLine, type Language, type Position, type Storage, type Variable } from "./language.ts";
import { bytesIn, NUMBER, numberIn, plainBytes } from "./operand.ts";
import type { ValueType } from "./types.ts";

const UNDECLARED: ValueType = { kind: "unknown", name: "?", why: "no declaration was found" };
/** batari Basic's has six decimal digits, two to a byte, with the highest first. */
const SCORE = { name: "score", size: 3 };
const STORED_REGISTERS: Record<string, RegisterName | undefined> = { sta: "a", stx: "x", sty: "y" };

/** Only Prog8 has these, and it names them `block.subroutine.name`. */
function isInSubroutine({ name }: SymbolInfo): boolean {
  return name.split(".").length > 2;
}

function shortNameOf({ name }: SymbolInfo): string {
  return name.slice(name.lastIndexOf(".") + 1);
}

export class CompiledLanguage implements Language {
  /** Those that the program's source names, and not all that its libraries have. */
  private readonly data: SymbolInfo[];
  private readonly localNames: ReadonlySet<string>;

  constructor(
    private readonly target: Target,
    private readonly names: Names,
    private readonly symbols: Symbols,
  ) {
    const sources = symbols.files.filter((file) => this.covers(file));
    const lines = sources.flatMap((file) => symbols.source(file) ?? []);
    const words = new Set(lines.flatMap((line) => line.match(/\w+/g) ?? []));
    this.data = dataSymbols(symbols, target).filter(
      ({ name }) => words.size === 0 || name.split(".").every((part) => words.has(part)),
    );
    this.localNames = new Set(this.data.filter(isInSubroutine).map(shortNameOf));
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
    // Some other subroutine's `x` or `frame` does not hide the debugger's own.
    const isOutOfSight = !isLine(at) && depthSeenFrom(symbol.name, this.functionAt(at) ?? "") < 0;
    if (isOutOfSight && this.names.builtIn(name)) return undefined;
    if (isData(symbol, symbols))
      return target.isRegister(symbol.address) ? undefined : this.variableOf(symbol);
    if (symbol.kind !== "constant" || symbol.usedAsAddress !== false) return undefined;
    const storage = (): Storage => ({ in: "nothing", value: symbol.address });
    return { name, role: "constant", type: NUMBER, storage };
  }

  isLocal(name: string): boolean {
    return this.localNames.has(name);
  }

  locals(code: CodeAddress): Variable[] {
    const routine = this.functionAt(code);
    return this.data
      .filter((symbol) => isInSubroutine(symbol))
      .filter((symbol) => symbol.name === `${routine}.${shortNameOf(symbol)}`)
      .map((symbol) => ({ ...this.variableOf(symbol), name: shortNameOf(symbol) }));
  }

  globals(): Variable[] {
    return this.data.filter((symbol) => !isInSubroutine(symbol)).map((s) => this.variableOf(s));
  }

  type(): undefined {
    return undefined;
  }

  private variableOf(symbol: SymbolInfo): Variable {
    const { name, address, bank, size, sized } = symbol;
    const inMemory: Storage = { in: "memory", place: cpuPlace(address, bank) };
    if (name === SCORE.name && size === SCORE.size) {
      return { name, role: "static", type: NUMBER, storage: () => this.decimalIn(inMemory, size) };
    }
    const type = symbol.type ?? (sized ? plainBytes(size) : UNDECLARED);
    const storage = (): Storage => (isInSubroutine(symbol) && this.onItsWay(symbol)) || inMemory;
    return { name, role: "static", type, storage };
  }

  private decimalIn(storage: Storage, size: number): Storage {
    const bytes = hexBytes(bytesIn(storage, size, this.names));
    if (/^[\d ]+$/.test(bytes)) return { in: "nothing", value: Number(bytes.replaceAll(" ", "")) };
    return { in: "unknown", why: `its bytes, ${bytes}, are not decimal digits` };
  }

  /** A subroutine opens by storing the arguments that came in registers. Till then, they are there. */
  private onItsWay({ address, size }: SymbolInfo): Storage | undefined {
    const { here } = this.names;
    const stores = this.storesAt(this.symbols.routineAt(here));
    const own = Array.from({ length: size }, (_, i) => stores.find(({ to }) => to === address + i));
    if (!own.every((store) => store !== undefined)) return undefined;
    const isToCome = own.some(({ from }) => from >= here.address);
    return isToCome ? { in: "registers", names: own.map(({ register }) => register) } : undefined;
  }

  /** The run of instructions at `start` that each store a register at a fixed address. */
  private storesAt(
    start: CodeAddress | undefined,
  ): { from: number; register: RegisterName; to: number }[] {
    if (!start) return [];
    const { address, bank } = start;
    const { mnemonic, mode } = OPCODES["65c02"][this.names.peek(cpuPlace(address, bank))];
    const register = STORED_REGISTERS[mnemonic];
    if (!register || (mode !== "zp" && mode !== "abs")) return [];
    const { length } = MODES[mode];
    const to = numberIn(
      { in: "memory", place: cpuPlace(address + 1, bank) },
      length - 1,
      this.names,
    );
    return [{ from: address, register, to }, ...this.storesAt({ address: address + length, bank })];
  }
}
