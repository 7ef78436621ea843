/**
 * Expressions as an assembler reads them, in which a name stands for its address: `[score] > 5`.
 * They become closures once, so that they are quick to work out again.
 */

import { InputError } from "../../emulator/errors.ts";
import { quote } from "../format.ts";
import { ANY_BANK, type Place } from "../place.ts";
import { combine, UNARY } from "./operators.ts";
import {
  type Expression,
  expressionSyntax,
  type PlaceSyntax,
  type RangeSyntax,
  rangeSyntax,
  type Vocabulary,
} from "./syntax.ts";

/** An expression. One that starts from a symbol keeps the symbol's bank, and perhaps its size. */
export interface Term {
  value(): number;
  bank?: number;
  size?: number;
}

/** What the names and brackets of an expression mean. */
export interface Scope extends Vocabulary {
  /** `inAddress` says that the name is part of an address, as in `[name]`. */
  resolve(name: string, inAddress: boolean): Term | undefined;
  peek(place: Place): number;
  /** @internal The address of something that only types can find, such as `balls[1].x`. */
  locate?(expression: Expression): Term;
}

export function unknownName(name: string): InputError {
  return new InputError(`nothing is called ${quote(name)}`);
}

export function termOf(expression: Expression, scope: Scope, inAddress: boolean): Term {
  const inner = (part: Expression): Term => termOf(part, scope, inAddress);
  switch (expression.form) {
    case "number":
      return { value: () => expression.value };
    case "name": {
      const term = scope.resolve(expression.name, inAddress);
      if (!term) throw unknownName(expression.name);
      return term;
    }
    case "unary": {
      const [operation, { value }] = [UNARY[expression.operator], inner(expression.operand)];
      return { value: () => operation(value()) };
    }
    case "binary": {
      const { operator } = expression;
      const [left, right] = [inner(expression.left), inner(expression.right)];
      const bank = operator === "+" || operator === "-" ? left.bank : undefined;
      return { value: combine(operator, left.value, right.value), bank };
    }
    case "memory":
      return memoryTerm(expression.bytes, placeTerm(expression.place, scope).place, scope);
    default:
      if (scope.locate) return scope.locate(expression);
      throw new InputError("here a name is only an address; var shows elements and fields");
  }
}

function memoryTerm(bytes: 1 | 2, place: () => Place, scope: Scope): Term {
  if (bytes === 1) return { value: () => scope.peek(place()) };
  return {
    value(): number {
      const low = place();
      return scope.peek(low) | (scope.peek({ ...low, address: low.address + 1 }) << 8);
    },
  };
}

export function placeTerm(syntax: PlaceSyntax, scope: Scope): { place(): Place; size?: number } {
  const { space } = syntax;
  const given = syntax.bank && termOf(syntax.bank, scope, true);
  const { value, bank = ANY_BANK, size } = termOf(syntax.address, scope, true);
  if (space) return { place: () => ({ space, address: value(), bank: ANY_BANK }) };
  return { place: () => ({ space: "cpu", address: value(), bank: given?.value() ?? bank }), size };
}

export function parseExpression(text: string, scope: Scope, isAddress: boolean = false): Term {
  return termOf(expressionSyntax(text, scope), scope, isAddress);
}

export interface Range extends Place {
  length: number;
  /** The length was written out, rather than taken from a symbol or assumed. */
  explicit: boolean;
}

/** A lone symbol covers as many bytes as it is known to have. */
export function rangeOf(syntax: RangeSyntax, scope: Scope): Range {
  const start = placeTerm(syntax, scope);
  const last = syntax.last && termOf(syntax.last, scope, true).value();
  const { space, address, bank } = start.place();
  const length = last === undefined ? (start.size ?? 1) : last - address + 1;
  if (length < 1) throw new InputError("that range ends before it starts");
  return { space, address, bank, length, explicit: last !== undefined };
}

export function parseRange(text: string, scope: Scope): Range {
  return rangeOf(rangeSyntax(text, scope), scope);
}
