/** Expressions as a source language reads them, in which a variable stands for its value: `balls[i].x > 300`. */

import { InputError } from "../../emulator/errors.ts";
import { placeTerm, type Scope, termOf } from "../language/expression.ts";
import { combine, UNARY } from "../language/operators.ts";
import type { Expression } from "../language/syntax.ts";
import { ANY_BANK } from "../place.ts";
import { bytesOfLiteral } from "./characters.ts";
import {
  BYTE,
  computed,
  contentOf,
  elementOf,
  fieldOf,
  inMemory,
  notA,
  numberOf,
  type Operand,
  placeOf,
  plainBytes,
  pointerTo,
  type Store,
  targetOf,
  wrap,
} from "./operand.ts";
import { type CharacterSet, sizeOf, type ValueType } from "./types.ts";

/** What names mean at one point of a program. */
export interface Environment {
  readonly store: Store;
  /** The same names as addresses, as they are between `[` and `]`. */
  readonly addresses: Scope;
  /** The one in which the source language writes `'a'`. */
  readonly characters: CharacterSet;
  operand(name: string): Operand;
  type(name: string): ValueType;
  /** Whether this is the debugger's `address` or `pc`, beside which a name is an address too. */
  isAddress(name: string): boolean;
}

const ONE_BYTE = { type: BYTE, typed: false };
/** A number with a `$` is likelier to be an address than not. */
const BARE_ADDRESS = { bank: ANY_BANK, content: ONE_BYTE };

type Form<F> = Extract<Expression, { form: F }>;

export function operandOf(expression: Expression, environment: Environment): Operand {
  const { store } = environment;
  const inner = (part: Expression): Operand => operandOf(part, environment);
  switch (expression.form) {
    case "number": {
      const label = expression.text.startsWith("$") ? BARE_ADDRESS : undefined;
      return { ...computed(() => expression.value, false), label };
    }
    case "name":
      return environment.operand(expression.name);
    case "unary": {
      const operand = inner(expression.operand);
      const [operation, value] = [UNARY[expression.operator], numberOf(operand, store)];
      return computed(() => operation(value()), operand.typed);
    }
    case "binary":
      return binary(expression, environment);
    case "memory": {
      const { place } = placeTerm(expression.place, environment.addresses);
      return inMemory(place, plainBytes(expression.bytes), false);
    }
    case "element":
      return elementOf(inner(expression.of), numberOf(inner(expression.index), store), store);
    case "field":
      return fieldOf(inner(expression.of), expression.name, store);
    case "target":
      return targetOf(inner(expression.of), store);
    case "address": {
      const operand = contentOf(inner(expression.of), store);
      return computed(() => placeOf(operand).address, true, pointerTo(operand.type));
    }
    case "size": {
      const { type } = contentOf(inner(expression.of), store);
      const size = sizeOf(type);
      if (!size) throw notA("type of known size", type);
      return computed(() => size, true);
    }
    case "cast":
      return cast(expression, environment);
  }
}

/** The same, but `'a'` is in the character set of the variable that it meets. */
export function operandBeside(
  other: Operand,
  expression: Expression,
  environment: Environment,
): Operand {
  const isCharacter = expression.form === "number" && expression.text.startsWith("'");
  if (!isCharacter || !other.typed) return operandOf(expression, environment);
  const set = (other.type.kind === "integer" && other.type.character) || environment.characters;
  const [code] = bytesOfLiteral(expression.text.slice(1, -1), set);
  return computed(() => code, true);
}

function sides({ left, right }: Form<"binary">, environment: Environment): [Operand, Operand] {
  const side = (part: Expression, other: Expression): Operand =>
    other.form === "name" && environment.isAddress(other.name)
      ? computed(termOf(part, environment.addresses, false).value, false)
      : operandOf(part, environment);
  const [first, second] = [side(left, right), side(right, left)];
  return [
    left.form === "number" ? operandBeside(second, left, environment) : first,
    right.form === "number" ? operandBeside(first, right, environment) : second,
  ];
}

/** What a pointer or an array steps over when 1 is added to it. */
function strideOf({ type }: Operand): { to: ValueType; size: number } | undefined {
  const to = type.kind === "pointer" ? type.to : type.kind === "array" ? type.element : undefined;
  if (!to) return undefined;
  const size = to.kind === "void" ? 1 : sizeOf(to);
  if (!size) throw notA("type of known size", to);
  return { to, size };
}

function binary(expression: Form<"binary">, environment: Environment): Operand {
  const { operator } = expression;
  const [left, right] = sides(expression, environment);
  const [l, r] = [left, right].map((side) => numberOf(side, environment.store));
  const result = computed(combine(operator, l, r), left.typed || right.typed);
  if (operator !== "+" && operator !== "-") return result;

  const [first, second] = [strideOf(left), strideOf(right)];
  if (first && second && operator === "-")
    return computed(() => Math.trunc((l() - r()) / first.size), true);
  if (second && (first || operator === "-"))
    throw new InputError("only a number can move a pointer");
  if (first)
    return computed(
      combine(operator, l, () => r() * first.size),
      true,
      pointerTo(first.to),
    );
  if (second) return computed(() => l() * second.size + r(), true, pointerTo(second.to));

  // `board + $10` is a place, but `end - start` is a length.
  const named = expression.right.form === "number" ? undefined : right.label;
  const label = operator === "+" ? (named ?? left.label) : named ? undefined : left.label;
  return { ...result, label: label && { ...label, content: ONE_BYTE } };
}

function cast({ type: name, stars, of }: Form<"cast">, environment: Environment): Operand {
  let type = environment.type(name);
  for (let i = 0; i < stars; i++) type = pointerTo(type);
  const value = numberOf(operandOf(of, environment), environment.store);
  const convert = (): number => {
    if (type.kind !== "integer" && type.kind !== "pointer") throw notA("number", type);
    return wrap(value(), 8 * type.size, type.kind === "integer" && type.signed);
  };
  return computed(convert, true, type);
}
