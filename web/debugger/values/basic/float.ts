/** BASIC's five-byte float: an exponent, and 32 bits of mantissa whose top bit makes way for the sign. */

import { InputError } from "../../../emulator/errors.ts";

export const FLOAT_SIZE = 5;

const BIAS = 128;
const MANTISSA_BITS = 32;
const SIGN = 2 ** 31;
const DIGITS = 9;

export function unpackFloat([exponent, ...rest]: ArrayLike<number> & Iterable<number>): number {
  if (exponent === 0) return 0;
  const stored = rest.reduce((sum, byte) => sum * 0x100 + byte, 0);
  const size = ((stored % SIGN) + SIGN) * 2 ** (exponent - BIAS - MANTISSA_BITS);
  return stored >= SIGN ? -size : size;
}

/** The power of two that a positive number is at least half of, and less than. */
function exponentOf(size: number): number {
  const guess = Math.floor(Math.log2(size));
  return size >= 2 ** guess ? guess + 1 : guess;
}

/** The nearest number that a float holds. */
export function toFloat(value: number): number {
  if (value === 0) return 0;
  const unit = 2 ** (exponentOf(Math.abs(value)) - MANTISSA_BITS);
  const size = Math.round(Math.abs(value) / unit) * unit;
  if (!(size < 2 ** (BIAS - 1))) throw new InputError("that is too large for BASIC");
  return size < 2 ** -BIAS ? 0 : Math.sign(value) * size;
}

export function packFloat(value: number): number[] {
  const size = Math.abs(toFloat(value));
  if (size === 0) return Array<number>(FLOAT_SIZE).fill(0);
  const exponent = exponentOf(size);
  const stored = size * 2 ** (MANTISSA_BITS - exponent) - (value < 0 ? 0 : SIGN);
  return [exponent + BIAS, ...[24, 16, 8, 0].map((shift) => (stored >>> shift) & 0xff)];
}

/** As PRINT gives it, without the spaces around it. */
export function floatText(value: number): string {
  if (value <= 0) return value === 0 ? "0" : `-${floatText(-value)}`;
  const [mantissa, power] = value.toExponential(DIGITS - 1).split("e");
  return laidOut(mantissa.replace(".", ""), Number(power));
}

/** `power` is that of the first digit. */
function laidOut(digits: string, power: number): string {
  const pointed = (text: string, whole: number): string =>
    `${text.slice(0, whole)}.${text.slice(whole)}`.replace(/\.?0*$/, "");
  if (power === -2) return pointed(`0${digits}`, 0);
  if (power >= -1 && power < DIGITS) return pointed(digits, power + 1);
  return `${pointed(digits, 1)}E${power < 0 ? "-" : "+"}${String(Math.abs(power)).padStart(2, "0")}`;
}

/** A number as it is written in a program, such as `1.5E3`. */
export function parseDecimal(text: string): number {
  return toFloat(Number(text));
}
