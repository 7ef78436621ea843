/** C's integer arithmetic with a 16-bit `int`, so that a sum of variables comes out as it does in the program. */

import { combine, isComparison, UNARY } from "../language/operators.ts";
import type { Expression } from "../language/syntax.ts";
import { computed, type Operand, wrap } from "./operand.ts";
import { integer, type IntegerType } from "./types.ts";

const INT = integer("int", 2, true);
const UNSIGNED = integer("unsigned", 2, false);
const LONG = integer("long", 4, true);
/** Where two of these meet, the later one wins. */
const RANKS = [INT, UNSIGNED, LONG, integer("unsigned long", 4, false)];

/** One side of an operator. */
export interface Side {
  expression: Expression;
  operand: Operand;
  value: () => number;
}

function convert(value: number, { size, signed }: IntegerType): number {
  return wrap(value, 8 * size, signed);
}

function isLiteral(expression: Expression): boolean {
  if (expression.form === "unary") return isLiteral(expression.operand);
  if (expression.form === "binary") return [expression.left, expression.right].every(isLiteral);
  return expression.form === "number" || expression.form === "size";
}

/** The first that holds it. A number in decimal is not `unsigned` unless it ends with `U`. */
function literalType({ expression, value }: Side): IntegerType | undefined {
  const text = expression.form === "number" ? expression.text : "0";
  const [isUnsigned, isLong] = [/ul?$/i.test(text), /lu?$/i.test(text)];
  return RANKS.filter(
    ({ signed, size }) => !(isUnsigned && signed) && !(isLong && size < LONG.size),
  )
    .filter((type) => type !== UNSIGNED || !/^\d+$/.test(text))
    .find((type) => convert(value(), type) === value());
}

/** A number that has no width, such as `cycle`, has none. */
function promoted(side: Side): IntegerType | undefined {
  const { type, bits } = side.operand;
  if (type.kind !== "integer") return undefined;
  if (type.size === 0) return isLiteral(side.expression) ? literalType(side) : undefined;
  if ((bits?.width ?? 8 * type.size) < 8 * INT.size) return INT;
  return RANKS.find(({ size, signed }) => size === type.size && signed === type.signed);
}

/** Nothing, if C has no such operator or the side is not one of its integers. */
export function unaryInC(operator: string, side: Side): Operand | undefined {
  const type = "-~".includes(operator) ? promoted(side) : undefined;
  const operation = UNARY[operator];
  return type && computed(() => convert(operation(side.value()), type), true, type);
}

/** Nothing, if the types make no difference or a side is not one of C's integers. */
export function binaryInC(operator: string, left: Side, right: Side): Operand | undefined {
  if (operator === "&&" || operator === "||") return undefined;
  const [first, second] = [promoted(left), promoted(right)];
  if (!first || !second) return undefined;
  const isShift = operator === "<<" || operator === ">>";
  const type = isShift ? first : RANKS[Math.max(RANKS.indexOf(first), RANKS.indexOf(second))];
  const l = (): number => convert(left.value(), type);
  const r = isShift ? right.value : (): number => convert(right.value(), type);
  if (isComparison(operator)) return computed(combine(operator, l, r), true, INT);
  // A double loses the low bits of a product of two longs.
  const result = operator === "*" ? (): number => Math.imul(l(), r()) : combine(operator, l, r);
  return computed(() => convert(result(), type), true, type);
}
