const REVERSED = memory.data(256);

for (let byte = 1; byte < 256; byte++) {
  store<u8>(REVERSED + byte, (i32(load<u8>(REVERSED + (byte >> 1))) >> 1) | (byte << 7));
}

/** A byte with its bits in the opposite order. */
export function reverseBits(byte: i32): i32 {
  return load<u8>(REVERSED + byte);
}
