import { cpu, Flag } from "./state";

/**
 * The registers while the CPU runs, with the flags in the form that is cheapest to update.
 *
 * The build makes `cycle`, `counter` and `code` locals (scripts/wasm/localize-registers.ts), so a
 * function that touches them must be `@inline`, or begin with `load` or `unpark`. Everything else
 * sees `cpu`.
 */
export class Reg {
  static cycle: i64 = 0;
  /** The program counter. It is cut to 16 bits only when it is read, as `pc`. */
  static counter: i32 = 0;
  /** Where this instruction's bytes lie, or 0: see `Bus.locateInstruction`. */
  static code: usize = 0;
  static a: i32 = 0;
  static x: i32 = 0;
  static y: i32 = 0;
  static sp: i32 = 0;
  /** The last result. Z is set if its low byte is 0, and N if bit 7 or bit 15 is set. */
  static nz: i32 = 0;
  /** 0 or 1. */
  static carry: i32 = 0;
  /** V is set if bit 7 is. */
  static overflow: i32 = 0;
  /** D and I, in their places. */
  static flags: i32 = 0;
  /** During a call, which may move it along with `cpu.cycle`. */
  static parkedPc: i32 = 0;

  @inline static get pc(): i32 {
    return Reg.counter & 0xffff;
  }

  @inline static set pc(address: i32) {
    Reg.counter = address;
  }

  /** Before a call. A local that lived across a call would lose its machine register. */
  @inline static park(): void {
    cpu.cycle = Reg.cycle;
    Reg.parkedPc = Reg.pc;
  }

  @inline static unpark(): void {
    Reg.cycle = cpu.cycle;
    Reg.pc = Reg.parkedPc;
  }

  @inline static load(): void {
    Reg.cycle = cpu.cycle;
    Reg.pc = cpu.pc;
    Reg.a = cpu.a;
    Reg.x = cpu.x;
    Reg.y = cpu.y;
    Reg.sp = cpu.sp;
    Reg.setStatus(cpu.p);
  }

  @inline static save(): void {
    cpu.cycle = Reg.cycle;
    cpu.pc = <u16>Reg.pc;
    cpu.a = <u8>Reg.a;
    cpu.x = <u8>Reg.x;
    cpu.y = <u8>Reg.y;
    cpu.sp = <u8>Reg.sp;
    cpu.p = <u8>Reg.status();
  }

  @inline static zero(): bool {
    return (Reg.nz & 0xff) == 0;
  }

  @inline static negative(): bool {
    return (Reg.nz & 0x8080) != 0;
  }

  @inline static overflowed(): bool {
    return (Reg.overflow & 0x80) != 0;
  }

  /** For D and I. */
  @inline static has(flag: Flag): bool {
    return (Reg.flags & flag) != 0;
  }

  /** Sets N from bit 7 of one value and Z from another. */
  @inline static setNAndZ(sign: i32, result: i32): void {
    Reg.nz = ((sign & Flag.N) << 8) | i32((result & 0xff) != 0);
  }

  @inline static setZ(result: i32): void {
    Reg.setNAndZ(Reg.nz | (Reg.nz >> 8), result);
  }

  /** Sets V from bit 6. */
  @inline static setV(bits: i32): void {
    Reg.overflow = bits << 1;
  }

  @inline static status(): i32 {
    const nz = (i32(Reg.negative()) << 7) | (i32(Reg.zero()) << 1);
    return nz | (i32(Reg.overflowed()) << 6) | Reg.flags | Reg.carry | Flag.Unused;
  }

  @inline static setStatus(p: i32): void {
    Reg.setNAndZ(p, ~p & Flag.Z);
    Reg.carry = p & Flag.C;
    Reg.setV(p);
    Reg.flags = p & (Flag.D | Flag.I);
  }
}
