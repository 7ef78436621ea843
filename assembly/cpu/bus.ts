/**
 * What a machine gives its CPU. The CPU takes the class as a type argument, so these calls are
 * resolved, and the `@inline` ones inlined, at compile time. The class is `@unmanaged` and has no
 * fields, which is why it does not say `implements`.
 */
export interface Bus {
  /** True for the WDC 65C02, false for the NMOS part. A constant. */
  isCmos(): bool;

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
   * As `fetchesDirectly` and `read`, for the operands that a cartridge may replace: those of JMP and
   * of the immediate loads, and an address's high byte.
   */
  takesOperandDirectly(address: i32): bool;
  readOperand(address: i32): i32;

  /** Whether to call `trap` before the instruction at this address. Inline. */
  trapsAt(pc: i32): bool;
  /** May change `cpu`. Returns true if it took the instruction's place. */
  trap(): bool;
}
