/** The operators of an expression, which are C's. Sums are exact: nothing wraps at 8 or 16 bits. */

import { InputError } from "../../emulator/errors.ts";

type Operation = (left: number, right: number) => number;

export function divisor(value: number): number {
  if (value === 0) throw new InputError("that divides by zero");
  return value;
}

/** JavaScript's bitwise operators would turn a large `unsigned long` negative. */
function bitwise(operation: Operation): Operation {
  return (left, right) =>
    Math.max(left, right) < 2 ** 31 ? operation(left, right) : operation(left, right) >>> 0;
}

const COMPARISONS: Record<string, Operation> = {
  "==": (l, r) => Number(l === r),
  "!=": (l, r) => Number(l !== r),
  "<": (l, r) => Number(l < r),
  "<=": (l, r) => Number(l <= r),
  ">": (l, r) => Number(l > r),
  ">=": (l, r) => Number(l >= r),
};

export function isComparison(operator: string): boolean {
  return operator in COMPARISONS;
}

/** From the loosest to the tightest. As in Python, `a & 1 == 0` means what it seems to. */
export const LEVELS: readonly Record<string, Operation>[] = [
  { "||": (l, r) => Number(l !== 0 || r !== 0) },
  { "&&": (l, r) => Number(l !== 0 && r !== 0) },
  COMPARISONS,
  { "|": bitwise((l, r) => l | r) },
  { "^": bitwise((l, r) => l ^ r) },
  { "&": bitwise((l, r) => l & r) },
  { "<<": (l, r) => l * 2 ** (r & 31), ">>": (l, r) => Math.floor(l / 2 ** (r & 31)) },
  { "+": (l, r) => l + r, "-": (l, r) => l - r },
  {
    "*": (l, r) => l * r + 0,
    "/": (l, r) => Math.trunc(l / divisor(r)) + 0,
    "%": (l, r) => (l % divisor(r)) + 0,
  },
];

const BINARY: Record<string, Operation> = Object.assign({}, ...LEVELS);

export const UNARY: Record<string, (value: number) => number> = {
  "-": (value) => 0 - value,
  "~": (value) => ~value,
  "!": (value) => Number(value === 0),
  "<": (value) => value & 0xff,
  ">": (value) => (value >> 8) & 0xff,
};

/** `&&` and `||` leave their right side alone if the left settles it. */
export function combine(operator: string, left: () => number, right: () => number): () => number {
  if (operator === "&&") return () => Number(left() !== 0 && right() !== 0);
  if (operator === "||") return () => Number(left() !== 0 || right() !== 0);
  const operation = BINARY[operator];
  return () => operation(left(), right());
}
