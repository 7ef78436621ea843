/** BASIC's operators, and those of its functions that change nothing and whose result is exact. */

import { InputError } from "../../../emulator/errors.ts";
import { divisor } from "../../language/operators.ts";
import { toFloat } from "./float.ts";
import type { Value } from "./store.ts";

const LONGEST_STRING = 255;

function mismatch(wanted: string, given: string): InputError {
  return new InputError(`type mismatch: expected a ${wanted}, not a ${given}`);
}

export function asNumber(value: Value): number {
  if (typeof value !== "number") throw mismatch("number", "string");
  return value;
}

export function asString(value: Value): readonly number[] {
  if (typeof value === "number") throw mismatch("string in quotes", "number");
  if (value.length > LONGEST_STRING)
    throw new InputError(`a string holds at most ${LONGEST_STRING} characters`);
  return value;
}

/** BASIC rounds down wherever it needs a whole number. */
export function asWhole(value: Value, lowest: number, highest: number): number {
  const whole = Math.floor(asNumber(value));
  if (whole >= lowest && whole <= highest) return whole;
  throw new InputError(`${whole} does not fit: that holds ${lowest} to ${highest}`);
}

export const asInteger = (value: Value): number => asWhole(value, -0x8000, 0x7fff);
const asByte = (value: Value): number => asWhole(value, 0, 0xff);

function order(left: Value, right: Value): number {
  if (typeof left === "number") return left - asNumber(right);
  const other = asString(right);
  const at = left.findIndex((code, i) => i < other.length && code !== other[i]);
  return at < 0 ? left.length - other.length : left[at] - other[at];
}

function power(base: number, exponent: number): number {
  if (base >= 0 || Number.isInteger(exponent)) return base ** exponent;
  throw new InputError("a negative number has only whole powers");
}

type Operation = (...operands: Value[]) => Value;

const truth = (holds: boolean): number => (holds ? -1 : 0);

function comparison(holds: (order: number) => boolean): Operation {
  return (left, right) => truth(holds(order(left, right)));
}

function arithmetic(work: (left: number, right: number) => number): Operation {
  return (left, right) => toFloat(work(asNumber(left), asNumber(right)));
}

function middle(string: Value, start: Value, length: Value = LONGEST_STRING): Value {
  const from = asWhole(start, 1, LONGEST_STRING) - 1;
  return asString(string).slice(from, from + asByte(length));
}

function firstCode(string: Value): number {
  const code = asString(string).at(0);
  if (code === undefined) throw new InputError("an empty string has no first character");
  return code;
}

/** Each name ends in the number of operands that it takes. */
export const OPERATIONS: Partial<Record<string, Operation>> = {
  "OR 2": (l, r) => asInteger(l) | asInteger(r),
  "AND 2": (l, r) => asInteger(l) & asInteger(r),
  "NOT 1": (value) => ~asInteger(value),
  "= 2": comparison((order) => order === 0),
  "<> 2": comparison((order) => order !== 0),
  "< 2": comparison((order) => order < 0),
  "<= 2": comparison((order) => order <= 0),
  "> 2": comparison((order) => order > 0),
  ">= 2": comparison((order) => order >= 0),
  "+ 1": asNumber,
  "- 1": (value) => 0 - asNumber(value),
  "+ 2": (l, r) =>
    typeof l === "number" ? toFloat(l + asNumber(r)) : asString([...l, ...asString(r)]),
  "- 2": arithmetic((l, r) => l - r),
  "* 2": arithmetic((l, r) => l * r),
  "/ 2": arithmetic((l, r) => l / divisor(r)),
  "^ 2": arithmetic(power),
  "ABS 1": (value) => Math.abs(asNumber(value)),
  "INT 1": (value) => Math.floor(asNumber(value)),
  "SGN 1": (value) => Math.sign(asNumber(value)),
  "MOD 2": (l, r) => (asInteger(l) % divisor(asInteger(r))) + 0,
  "LEN 1": (string) => asString(string).length,
  "ASC 1": firstCode,
  "CHR$ 1": (code) => [asByte(code)],
  "LEFT$ 2": (string, length) => middle(string, 1, length),
  "RIGHT$ 2": (string, length) =>
    asString(string).slice(Math.max(asString(string).length - asByte(length), 0)),
  "MID$ 2": middle,
  "MID$ 3": middle,
};
