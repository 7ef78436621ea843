/** What a name means in one call: a variable of the source, a part of the machine, or an assembler's symbol. */

import { InputError } from "../../emulator/errors.ts";
import { quote } from "../format.ts";
import { type Scope, type Term, unknownName } from "../language/expression.ts";
import { type Expression, expressionSyntax } from "../language/syntax.ts";
import type { Meaning, Names } from "../names.ts";
import { ANY_BANK } from "../place.ts";
import type { SymbolInfo } from "../symbols/symbols.ts";
import { type Environment, operandOf } from "./evaluate.ts";
import { isLine, type Language, type Position, type Variable } from "./language.ts";
import {
  BYTE,
  computed,
  fieldOf,
  type Label,
  numberOf,
  type Operand,
  placeOf,
  plainBytes,
  WORD,
} from "./operand.ts";
import type { CharacterSet, ValueType } from "./types.ts";

/** The call whose variables are meant. */
export interface Frame {
  at: Position;
  /** As `Variable.storage` takes it. There is none if that function is not running. */
  depth?: number;
}

export interface Surroundings {
  names: Names;
  languages: readonly Language[];
  /** Where the name was written. */
  at: Position;
  /** In assembly, `x` is the register even if C has a global of that name. */
  inAssembly: boolean;
  /** It is for a watchpoint, whose `address`, `value` and `hits` nothing hides. */
  onAccess?: boolean;
  /** A symbol called `frame` hides the debugger's variable, as it does in an address. */
  prefersSymbols: boolean;
  /** Finding it may take a replay, so it is asked for only when a name needs it. */
  frame(): Frame;
}

const ACCESS = /^(?:address|value|hits)$/;
const FUNCTION: ValueType = { kind: "function", name: "function" };

function firstOf<T>(
  languages: readonly Language[],
  ask: (language: Language) => T | undefined,
): T | undefined {
  for (const language of languages) {
    const answer = ask(language);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

export function functionAt(languages: readonly Language[], at: Position): string | undefined {
  return firstOf(languages, (language) => language.functionAt(at));
}

export function variableOperand(
  { type, role, storage }: Variable,
  depth: number | undefined,
): Operand {
  const isOnStack = role === "parameter" || role === "local";
  if (depth !== undefined || !isOnStack)
    return { type, typed: true, storage: () => storage(depth ?? 0) };
  return {
    type,
    typed: true,
    storage: () => ({ in: "unknown", why: "its function is not running" }),
  };
}

export class FrameEnvironment implements Environment {
  readonly store: Names;
  readonly addresses: Scope;
  private knownFrame?: Frame;

  constructor(private readonly surroundings: Surroundings) {
    const { names } = surroundings;
    this.store = names;
    this.addresses = {
      isSpace: (name) => names.isSpace(name),
      isSymbol: (name) => names.isSymbol(name),
      isType: (name) =>
        this.findType(name) !== undefined && !(this.isLocal(name) && this.findVariable(name)),
      peek: (place) => names.peek(place),
      resolve: (name, inAddress) => this.addressOf(name, inAddress),
      locate: (expression) => this.locate(expression),
    };
  }

  get characters(): CharacterSet {
    const type = this.findType("char");
    return (type?.kind === "integer" && type.character) || "ascii";
  }

  get isC(): boolean {
    return this.findType("int") !== undefined;
  }

  operand(name: string): Operand {
    const variable = this.variable(name);
    if (variable) return variable;
    const meaning = this.meaning(name);
    const isSource = !this.surroundings.inAssembly && !this.isReserved(name);
    if (isSource && this.isLocal(name) && !isProgramsOwn(meaning)) {
      const hint = meaning?.kind === "register" ? `; @${name} is the register` : "";
      throw new InputError(`${quote(name)} is not in scope here${hint}`);
    }
    if (!meaning) throw unknownName(name);
    return { ...this.operandMeaning(meaning), doubt: this.rivalOf(name, meaning) };
  }

  /** A variable of the source, with any fields that follow its name. */
  variable(name: string): Operand | undefined {
    const { languages, names } = this.surroundings;
    if (languages.length === 0 || this.isReserved(name)) return undefined;
    const whole = this.findVariable(name) ?? this.findMacro(name);
    const [first, ...fields] = name.split(".");
    if (whole || fields.length === 0) return whole;
    const start = this.findVariable(first) ?? this.findMacro(first);
    try {
      return start && fields.reduce((of, field) => fieldOf(of, field, names), start);
    } catch (error) {
      // A variable called `p` does not hide the flag `p.c` unless it has such a field.
      if (error instanceof InputError && names.builtIn(name)) return undefined;
      throw error;
    }
  }

  type(name: string): ValueType {
    const type = this.findType(name);
    if (!type) throw unknownName(name);
    return type;
  }

  isAddress(name: string): boolean {
    return /^@?(?:address|pc)$/i.test(name) && !this.variable(name);
  }

  private get frame(): Frame {
    return (this.knownFrame ??= this.surroundings.frame());
  }

  /** Whether a name passes over the source's variables. */
  private isReserved(name: string): boolean {
    const { at, inAssembly, onAccess, names } = this.surroundings;
    if (onAccess && ACCESS.test(name)) return true;
    return inAssembly && (isLine(at) || names.builtIn(name) !== undefined);
  }

  private meaning(
    name: string,
    inAddress: boolean = this.surroundings.prefersSymbols,
  ): Meaning | undefined {
    const { names, at } = this.surroundings;
    return isLine(at) ? names.meaningIn(name, at) : names.meaning(name, inAddress, at);
  }

  private isLocal(name: string): boolean {
    return this.surroundings.languages.some((language) => language.isLocal(name.split(".")[0]));
  }

  private findVariable(name: string): Operand | undefined {
    const { languages, at, names } = this.surroundings;
    const find = (where: Position): Variable | undefined =>
      firstOf(languages, (language) => language.variable(name, where));
    if (!this.isLocal(name)) {
      const global = find(at);
      if (global) return variableOperand(global, 0);
      if (names.builtIn(name) || isProgramsOwn(this.meaning(name))) return undefined;
    }
    const variable = find(this.frame.at);
    return variable && variableOperand(variable, this.frame.depth);
  }

  /** Such as `VERA`, which C's header makes a struct at the chip's address. */
  private findMacro(name: string): Operand | undefined {
    const { languages, at, names } = this.surroundings;
    if (names.builtIn(name) || names.chipRegister(name)) return undefined;
    const text = firstOf(languages, (language) => language.macro?.(name, at));
    if (text === undefined) return undefined;
    const { store, addresses, characters, isC } = this;
    return operandOf(expressionSyntax(text, addresses), {
      ...{ store, addresses, characters, isC },
      operand: (inner) => {
        const variable = this.variable(inner);
        if (!variable) throw unknownName(inner);
        return variable;
      },
      type: (inner) => this.type(inner),
      isAddress: () => false,
    });
  }

  /** A register or one of the debugger's variables may have the name of something in the program. */
  private rivalOf(name: string, { kind }: Meaning): string | undefined {
    const isBuiltIn = kind === "register" || kind === "reading";
    if (!isBuiltIn || !this.store.isProgramsSymbol(name)) return undefined;
    return `the ${kind === "register" ? "register" : "debugger's"}; ::${name} is the program's`;
  }

  private findType(name: string): ValueType | undefined {
    const { languages, at, names } = this.surroundings;
    if (name === "" || names.builtIn(name)) return undefined;
    const find = (where: Position): ValueType | undefined =>
      firstOf(languages, (language) => language.type(name, where));
    return languages.length === 0 ? undefined : (find(at) ?? find(this.frame.at));
  }

  private operandMeaning(meaning: Meaning): Operand {
    switch (meaning.kind) {
      case "register": {
        const { name } = meaning;
        const { value } = this.store.termOf(meaning);
        if (name === "pc") return computed(value, false, WORD);
        return {
          type: BYTE,
          typed: false,
          value,
          storage: () => ({ in: "registers", names: [name] }),
        };
      }
      case "reading":
        return computed(meaning.value, false);
      case "chip": {
        const { register } = meaning;
        const label = { bank: ANY_BANK, content: { type: BYTE, typed: false }, register };
        return { ...computed(() => register.address, false), label };
      }
      case "symbol": {
        const { symbol } = meaning;
        const label = this.labelOf(symbol);
        return { ...computed(() => symbol.address, false), label, symbol };
      }
    }
  }

  private labelOf(symbol: SymbolInfo): Label | undefined {
    const { name, kind, bank, size, sized, type, usedAsAddress } = symbol;
    const register = this.store.chipRegister(name);
    const isRegister =
      register !== undefined &&
      (register.address === symbol.address || this.store.isRegister(symbol.address));
    if (isRegister) return { bank, content: { type: BYTE, typed: false }, register };
    if (kind === "constant" && !usedAsAddress) return undefined;
    // `_total` is how assembly knows C's `total`.
    const inC = name.startsWith("_") ? this.findVariable(`::${name.slice(1)}`) : undefined;
    const storage = inC?.storage();
    if (storage?.in === "memory" && storage.place.address === symbol.address)
      return { bank, content: inC };
    if (name.startsWith("_") && this.isC && functionAt(this.surroundings.languages, symbol))
      return { bank, content: { type: FUNCTION, typed: true } };
    if (type) return { bank, content: { type, typed: isSigned(type) } };
    return { bank, content: sized ? { type: plainBytes(size), typed: false } : undefined };
  }

  private addressOf(name: string, inAddress: boolean): Term | undefined {
    const { names } = this.surroundings;
    const meaning = this.meaning(name, inAddress);
    if (!names.builtIn(name) && !isProgramsOwn(meaning)) {
      const storage = this.variable(name)?.storage();
      if (storage?.in === "nothing") return { value: () => storage.value };
      if (storage || this.isLocal(name)) {
        throw new InputError(`${quote(name)} is a variable; &${name} is its address`);
      }
    }
    return meaning && names.termOf(meaning);
  }

  private locate(expression: Expression): Term {
    const operand = operandOf(expression, this);
    const isNumber = ["address", "size", "cast"].includes(expression.form);
    return { value: isNumber ? numberOf(operand, this.store) : () => placeOf(operand).address };
  }
}

function isProgramsOwn(meaning: Meaning | undefined): boolean {
  return meaning?.kind === "symbol" && !meaning.symbol.system;
}

function isSigned(type: ValueType): boolean {
  return type.kind === "array" ? isSigned(type.element) : type.kind === "integer" && type.signed;
}
