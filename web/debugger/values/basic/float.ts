/** BASIC's five-byte float: an exponent, and 32 bits of mantissa whose top bit makes way for the sign. */

import { InputError } from "../../../emulator/errors.ts";

export const FLOAT_SIZE = 5;

const BIAS = 128;
const MANTISSA_BITS = 32;
const SIGN = 2 ** 31;
const DIGITS = 9;
/** As in `math/format.s`: a number between these rounds to nine digits. */
const [EIGHT_DIGITS, NINE_DIGITS] = [99999999.90625, 999999999.25];
/** No float survives more steps of ten than this. */
const LARGEST_POWER = 300;

export function unpackFloat([exponent, ...rest]: Iterable<number>): number {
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

/**
 * As PRINT gives it, without the spaces around it. BASIC scales a number by tens and rounds at each
 * step, so its last digit is not always the nearest one.
 */
export function floatText(value: number): string {
  if (value <= 0) return value === 0 ? "0" : `-${floatText(-value)}`;
  let [scaled, power] = value < 1 ? [value * 10 ** DIGITS, -1] : [value, DIGITS - 1];
  for (; toFloat(scaled) > NINE_DIGITS; power++) scaled = toFloat(scaled) / 10;
  for (; toFloat(scaled) <= EIGHT_DIGITS; power--) scaled = toFloat(scaled) * 10;
  return laidOut(String(Math.round(scaled)), power);
}

/** `power` is that of the first digit. */
function laidOut(digits: string, power: number): string {
  const pointed = (text: string, whole: number): string =>
    `${text.slice(0, whole)}.${text.slice(whole)}`.replace(/\.?0*$/, "");
  if (power === -2) return pointed(`0${digits}`, 0);
  if (power >= -1 && power < DIGITS) return pointed(digits, power + 1);
  return `${pointed(digits, 1)}E${power < 0 ? "-" : "+"}${String(Math.abs(power)).padStart(2, "0")}`;
}

/** A number such as `1.5E3`, by the steps of `math/parse.s`, so that it equals the same one in a program. */
export function parseDecimal(text: string): number {
  const [mantissa, exponent = "0"] = text.toUpperCase().split("E");
  const [whole, fraction = ""] = mantissa.split(".");
  let value = 0;
  for (const digit of whole + fraction) value = toFloat(toFloat(value * 10) + Number(digit));
  const power = Number(exponent) - fraction.length;
  for (let step = 0; step < Math.min(Math.abs(power), LARGEST_POWER); step++)
    value = toFloat(power > 0 ? value * 10 : value / 10);
  return value;
}
