/** How much a load or a store moves, in bytes. A negative width has its sign extended. */
export const enum Width {
  Byte = 1,
  Half = 2,
  Word = 4,
  SignedByte = -1,
  SignedHalf = -2,
}

/** Accesses to our own memory. With a constant width, each inlines to one instruction. */
export class Cell {
  @inline static size(width: Width): u32 {
    return abs(width);
  }

  @inline static load(width: Width, cell: usize): u32 {
    if (width == Width.Byte) return load<u8>(cell);
    if (width == Width.Half) return load<u16>(cell);
    if (width == Width.SignedByte) return load<i8>(cell);
    if (width == Width.SignedHalf) return load<i16>(cell);
    return load<u32>(cell);
  }

  @inline static store(width: Width, cell: usize, value: u32): void {
    if (width == Width.Byte) store<u8>(cell, value);
    else if (width == Width.Half) store<u16>(cell, value);
    else store<u32>(cell, value);
  }
}
