/**
 * C's constant expressions, in cc65's arithmetic. Lezer's grammar is no use for these: it reads
 * `sizeof a / sizeof a[0]` as one `sizeof`, and `(int) a + b` as a cast of the sum.
 */

import { sizeOf, type IntegerType, type ValueType } from "../../values/types.ts";
import type { Compiler } from "../unit.ts";
import { codesOf, translate } from "./characters.ts";
import { isName } from "./keywords.ts";
import { WHICH_COMPILER, wrap } from "./layout.ts";
import {
  closing,
  doubtIn,
  isString,
  notUnderstood,
  Unknowable,
  type CompiledToken,
} from "./tokens.ts";
import { arrayOf, decayed, INT, integer, pointerTo, whyUnsized } from "./types.ts";

export interface Operand {
  type: ValueType;
  /** A variable has none, but `sizeof` can still take it. */
  value?: number;
  /** Where it is, which is known for what a constant pointer leads to. */
  address?: number;
  doubt?: string;
}

/** What an expression's names mean. */
export interface Names {
  compiler?: Compiler;
  operand(name: string): Operand;
  startsType(token: CompiledToken): boolean;
  type(tokens: CompiledToken[]): ValueType;
}

export interface Constant {
  value: number;
  type: IntegerType;
}

/** Throws `Unknowable` unless the tokens surely make one whole number. */
export function evaluate(tokens: CompiledToken[], names: Names): Constant {
  const doubt = doubtIn(tokens);
  if (doubt) throw new Unknowable(doubt);
  const under = (compiler: Compiler): Operand =>
    new Evaluator(tokens, compiler, INT, names).whole();
  const { type, value } = under(names.compiler ?? "2.19");
  if (type.kind !== "integer" || value === undefined)
    throw new Unknowable(notUnderstood(tokens[0]));
  if (!names.compiler && under("later").value !== value) throw new Unknowable(WHICH_COMPILER);
  return { type, value };
}

/** For `#if`. A doubt in an operand that cannot change the result is dropped. */
export function evaluateCondition(tokens: CompiledToken[]): Operand {
  const doubt = doubtIn(tokens.filter(({ text }) => !/^\d/.test(text)));
  const result = new Evaluator(tokens, "later", integer(4, true)).whole();
  if (result.value === undefined) throw new Unknowable(result.doubt ?? notUnderstood(tokens[0]));
  return { ...result, doubt: result.doubt ?? doubt };
}

/** The bytes in adjacent string literals, with the zero at the end. */
export function stringLength(literals: CompiledToken[]): number {
  return literals.reduce((length, { text }) => {
    const codes = codesOf(text);
    if (!codes) throw new Unknowable("its length depends on how the file's text is encoded");
    return length + codes.length;
  }, 1);
}

const LEVELS = ["||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"];
const PRECEDENCE = new Map(
  LEVELS.flatMap((level, rank) => level.split(" ").map((text) => [text, rank])),
);

const OPERATIONS: Record<string, (a: bigint, b: bigint) => bigint | boolean | undefined> = {
  "||": (a, b) => a !== 0n || b !== 0n,
  "&&": (a, b) => a !== 0n && b !== 0n,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "&": (a, b) => a & b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => (b ? a / b : undefined),
  "%": (a, b) => (b ? a % b : undefined),
};

/** For these, it makes no difference whether the operands are cut to size before or the result after. */
const MODULAR = ["+", "-", "*", "&", "|", "^", "<<"];

class Evaluator {
  private at = 0;

  constructor(
    private readonly tokens: CompiledToken[],
    private readonly compiler: Compiler,
    /** The narrowest type in which sums are done. */
    private readonly int: IntegerType,
    private readonly names?: Names,
  ) {}

  whole(): Operand {
    const result = this.conditional();
    return this.at < this.tokens.length ? this.fail() : result;
  }

  private fail(): never {
    const [first] = this.tokens;
    throw new Unknowable(
      doubtIn(this.tokens) ?? (first ? notUnderstood(first) : "a value is missing"),
    );
  }

  private take(text: string): boolean {
    const found = this.tokens[this.at]?.text === text;
    if (found) this.at++;
    return found;
  }

  private before(end: string): Operand {
    const operand = this.conditional();
    return this.take(end) ? operand : this.fail();
  }

  private conditional(): Operand {
    const test = this.binary(0);
    if (!this.take("?")) return test;
    const [yes, no] = [this.before(":"), this.conditional()];
    const { value, doubt } = test.value ? yes : no;
    const type = this.common(yes, no);
    return this.result(type, test.value === undefined ? undefined : value, test.doubt ?? doubt);
  }

  private binary(lowest: number): Operand {
    let left = this.unary();
    for (;;) {
      const operator = this.tokens[this.at]?.text;
      const rank = PRECEDENCE.get(operator) ?? -1;
      if (rank < lowest) return left;
      this.at++;
      left = this.combine(operator, left, this.binary(rank + 1));
    }
  }

  private combine(operator: string, left: Operand, right: Operand): Operand {
    const logical = operator === "&&" || operator === "||";
    const decisive = ({ value, doubt }: Operand): boolean =>
      value !== undefined && !doubt && (value !== 0) === (operator === "||");
    if (logical && [left, right].some(decisive))
      return { type: this.int, value: Number(operator === "||") };

    const shift = operator === "<<" || operator === ">>";
    const type = this.common(left, shift ? left : right);
    const doubt = left.doubt ?? right.doubt;
    if (left.value === undefined || right.value === undefined) return this.fail();
    if (shift && (right.value < 0 || right.value >= type.size * 8)) return { type, doubt };
    // Where a negative operand meets an unsigned one, cc65 does not always convert as C says to.
    const negative = left.value < 0 || right.value < 0;
    const unsigned = [left, right].some(({ type }) => type.kind === "integer" && !type.signed);
    if (negative && unsigned && !MODULAR.includes(operator)) return { type, doubt };
    const value = OPERATIONS[operator](BigInt(left.value), BigInt(right.value));
    return typeof value === "boolean"
      ? this.result(this.int, Number(value), doubt)
      : this.result(type, value, doubt);
  }

  /** 2.19 works in its host's `long`, and does not cut a result down to its type. */
  private result(type: IntegerType, exact: number | bigint | undefined, doubt?: string): Operand {
    if (exact === undefined) return { type, doubt };
    if (this.compiler === "later") return { type, value: wrap(exact, type), doubt };
    return {
      type,
      value: exact >= -(2 ** 31) && exact < 2 ** 32 ? Number(exact) : undefined,
      doubt,
    };
  }

  /** The type in which two operands meet. */
  private common(...operands: Operand[]): IntegerType {
    const types = operands.map(({ type }) => (type.kind === "integer" ? type : this.fail()));
    const size = Math.max(this.int.size, ...types.map((type) => type.size));
    const counts = (type: IntegerType): boolean => this.compiler === "2.19" || type.size === size;
    return integer(size, !types.some((type) => !type.signed && counts(type)));
  }

  private unary(): Operand {
    const { text, doubt } = this.tokens[this.at] ?? this.fail();
    const constant = (value: number): Operand => ({ type: this.int, value, doubt });
    if (this.take("+") || this.take("-")) return this.combine(text, constant(0), this.unary());
    if (this.take("~")) return this.combine("^", constant(-1), this.unary());
    if (this.take("!")) {
      const operand = this.unary();
      const result = this.combine("==", constant(0), operand);
      return this.compiler === "2.19" ? { ...result, type: operand.type } : result;
    }
    if (this.take("*")) return this.target(this.unary());
    if (this.take("&")) {
      const { type, address } = this.unary();
      return { type: pointerTo(type), value: address };
    }
    if (this.take("sizeof")) {
      const type = this.bracketedType() ?? this.unary().type;
      const value = sizeOf(type);
      if (value === undefined) throw new Unknowable(whyUnsized(type));
      return { type: integer(2, false), value };
    }
    const type = this.bracketedType();
    if (!type) return this.postfix(this.primary());
    const { value, type: from } = this.unary();
    if (type.kind === "unknown") throw new Unknowable(type.why);
    if (type.kind !== "integer" || value === undefined) return { type, value };
    const cut = wrap(value, type);
    // Whether 2.19 cuts a value down for a type that is no narrower depends on how it was reached.
    const sure =
      this.compiler === "later" ||
      type.size < (sizeOf(from) ?? 0) ||
      (from.kind === "integer" && from.size === type.size && from.signed !== type.signed);
    return { type, value: sure || cut === value ? cut : undefined };
  }

  private bracketedType(): ValueType | undefined {
    const { tokens, at, names } = this;
    if (tokens[at]?.text !== "(" || !tokens[at + 1] || !names?.startsType(tokens[at + 1]))
      return undefined;
    this.at = closing(tokens, at) + 1;
    return names.type(tokens.slice(at + 1, this.at - 1));
  }

  private postfix(operand: Operand): Operand {
    if (this.take("->")) return this.postfix(this.field(this.target(operand)));
    if (this.take(".")) return this.postfix(this.field(operand));
    if (!this.take("[")) return operand;
    this.before("]");
    return this.postfix({ type: this.target(operand).type });
  }

  private target({ type, value }: Operand): Operand {
    const pointer = decayed(type);
    if (pointer.kind !== "pointer") throw new Unknowable(whyUnsized(type));
    return { type: pointer.to, address: value };
  }

  private field({ type, address }: Operand): Operand {
    if (type.kind !== "record") throw new Unknowable(whyUnsized(type));
    const name = this.tokens[this.at++]?.text;
    const field = type.fields.find((each) => each.name === name) ?? this.fail();
    return {
      type: field.type,
      address: address === undefined ? undefined : address + field.offset,
    };
  }

  private primary(): Operand {
    if (this.take("(")) return this.before(")");
    const start = this.at++;
    const { text, doubt, characters } = this.tokens[start];
    if (isName(text) && this.names) return this.names.operand(text);
    if (isString(text)) {
      while (isString(this.tokens[this.at]?.text)) this.at++;
      return { type: arrayOf(integer(1, false), stringLength(this.tokens.slice(start, this.at))) };
    }
    if (!text.startsWith("'")) return { ...this.number(text), doubt };
    const codes = codesOf(text);
    const byte = codes?.length === 1 ? translate(codes[0], characters) : undefined;
    if (byte === undefined) return this.fail();
    return { type: this.int, value: wrap(byte, integer(1, characters.signed)), doubt };
  }

  private number(text: string): Constant {
    const [, digits, suffix] =
      /^(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)([ul]*)$/i.exec(text) ?? this.fail();
    const value = /^0\d/.test(digits) ? parseInt(digits, 8) : Number(digits);
    const unsigned = /u/i.test(suffix);
    const candidates = [
      ...(/l/i.test(suffix) || this.int.size > 2 ? [] : [INT]),
      ...(/l/i.test(suffix) || this.int.size > 2 || !(unsigned || digits[0] === "0")
        ? []
        : [integer(2, false)]),
      integer(4, true),
      integer(4, false),
    ];
    const fits = (type: IntegerType): boolean =>
      !(unsigned && type.signed) && wrap(value, type) === value;
    return { type: (value < 2 ** 32 && candidates.find(fits)) || this.fail(), value };
  }
}
