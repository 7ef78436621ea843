import { ARM_STATE } from "../layout";
import { Cpu } from "./registers";
import { ArmRegister } from "./state";

/**
 * An opcode, seen through the fields that the data sheet names. It is the 16 bits themselves, and
 * points to nothing. A field that names a register reads and writes that register.
 */
@unmanaged
export class Fields {
  @inline private bits(lowest: i32, count: i32): u32 {
    return (changetype<u32>(this) >> lowest) & ((1 << count) - 1);
  }

  @inline private signedBits(count: i32): i32 {
    return (changetype<i32>(this) << (32 - count)) >> (32 - count);
  }

  /** The low register whose number starts at bit `lowest`, found with one shift and one mask. */
  @inline private lowRegister(lowest: i32): u32 {
    return load<u32>((changetype<u32>(this) >> (lowest - 2)) & (7 << 2), ARM_STATE);
  }

  @inline get rdNumber(): i32 {
    return this.bits(0, 3);
  }
  @inline get rd(): u32 {
    return Cpu.get(this.rdNumber);
  }
  @inline set rd(value: u32) {
    Cpu.set(this.rdNumber, value);
  }

  /** Also Rb, the base of a load or a store. */
  @inline get rs(): u32 {
    return this.lowRegister(3);
  }

  /** Also Ro, the offset of a load or a store. */
  @inline get rn(): u32 {
    return this.lowRegister(6);
  }

  /** Rd or Rb where it is in the upper byte, above an 8-bit field. */
  @inline get ruNumber(): i32 {
    return this.bits(8, 3);
  }
  @inline get ru(): u32 {
    return this.lowRegister(8);
  }
  @inline set ru(value: u32) {
    store<u32>((changetype<u32>(this) >> 6) & (7 << 2), value, ARM_STATE);
  }

  /** Format 5 has a fourth bit for each register. */
  @inline get hdNumber(): i32 {
    return this.rdNumber | (this.bits(4, 4) & 8);
  }
  @inline get hd(): u32 {
    return this.anyRegister(this.hdNumber);
  }
  @inline get hs(): u32 {
    return this.anyRegister(this.bits(3, 4));
  }

  @inline private anyRegister(register: i32): u32 {
    return register == ArmRegister.Pc ? Cpu.r15 : Cpu.get(register);
  }

  @inline get offset3(): u32 {
    return this.bits(6, 3);
  }
  @inline get offset5(): u32 {
    return this.bits(6, 5);
  }
  @inline get offset8(): u32 {
    return this.bits(0, 8);
  }
  @inline get offset11(): u32 {
    return this.bits(0, 11);
  }
  @inline get signedOffset8(): i32 {
    return this.signedBits(8);
  }
  @inline get signedOffset11(): i32 {
    return this.signedBits(11);
  }
  @inline get word7(): u32 {
    return this.bits(0, 7) << 2;
  }
  @inline get word8(): u32 {
    return this.bits(0, 8) << 2;
  }

  /** A bit for each register. */
  @inline get list(): i32 {
    return this.bits(0, 8);
  }
  /** The list of a PUSH or a POP, in which bit 8 stands for `register`. */
  @inline listWith(register: ArmRegister): i32 {
    return this.list | (this.bits(8, 1) << register);
  }
}
