// The driver as the image holds it, and the 6507's banks, which come after it.

import { bank } from "../latches";
import { mapMemory, ramAddress, romAddress, watchPage, WINDOW_SIZE } from "../window";

export const NOT_FOUND = -1;

/** The one instruction whose operand every driver can replace. */
export const LDA_IMMEDIATE = 0xa9;

export class Driver {
  /** The offset of the first word in the driver's `size` bytes that is `word` in the bits of `mask`. */
  static find(size: i32, word: u32, mask: u32 = u32.MAX_VALUE): i32 {
    for (let offset = 0; offset < size; offset += 4) {
      if ((load<u32>(romAddress() + offset) & mask) == word) return offset;
    }
    return NOT_FOUND;
  }

  static has(size: i32, word: u32): bool {
    return Driver.find(size, word) != NOT_FOUND;
  }

  /** Flash is too slow for it to answer the 6507 in time, so it moves itself to the start of RAM. */
  static copyToRam(size: i32): void {
    memory.copy(ramAddress(), romAddress(), size);
  }

  /** Shows the chosen one of `banks` banks, which start at `first` in the image. */
  static mapBank(first: i32, banks: i32): void {
    const number = bank() % banks;
    mapMemory(0, WINDOW_SIZE, romAddress() + first + number * WINDOW_SIZE, number, false);
    watchPage(0x1fc0);
  }
}
