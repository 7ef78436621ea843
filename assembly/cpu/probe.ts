/** What a bus cycle is for. */
export const enum Access {
  Opcode,
  Operand,
  Data,
  /** The CPU has to put something on the bus, and ignores the result. */
  Dummy,
}

/**
 * Leaves the footprint of a run, for history (debug/footprint.ts). The first three are for every
 * instruction, read of data and write. They are inline, and may make no call.
 */
export interface Marker {
  markStep(pc: i32): void;
  markRead(address: i32): void;
  markWrite(address: i32): void;
  /** These come just before any access that is not direct. */
  markBusRead(address: i32): void;
  markBusWrite(address: i32): void;
}

@unmanaged
export class NoMarker {
  @inline markStep(_pc: i32): void {}
  @inline markRead(_address: i32): void {}
  @inline markWrite(_address: i32): void {}
  @inline markBusRead(_address: i32): void {}
  @inline markBusWrite(_address: i32): void {}
}

/**
 * What a debugger gives the CPU, in the same way as a `Bus`. Each core compiles its CPU four times:
 * with `NoProbe`, which leaves no trace in the code, with one that only leaves a footprint, with a
 * light probe, which sees only the addresses that it has asked for, and with a full one.
 *
 * The `sees` and `passes` methods are gates. They, and the others that are marked inline, run within
 * the CPU's loop, where `cpu` is out of date. `cpu` is current in `stopsBefore`, `didTrap`,
 * `willInterrupt` and `settle`. In the methods for an access only `cpu.cycle` is.
 */
export interface Probe {
  /** A constant. */
  isEnabled(): bool;
  /** Whether every gate is always open, so that nothing may be skipped. A constant. */
  seesAll(): bool;
  readonly marker: Marker;

  /** Whether to call `stopsBefore` at `pc`: a quick test, and then a sure one. Inline. */
  maySeeStep(pc: i32): bool;
  seesStep(pc: i32): bool;
  /** To stop, call `requestStop` and return true. */
  stopsBefore(): bool;
  /** Called for every instruction that is not stopped. Inline. */
  passStep(pc: i32, cycle: i64): void;
  /** A trap has taken the instruction's place. */
  didTrap(): void;

  /**
   * Whether an access of data may be made within the loop. Each is given the bus's own answer, so that
   * the two can be one test. Inline.
   */
  passesPlainRead(address: i32, plain: bool): bool;
  passesRead(address: i32, direct: bool): bool;
  passesWrite(address: i32, direct: bool): bool;
  passesPush(address: i32, direct: bool): bool;
  /** These are called for each access that is not made within the loop. */
  willRead(address: i32, access: Access): void;
  didRead(address: i32, value: i32, access: Access): void;
  willWrite(address: i32, value: i32, access: Access): void;

  /** An instruction has made all its pushes, which leave the stack pointer at `sp`. Inline. */
  didPush(count: i32, sp: i32): void;
  /** RTS or RTI has pulled `count` bytes, and leads to `pc`. Inline. */
  didReturn(count: i32, sp: i32, pc: i32): void;
  /** IRQ, NMI or RESET is about to be taken. */
  willInterrupt(vector: i32): void;
  /** The CPU has left its loop. */
  settle(): void;
  /** The clock has jumped over whole turns of an idle loop, just after one that was run. */
  didSkip(cycles: i64): void;
}

/** Sees nothing. */
@unmanaged
export class BlindProbe<M extends Marker> {
  @inline get marker(): M {
    return changetype<M>(0);
  }
  @inline isEnabled(): bool {
    return false;
  }
  @inline seesAll(): bool {
    return false;
  }
  @inline maySeeStep(_pc: i32): bool {
    return false;
  }
  @inline seesStep(_pc: i32): bool {
    return false;
  }
  @inline stopsBefore(): bool {
    return false;
  }
  @inline passStep(_pc: i32, _cycle: i64): void {}
  @inline didTrap(): void {}
  @inline passesPlainRead(_address: i32, plain: bool): bool {
    return plain;
  }
  @inline passesRead(_address: i32, direct: bool): bool {
    return direct;
  }
  @inline passesWrite(_address: i32, direct: bool): bool {
    return direct;
  }
  @inline passesPush(_address: i32, direct: bool): bool {
    return direct;
  }
  @inline willRead(_address: i32, _access: Access): void {}
  @inline didRead(_address: i32, _value: i32, _access: Access): void {}
  @inline willWrite(_address: i32, _value: i32, _access: Access): void {}
  @inline didPush(_count: i32, _sp: i32): void {}
  @inline didReturn(_count: i32, _sp: i32, _pc: i32): void {}
  @inline willInterrupt(_vector: i32): void {}
  @inline settle(): void {}
  @inline didSkip(_cycles: i64): void {}
}

export type NoProbe = BlindProbe<NoMarker>;
