/**
 * The ALU, on unset bits. A bit of a result is unset only if it could come out either way, whatever
 * the unset bits that went in happen to hold.
 */

import { cpu, Flag } from "../../cpu/state";
import { Held, Unset } from "./state";

/** Sets N and Z from the value in a place. One bit that is known to be 1 settles Z. */
export function test(place: Held, value: i32): void {
  const bits = Unset.bits(place);
  Unset.put(Held.N, bits & Flag.N, place);
  testZero(bits, value, place);
}

export function testZero(bits: i32, value: i32, from: Held): void {
  Unset.put(Held.Z, bits != 0 && (value & ~bits & 0xff) == 0 ? Flag.Z : 0, from);
}

/** Copies a value, and sets N and Z. */
export function transfer(to: Held, from: Held, value: i32): void {
  Unset.move(to, from);
  test(to, value);
}

/** Of two places, one that has any of these unset bits. */
export function blame(bits: i32, first: Held, second: Held): Held {
  return Unset.bits(first) & bits ? first : second;
}

/** A known 0 on either side settles a bit. */
export function andBits(left: Held, a: i32, right: Held, b: i32): i32 {
  const unsetA = Unset.bits(left);
  const unsetB = Unset.bits(right);
  return (unsetA | unsetB) & (a | unsetA) & (b | unsetB);
}

export function and(to: Held, left: Held, a: i32, right: Held, b: i32): void {
  const bits = andBits(left, a, right, b);
  Unset.put(to, bits, blame(bits, left, right));
}

/** A known 1 on either side settles a bit. */
export function or(to: Held, left: Held, a: i32, right: Held, b: i32): void {
  and(to, left, ~a, right, ~b);
}

/** Shifts into `Held.Result`, and returns the result's value. */
export function shift(from: Held, value: i32, isLeft: bool, rotates: bool): i32 {
  const bits = Unset.bits(from);
  const moved = (isLeft ? bits << 1 : bits >> 1) & 0xff;
  const entry = rotates ? (isLeft ? 0x01 : 0x80) : 0;
  Unset.put(Held.Result, moved | (Unset.bits(Held.C) ? entry : 0), moved ? from : Held.C);
  Unset.put(Held.C, isLeft ? bits >> 7 : bits & 1, from);
  const result = ((isLeft ? value << 1 : value >> 1) & 0xff) | (cpu.p & Flag.C ? entry : 0);
  test(Held.Result, result);
  return result;
}

/** Adds 1 or -1 into `Held.Result`, and returns the result's value. */
export function count(from: Held, value: i32, step: i32): i32 {
  const bits = Unset.bits(from);
  Unset.put(Held.Result, sumBits(value, bits, step & 0xff, 0, 0, 0) & 0xff, from);
  Unset.put(Held.N, Unset.bits(Held.Result) & Flag.N, from);
  testZero(bits, value ^ -step, from);
  return (value + step) & 0xff;
}

/** Sets the flags, and returns the unset bits of the difference. */
export function compare(left: Held, a: i32, right: Held, b: i32): i32 {
  const from = blame(0xff, left, right);
  const bits = sumBits(a, Unset.bits(left), b ^ 0xff, Unset.bits(right), 1, 0);
  Unset.put(Held.C, bits >> 8, from);
  Unset.put(Held.N, bits & Flag.N, from);
  testZero(Unset.bits(left) | Unset.bits(right), a ^ b, from);
  return bits & 0xff;
}

/** A + b + carry. A subtraction gives the inverse of its operand. */
export function add(right: Held, b: i32, carry: i32): void {
  const a: i32 = cpu.a;
  const unsetA = Unset.bits(Held.A);
  const unsetB = Unset.bits(right);
  const unsetCarry = Unset.bits(Held.C);
  const from = unsetA ? Held.A : blame(0xff, right, Held.C);
  const unsetIn = unsetA | unsetB | unsetCarry;
  const isDecimal = (cpu.p & Flag.D) != 0 && unsetIn != 0;
  // The decimal correction can spread one bit over its digit, and the digits above.
  const decimalBits = unsetIn & 0x0f ? 0x1ff : 0x1f0;
  const bits = isDecimal ? decimalBits : sumBits(a, unsetA, b, unsetB, carry, unsetCarry);

  const least = signedLeast(a, unsetA) + signedLeast(b, unsetB) + (carry & ~unsetCarry);
  const most = least + unsetA + unsetB + unsetCarry;
  const mayOverflow = isDecimal || (least + 0x80) >> 8 != (most + 0x80) >> 8;
  Unset.put(Held.V, mayOverflow ? Flag.V : 0, from);
  Unset.put(Held.C, bits >> 8, from);
  Unset.put(Held.A, bits & 0xff, from);
  test(Held.A, isDecimal ? 0 : a + b + carry);
}

/** The carry into a bit is in doubt just if it differs between the least sum and the greatest. */
function sumBits(a: i32, unsetA: i32, b: i32, unsetB: i32, carry: i32, unsetCarry: i32): i32 {
  const least = (a & ~unsetA) + (b & ~unsetB) + (carry & ~unsetCarry);
  const most = least + unsetA + unsetB + unsetCarry;
  return unsetA | unsetB | (least ^ most);
}

function signedLeast(value: i32, bits: i32): i32 {
  return <i8>((value & ~bits) | (bits & 0x80));
}
