/**
 * Expressions such as `a == $10 && [score] > 5`, with C's operators. They are parsed into closures
 * once, so that a breakpoint's condition is quick to test.
 */

import { InputError } from "../../emulator/errors.ts";
import { quote } from "../format.ts";
import { ANY_BANK, type Place } from "../place.ts";
import { type Token, tokenise } from "./tokens.ts";

/** An expression. One that starts from a symbol keeps the symbol's bank, and perhaps its size. */
export interface Term {
  value(): number;
  bank?: number;
  size?: number;
}

/** What the names and brackets of an expression mean. */
export interface Scope {
  /** `inAddress` says that the name is part of an address, as in `[name]`. */
  resolve(name: string, inAddress: boolean): Term | undefined;
  isSpace(name: string): boolean;
  peek(place: Place): number;
}

export interface PlaceTerm {
  place(): Place;
  size?: number;
}

type Operation = (left: number, right: number) => number;

function divisor(value: number): number {
  if (value === 0) throw new InputError("that divides by zero");
  return value;
}

/** From the loosest to the tightest. As in Python, `a & 1 == 0` means what it seems to. */
const LEVELS: readonly Record<string, Operation>[] = [
  { "||": (l, r) => Number(l !== 0 || r !== 0) },
  { "&&": (l, r) => Number(l !== 0 && r !== 0) },
  {
    "==": (l, r) => Number(l === r),
    "!=": (l, r) => Number(l !== r),
    "<": (l, r) => Number(l < r),
    "<=": (l, r) => Number(l <= r),
    ">": (l, r) => Number(l > r),
    ">=": (l, r) => Number(l >= r),
  },
  { "|": (l, r) => l | r },
  { "^": (l, r) => l ^ r },
  { "&": (l, r) => l & r },
  { "<<": (l, r) => l << r, ">>": (l, r) => l >> r },
  { "+": (l, r) => l + r, "-": (l, r) => l - r },
  {
    "*": (l, r) => l * r + 0,
    "/": (l, r) => Math.trunc(l / divisor(r)) + 0,
    "%": (l, r) => (l % divisor(r)) + 0,
  },
];

const UNARY: Record<string, (value: number) => number> = {
  "-": (value) => 0 - value,
  "~": (value) => ~value,
  "!": (value) => Number(value === 0),
  "<": (value) => value & 0xff,
  ">": (value) => (value >> 8) & 0xff,
};

function combine(operator: string, operation: Operation, left: Term, right: Term): Term {
  if (operator === "&&") return { value: () => Number(left.value() !== 0 && right.value() !== 0) };
  if (operator === "||") return { value: () => Number(left.value() !== 0 || right.value() !== 0) };
  const bank = operator === "+" || operator === "-" ? left.bank : undefined;
  return { value: () => operation(left.value(), right.value()), bank };
}

class Parser {
  private readonly tokens: Token[];
  private index = 0;

  constructor(
    text: string,
    private readonly scope: Scope,
    private inAddress: boolean,
  ) {
    this.tokens = tokenise(text);
  }

  expression(level: number = 0): Term {
    if (level === LEVELS.length) return this.unary();
    let left = this.expression(level + 1);
    for (;;) {
      const operator = this.takeOperator(LEVELS[level]);
      if (!operator) return left;
      left = combine(operator, LEVELS[level][operator], left, this.expression(level + 1));
    }
  }

  /** `ADDRESS`, `BANK:ADDRESS` or `SPACE:ADDRESS`. */
  place(): PlaceTerm {
    const { text } = this.next;
    if (this.scope.isSpace(text) && this.tokens[this.index + 1].text === ":") {
      this.index += 2;
      const { value } = this.expression();
      return { place: () => ({ space: text, address: value(), bank: ANY_BANK }) };
    }
    const first = this.expression();
    const address = this.take(":") ? this.expression() : first;
    const bank = address === first ? (): number => first.bank ?? ANY_BANK : first.value;
    const place = (): Place => ({ space: "cpu", address: address.value(), bank: bank() });
    return { place, size: address.size };
  }

  take(operator: string): boolean {
    const found = this.next.type === "operator" && this.next.text === operator;
    if (found) this.index++;
    return found;
  }

  /** Returns what was parsed, provided that nothing is left over. */
  whole<T>(parsed: T): T {
    return this.next.type === "end" ? parsed : this.fail("an operator");
  }

  private get next(): Token {
    return this.tokens[this.index];
  }

  private takeOperator(table: object): string | undefined {
    const { text } = this.next;
    return Object.hasOwn(table, text) && this.take(text) ? text : undefined;
  }

  private unary(): Term {
    const operator = this.takeOperator(UNARY);
    if (!operator) return this.primary();
    const operand = this.unary();
    return { value: () => UNARY[operator](operand.value()) };
  }

  private primary(): Term {
    if (this.take("(")) return this.closedBy(")", this.expression());
    if (this.take("[")) return this.closedBy("]", this.memory(1));
    if (this.take("{")) return this.closedBy("}", this.memory(2));
    const token = this.next;
    if (token.type === "end" || (token.type === "operator" && token.text !== "*")) {
      return this.fail("a value");
    }
    this.index++;
    if (token.type === "number") return { value: () => token.value };
    const term = this.scope.resolve(token.text, this.inAddress);
    if (!term) throw new InputError(`nothing is called ${quote(token.text)}`);
    return term;
  }

  private memory(bytes: 1 | 2): Term {
    const { scope, inAddress } = this;
    this.inAddress = true;
    const { place } = this.place();
    this.inAddress = inAddress;
    if (bytes === 1) return { value: () => scope.peek(place()) };
    return {
      value(): number {
        const low = place();
        return scope.peek(low) | (scope.peek({ ...low, address: low.address + 1 }) << 8);
      },
    };
  }

  private closedBy(bracket: string, term: Term): Term {
    return this.take(bracket) ? term : this.fail(`"${bracket}"`);
  }

  private fail(wanted: string): never {
    const { type, text } = this.next;
    throw new InputError(
      `expected ${wanted} ${type === "end" ? "at the end" : `at ${quote(text)}`}`,
    );
  }
}

export function parseExpression(text: string, scope: Scope, isAddress: boolean = false): Term {
  const parser = new Parser(text, scope, isAddress);
  return parser.whole(parser.expression());
}

export interface Range extends Place {
  length: number;
  /** The length was written out, rather than taken from a symbol or assumed. */
  explicit: boolean;
}

/** A place, or `PLACE..LAST`. A lone symbol covers as many bytes as it is known to have. */
export function parseRange(text: string, scope: Scope): Range {
  const parser = new Parser(text, scope, true);
  const start = parser.place();
  const last = parser.whole(parser.take("..") ? parser.expression().value() : undefined);
  const place = start.place();
  const length = last === undefined ? (start.size ?? 1) : last - place.address + 1;
  if (length < 1) throw new InputError("that range ends before it starts");
  return { ...place, length, explicit: last !== undefined };
}

/** The value of an expression that needs no machine. */
export function constantValue(text: string, valueOf: (name: string) => number | undefined): number {
  const scope: Scope = {
    resolve(name: string): Term | undefined {
      const value = valueOf(name);
      return value === undefined ? undefined : { value: () => value };
    },
    isSpace: () => false,
    peek(): never {
      throw new InputError("memory cannot be read here");
    },
  };
  return parseExpression(text, scope).value();
}
