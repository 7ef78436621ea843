// Both noise sources are shift registers that run all the time and that no program can load.
// Their output is then a fixed, repeating sequence of bits, and the time alone says where in it
// they are. With the sequence in a table, a register costs nothing until its value is wanted.

/** Bits stored past the end of the period, so that a byte may start at any position. */
export const SEQUENCE_OVERLAP = 32;

/** Sets the bit at `position` of an empty table. The first bit of a byte is its highest. */
export function setSequenceBit(table: usize, position: i32, bit: i32): void {
  const address = table + <usize>(position >> 3);
  store<u8>(address, (<i32>load<u8>(address)) | (bit << (7 - (position & 7))));
}

/** Eight bits from `position` on, as they would stand in a register that shifts left. */
export function sequenceByte(table: usize, position: i32): i32 {
  const address = table + <usize>(position >> 3);
  const pair = ((<i32>load<u8>(address)) << 8) | (<i32>load<u8>(address, 1));
  return (pair >> (8 - (position & 7))) & 0xff;
}
