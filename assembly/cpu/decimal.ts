/**
 * Decimal arithmetic, for any operands, valid BCD or not.
 *
 * A sum is returned with the result in bits 0-7 and the carry in bit 8. Above them lies the sum
 * before its high digit was corrected, from which V, and N on the NMOS part, are taken.
 */

export const UNCORRECTED_SHIFT: i32 = 16;

export function decimalSum(a: i32, b: i32, carry: i32): i32 {
  let low = (a & 0x0f) + (b & 0x0f) + carry;
  if (low > 9) low = ((low + 6) & 0x0f) + 0x10;
  const uncorrected = (a & 0xf0) + (b & 0xf0) + low;
  const sum = uncorrected > 0x9f ? ((uncorrected + 0x60) & 0xff) | 0x100 : uncorrected;
  return sum | (uncorrected << UNCORRECTED_SHIFT);
}

/** The NMOS part corrects each digit alone; the 65C02 lets the low correction borrow. */
export function decimalDifference(a: i32, b: i32, carry: i32, cmos: bool): i32 {
  const low = (a & 0x0f) - (b & 0x0f) + carry - 1;
  const binary = a - b + carry - 1;
  let difference = binary < 0 ? binary - 0x60 : binary;
  if (low < 0) difference = cmos ? difference - 6 : (difference & 0xf0) | ((low - 6) & 0x0f);
  return difference & 0xff;
}
