/** What a bus cycle is for. */
export const enum Access {
  Opcode,
  Operand,
  Data,
  /** The CPU has to put something on the bus, and ignores the result. */
  Dummy,
}

/**
 * What a debugger gives the CPU, in the same way as a `Bus`. Each core compiles its CPU twice:
 * with `NoProbe`, which leaves no trace in the code, and with its own.
 *
 * `cpu` is current in `stopsBefore` and `willInterrupt`. In the others only `cpu.cycle` is.
 */
export interface Probe {
  /** A constant. */
  isEnabled(): bool;
  /** Called before each instruction. To stop, call `requestStop` and return true. */
  stopsBefore(): bool;
  willRead(address: i32, access: Access): void;
  didRead(address: i32, value: i32, access: Access): void;
  willWrite(address: i32, value: i32, access: Access): void;
  /** IRQ, NMI or RESET is about to be taken. */
  willInterrupt(vector: i32): void;
}

@unmanaged
export class NoProbe {
  @inline isEnabled(): bool {
    return false;
  }
  @inline stopsBefore(): bool {
    return false;
  }
  @inline willRead(_address: i32, _access: Access): void {}
  @inline didRead(_address: i32, _value: i32, _access: Access): void {}
  @inline willWrite(_address: i32, _value: i32, _access: Access): void {}
  @inline willInterrupt(_vector: i32): void {}
}
