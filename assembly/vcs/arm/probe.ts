/**
 * What a debugger gives the ARM, as a `Probe` is given to the 6507. In each call `arm.pc` and
 * `arm.cycle` are those of the instruction's start.
 */
export interface ArmProbe {
  /** A constant. */
  isEnabled(): bool;
  /** These two are told of data in SRAM, at an `offset` that is aligned to its `size` in bytes. */
  willRead(offset: i32, size: i32): void;
  willWrite(offset: i32, size: i32, value: u32): void;
}

@unmanaged
export class NoArmProbe {
  @inline isEnabled(): bool {
    return false;
  }
  @inline willRead(_offset: i32, _size: i32): void {}
  @inline willWrite(_offset: i32, _size: i32, _value: u32): void {}
}
