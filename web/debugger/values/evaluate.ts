/** Expressions as a source language reads them, in which a variable stands for its value: `balls[i].x > 300`. */

import { InputError } from "../../emulator/errors.ts";
import { placeTerm, type Scope, termOf } from "../language/expression.ts";
import { combine, UNARY } from "../language/operators.ts";
import type { Expression } from "../language/syntax.ts";
import { ANY_BANK } from "../place.ts";
import type { SymbolInfo } from "../symbols/symbols.ts";
import { binaryInC, type Side, unaryInC } from "./arithmetic.ts";
import { bytesOfLiteral } from "./characters.ts";
import {
  bankBehind,
  computed,
  contentOf,
  elementOf,
  fieldOf,
  inMemory,
  type Label,
  notA,
  numberOf,
  ONE_BYTE,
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
  /** A sum of typed values follows C's rules. Otherwise it is exact. */
  readonly isC: boolean;
  operand(name: string): Operand;
  type(name: string): ValueType;
  /** Whether this is the debugger's `address` or `pc`, beside which a name is an address too. */
  isAddress(name: string): boolean;
  /** Whether an assembler's symbol stands for its value, as a variable of C's does. */
  standsForValue?(symbol: SymbolInfo): boolean;
}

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
    case "unary":
      return unary(expression, environment);
    case "binary":
      return binary(expression, environment);
    case "memory": {
      const { place } = placeTerm(expression.place, environment.addresses);
      return inMemory(place, plainBytes(expression.bytes), false);
    }
    case "element": {
      const of = inner(expression.of);
      return elementOf(of, numberOf(valueOf(expression.index, environment), store), store);
    }
    case "field":
      return fieldOf(inner(expression.of), expression.name, store);
    case "target":
      return targetOf(inner(expression.of), store);
    case "address": {
      const operand = contentOf(inner(expression.of), store);
      const pointer = computed(() => placeOf(operand).address, true, pointerTo(operand.type));
      return { ...pointer, bank: () => placeOf(operand).bank };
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

/** The same, where a number is wanted. A table is still its address, as an array is in C. */
export function valueOf(expression: Expression, environment: Environment): Operand {
  const operand = operandOf(expression, environment);
  if (!operand.symbol || !environment.standsForValue?.(operand.symbol)) return operand;
  const content = contentOf(operand, environment.store);
  return content.type.kind === "integer" ? content : operand;
}

/** As `valueOf`, but `'a'` is in the character set of the variable that it meets. */
export function operandBeside(
  other: Operand,
  expression: Expression,
  environment: Environment,
): Operand {
  const isCharacter = expression.form === "number" && expression.text.startsWith("'");
  if (!isCharacter || !other.typed) return valueOf(expression, environment);
  const set = (other.type.kind === "integer" && other.type.character) || environment.characters;
  const [code] = bytesOfLiteral(expression.text.slice(1, -1), set);
  return computed(() => code, true);
}

function sideOf(expression: Expression, operand: Operand, { store }: Environment): Side {
  return { expression, operand, value: numberOf(operand, store) };
}

function unary({ operator, operand: of }: Form<"unary">, environment: Environment): Operand {
  const takesAddress = operator === "<" || operator === ">";
  const side = sideOf(of, (takesAddress ? operandOf : valueOf)(of, environment), environment);
  const [operation, { typed }] = [UNARY[operator], side.operand];
  const inC = environment.isC && typed ? unaryInC(operator, side) : undefined;
  return inC ?? computed(() => operation(side.value()), typed);
}

function sides({ left, right }: Form<"binary">, environment: Environment): [Side, Side] {
  const side = (part: Expression, other: Expression): Operand =>
    other.form === "name" && environment.isAddress(other.name)
      ? computed(termOf(part, environment.addresses, false).value, false)
      : valueOf(part, environment);
  const [first, second] = [side(left, right), side(right, left)];
  const beside = (part: Expression, own: Operand, other: Operand): Side =>
    sideOf(
      part,
      part.form === "number" ? operandBeside(other, part, environment) : own,
      environment,
    );
  return [beside(left, first, second), beside(right, second, first)];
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
  const typed = left.operand.typed || right.operand.typed;
  const result =
    (environment.isC && typed ? binaryInC(operator, left, right) : undefined) ??
    computed(combine(operator, left.value, right.value), typed);
  if (operator !== "+" && operator !== "-") return result;
  return (
    pointerSum(operator, left, right) ?? { ...result, label: movedLabel(operator, left, right) }
  );
}

function pointerSum(operator: "+" | "-", left: Side, right: Side): Operand | undefined {
  const [first, second] = [strideOf(left.operand), strideOf(right.operand)];
  if (first && second && operator === "-")
    return computed(() => Math.trunc((left.value() - right.value()) / first.size), true);
  if (second && (first || operator === "-"))
    throw new InputError("only a number can move a pointer");
  const stride = first ?? second;
  if (!stride) return undefined;
  const [start, steps] = first ? [left, right] : [right, left];
  const address = combine(operator, start.value, () => steps.value() * stride.size);
  return {
    ...computed(address, true, pointerTo(stride.to)),
    bank: () => bankBehind(start.operand),
  };
}

/** `board + $10` is a place. `end - start` is a length, and `[count] + FIRST` is a value. */
function movedLabel(operator: "+" | "-", left: Side, right: Side): Label | undefined {
  const { label } = left.operand;
  const named = right.expression.form === "number" ? undefined : right.operand.label;
  if (!label || (named && operator === "-") || readsMemory(right.expression)) return undefined;
  return { ...(label === BARE_ADDRESS ? (named ?? label) : label), content: ONE_BYTE };
}

function readsMemory(expression: Expression): boolean {
  if (expression.form === "unary") return readsMemory(expression.operand);
  if (expression.form === "binary") return [expression.left, expression.right].some(readsMemory);
  return expression.form === "memory";
}

function cast({ type: name, stars, of }: Form<"cast">, environment: Environment): Operand {
  let type = environment.type(name);
  for (let i = 0; i < stars; i++) type = pointerTo(type);
  const operand = valueOf(of, environment);
  const value = numberOf(operand, environment.store);
  const convert = (): number => {
    if (type.kind !== "integer" && type.kind !== "pointer") throw notA("number", type);
    return wrap(value(), 8 * type.size, type.kind === "integer" && type.signed);
  };
  return { ...computed(convert, true, type), bank: () => bankBehind(operand) };
}
