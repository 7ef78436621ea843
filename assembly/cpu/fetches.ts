import { Bus } from "./bus";
import { Cycles } from "./cycles";
import { Access, Probe } from "./probe";
import { Reg } from "./registers";

/** Which of an instruction's bytes a cycle reads. */
export const enum Byte {
  Opcode,
  Second,
  Third,
}

/**
 * The cycles that read an instruction's own bytes. The run loop has the bus find them once, as
 * `Reg.code`, so each is one load. Where the bus cannot, they are made like any other read.
 */
@unmanaged
export class Fetches<B extends Bus, P extends Probe> extends Cycles<B, P> {
  @inline fetch(byte: Byte = Byte.Second): i32 {
    const value = this.readOwn(byte, byte == Byte.Opcode ? Access.Opcode : Access.Operand);
    Reg.counter++;
    return value;
  }

  /** Fetches an operand for which the 2600's ARM cartridges may put a byte of their own on the bus. */
  @inline fetchReplaceable(byte: Byte = Byte.Second): i32 {
    const watched = this.bus.replacesOperands();
    let value: i32;
    if (this.isLocated && !watched) {
      value = this.readLocated(byte);
    } else {
      Reg.park();
      value = this.timedOperand(Reg.pc);
      this.unparkUnlocated();
    }
    Reg.counter++;
    Reg.cycle++;
    return value;
  }

  /** An address. A cartridge may replace its high byte, and both bytes of a JMP's. */
  @inline fetchWord(isJump: bool = false): i32 {
    const watched = this.bus.replacesOperands();
    let word: i32;
    if (this.isLocated && !watched) {
      word = load<u16>(Reg.code, Byte.Second);
      this.bus.didFetch(word >> 8);
      Reg.counter += 2;
      Reg.cycle += 2;
    } else {
      Reg.park();
      word = this.fetchWordByBytes(isJump, Reg.code);
      this.unparkUnlocated();
    }
    return word;
  }

  /** Fetches a byte that comes after other accesses, which may have changed it or its bank. */
  @inline fetchLate(): i32 {
    const value = this.readLate(Access.Operand);
    Reg.counter++;
    return value;
  }

  /** A cycle of internal work after the opcode, in which the next byte is read but not consumed. */
  @inline idle(): void {
    this.readOwn(Byte.Second, Access.Dummy);
  }

  /** The same at any other time. */
  @inline idleLate(): void {
    this.readLate(Access.Dummy);
  }

  @inline skipByte(): i32 {
    const address = Reg.pc;
    Reg.counter++;
    return address;
  }

  @inline private get isLocated(): bool {
    // As one expression, this is not folded to a constant.
    if (this.probe.seesAll()) return false;
    if (this.bus.hasPlainCode()) return true;
    return Reg.code != 0;
  }

  @inline private readOwn(byte: Byte, access: Access): i32 {
    let value: i32;
    if (this.isLocated) {
      value = this.readLocated(byte);
    } else {
      Reg.park();
      value = this.timedFetch(Reg.pc, access);
      this.unparkUnlocated();
    }
    Reg.cycle++;
    return value;
  }

  @inline private readLocated(byte: Byte): i32 {
    // Only a literal offset becomes part of the machine's load.
    let value: i32;
    if (byte == Byte.Opcode) value = load<u8>(Reg.code);
    else if (byte == Byte.Second) value = load<u8>(Reg.code, Byte.Second);
    else value = load<u8>(Reg.code, Byte.Third);
    this.bus.didFetch(value);
    return value;
  }

  /** The bus may have switched banks. */
  @inline private unparkUnlocated(): void {
    Reg.unpark();
    Reg.code = 0;
  }

  @inline private readLate(access: Access): i32 {
    let value: i32;
    if (!this.probe.seesAll() && this.bus.fetchesDirectly(Reg.pc)) {
      value = this.bus.readDirectly(Reg.pc);
    } else {
      Reg.park();
      value = this.timedFetch(Reg.pc, access);
      Reg.unpark();
    }
    Reg.cycle++;
    return value;
  }

  private fetchWordByBytes(isJump: bool, code: usize): i32 {
    Reg.unpark();
    Reg.code = code;
    const low = isJump ? this.fetchReplaceable() : this.fetch();
    const high = this.fetchReplaceable(Byte.Third);
    Reg.park();
    return low | (high << 8);
  }

  private timedFetch(address: i32, access: Access): i32 {
    const direct = this.bus.fetchesDirectly(address);
    if (direct && !this.probe.seesAll()) return this.bus.readDirectly(address);
    return this.readUnderProbe(address, access, direct);
  }

  private timedOperand(address: i32): i32 {
    this.probe.willRead(address, Access.Operand);
    const value = this.bus.readOperand(address);
    this.probe.didRead(address, value, Access.Operand);
    return value;
  }
}
