/** What a name means in one call: a variable of the source, a part of the machine, or an assembler's symbol. */

import { InputError } from "../../emulator/errors.ts";
import { orComplaint } from "../complaint.ts";
import { quote } from "../format.ts";
import { type Scope, type Term, unknownName } from "../language/expression.ts";
import { type Expression, expressionSyntax } from "../language/syntax.ts";
import type { Meaning, Names } from "../names.ts";
import type { SymbolInfo } from "../symbols/symbols.ts";
import { type Environment, operandOf } from "./evaluate.ts";
import { isLine, type Language, type Position, type Variable } from "./language.ts";
import { operandOfMeaning, rivalOf } from "./meanings.ts";
import { fieldOf, type Label, numberOf, type Operand, placeOf } from "./operand.ts";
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
  standsForValue(symbol: SymbolInfo): boolean;
  /** Finding it may take a replay, so it is asked for only when a name needs it. */
  frame(): Frame;
}

const ACCESS = /^(?:address|value|hits)$/;
const FUNCTION: Label["content"] = { type: { kind: "function", name: "function" }, typed: true };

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
    const variable = this.variableInScope(name);
    if (variable) return variable;
    const meaning = this.meaning(name);
    if (!meaning) throw unknownName(name);
    const operand = operandOfMeaning(meaning, this.store, (symbol) => this.declaredAt(symbol));
    return { ...operand, doubt: rivalOf(name, meaning, this.store) };
  }

  /** As `variable`, but refuses another function's local, which a register's name must not stand in for. */
  variableInScope(name: string): Operand | undefined {
    const { at, inAssembly } = this.surroundings;
    const variable = this.variable(name);
    if (variable || inAssembly || this.isReserved(name) || !this.isLocal(name)) return variable;
    const meaning = this.meaning(name);
    const isFlag = name.includes(".") && meaning?.kind === "reading";
    if (isFlag || isProgramsOwn(meaning)) return undefined;
    const why = at ? "is not in scope here" : "is a local, which needs a stop in its function";
    const hint = meaning?.kind === "register" ? `; @${name} is the register` : "";
    throw new InputError(`${quote(name)} ${why}${hint}`);
  }

  /** A variable of the source, with any fields that follow its name. */
  private variable(name: string): Operand | undefined {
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

  standsForValue(symbol: SymbolInfo): boolean {
    return this.surroundings.standsForValue(symbol);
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
    const { names, at, inAssembly } = this.surroundings;
    if (!isLine(at)) return names.meaning(name, inAddress, at);
    // A line of C knows no register, and `start` there is not the assembler's but `_start`.
    if (inAssembly || !this.isC || names.chipRegister(name)) return names.meaningIn(name, at);
    return names.meaningIn(`_${name}`, at);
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
      // That the firmware has several labels of this name is no reason to look no further.
      const meaning = orComplaint(() => this.meaning(name));
      if (names.builtIn(name) || (typeof meaning === "object" && isProgramsOwn(meaning)))
        return undefined;
    }
    const variable = find(this.frame.at);
    return variable && variableOperand(variable, this.frame.depth);
  }

  /** Such as `VERA`, which C's header makes a struct at the chip's address. */
  private findMacro(name: string): Operand | undefined {
    const { languages, at, names } = this.surroundings;
    if (names.chipRegister(name)) return undefined;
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

  private findType(name: string): ValueType | undefined {
    const { languages, at, names } = this.surroundings;
    if (name === "" || languages.length === 0) return undefined;
    const find = (where: Position): ValueType | undefined =>
      firstOf(languages, (language) => language.type(name, where));
    // `(a)` is no reason to look for the call.
    return find(at) ?? (names.builtIn(name) ? undefined : find(this.frame.at));
  }

  /** `_total` is how assembly knows C's `total`. */
  private declaredAt(symbol: SymbolInfo): Label["content"] {
    const { name, address } = symbol;
    if (!name.startsWith("_") || !this.isC) return undefined;
    const variable = this.findVariable(`::${name.slice(1)}`);
    const storage = variable?.storage();
    if (storage?.in === "memory" && storage.place.address === address) return variable;
    return functionAt(this.surroundings.languages, symbol) === undefined ? undefined : FUNCTION;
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
