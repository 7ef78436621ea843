/**
 * What a machine gives its CPU. The CPU takes the class as a type argument, so these calls are
 * resolved, and the `@inline` ones inlined, at compile time. The class is `@unmanaged` and has no
 * fields, which is why it does not say `implements`.
 */
export interface Bus {
  /** True for the WDC 65C02, false for the NMOS part. A constant. */
  isCmos(): bool;

  /**
   * Whether this is RAM that is always mapped, holds no trap, and does not notice being read. If the
   * stack is, it can also be written directly. The address may exceed 16 bits. Inline.
   */
  isPlainRam(address: i32): bool;
  readPlainRam(address: i32): i32;
  /** Where that byte lies. The two after it are what the CPU would fetch next. */
  locatePlainRam(address: i32): usize;

  /** Where the three bytes from `pc` lie in a row, or 0 if they cannot all be fetched directly. Inline. */
  locateInstruction(pc: i32): usize;
  /** The last of those bytes to have crossed the bus. Inline. */
  didFetch(value: i32): void;
  /** Whether every instruction can be located, and nothing notices or replaces its bytes. A constant. */
  hasPlainCode(): bool;

  /** Whether a read here needs no clock and cannot stall. Inline. */
  readsDirectly(address: i32): bool;
  /** Likewise for a read at the program counter. */
  fetchesDirectly(address: i32): bool;
  readDirectly(address: i32): i32;
  /** Likewise for a write. Inline. */
  writesDirectly(address: i32): bool;
  writeDirectly(address: i32, value: i32): void;

  /** Any other access, made on `cpu.cycle`. Wait states and RDY add to `cpu.cycle`. */
  read(address: i32): i32;
  write(address: i32, value: i32): void;
  /** Reads a byte of an interrupt vector, as the 65C02 announces on its VPB pin. */
  readVector(address: i32): i32;

  /**
   * Whether a cartridge needs to see the operands that it may replace: those of JMP and of the
   * immediate loads, and an address's high byte. Inline.
   */
  replacesOperands(): bool;
  /** Fetches one of them, directly or not. */
  readOperand(address: i32): i32;

  /** Whether to call `trap` before the instruction at this address. Inline. */
  trapsAt(pc: i32): bool;
  /** May change `cpu`. Returns true if it took the instruction's place. */
  trap(): bool;
}

/** The base of a `Bus` that notices every access, and so has neither plain RAM nor plain code. */
@unmanaged
export class WatchfulBus {
  @inline isPlainRam(_address: i32): bool {
    return false;
  }
  @inline readPlainRam(_address: i32): i32 {
    return unreachable();
  }
  @inline locatePlainRam(_address: i32): usize {
    return unreachable();
  }
  @inline hasPlainCode(): bool {
    return false;
  }
}
