import { Cpu } from "./registers";

/** The ALU, the barrel shifter and the multiplier. Each gives its result, and sets the flags. */
export class Alu {
  /** Sets N and Z, and leaves C and V. */
  @inline static logical(result: u32): u32 {
    Cpu.result = result;
    return result;
  }

  @inline static add(a: u32, b: u32): u32 {
    const sum = a + b;
    Cpu.carry = u32(sum < a);
    Cpu.overflow = (a ^ sum) & (b ^ sum);
    return Alu.logical(sum);
  }

  /** C is set unless it borrows. */
  @inline static sub(a: u32, b: u32): u32 {
    const difference = a - b;
    Cpu.carry = u32(a >= b);
    Cpu.overflow = (a ^ b) & (a ^ difference);
    return Alu.logical(difference);
  }

  @inline static adc(a: u32, b: u32): u32 {
    const wide = u64(a) + b + Cpu.carry;
    const sum = u32(wide);
    Cpu.carry = u32(wide >> 32);
    Cpu.overflow = (a ^ sum) & (b ^ sum);
    return Alu.logical(sum);
  }

  /** These three shift by 1 to 31. C is the last bit to go out. */
  @inline static lsl(value: u32, count: u32): u32 {
    Cpu.carry = (value >> (32 - count)) & 1;
    return Alu.logical(value << count);
  }

  @inline static lsr(value: u32, count: u32): u32 {
    Cpu.carry = (value >> (count - 1)) & 1;
    return Alu.logical(value >> count);
  }

  @inline static asr(value: u32, count: u32): u32 {
    Cpu.carry = (value >> (count - 1)) & 1;
    return Alu.logical(i32(value) >> count);
  }

  /** These three shift by 32 or more. */
  @inline static lslFar(value: u32, count: u32): u32 {
    Cpu.carry = count == 32 ? value & 1 : 0;
    return Alu.logical(0);
  }

  @inline static lsrFar(value: u32, count: u32): u32 {
    Cpu.carry = count == 32 ? value >> 31 : 0;
    return Alu.logical(0);
  }

  @inline static asrFar(value: u32): u32 {
    Cpu.carry = value >> 31;
    return Alu.logical(i32(value) >> 31);
  }

  /** These four shift by a register's low byte. A count of 0 leaves C. */
  @inline static lslBy(value: u32, register: u32): u32 {
    const count = Alu.countIn(register);
    if (count == 0) return Alu.logical(value);
    return count < 32 ? Alu.lsl(value, count) : Alu.lslFar(value, count);
  }

  @inline static lsrBy(value: u32, register: u32): u32 {
    const count = Alu.countIn(register);
    if (count == 0) return Alu.logical(value);
    return count < 32 ? Alu.lsr(value, count) : Alu.lsrFar(value, count);
  }

  @inline static asrBy(value: u32, register: u32): u32 {
    const count = Alu.countIn(register);
    if (count == 0) return Alu.logical(value);
    return count < 32 ? Alu.asr(value, count) : Alu.asrFar(value);
  }

  @inline static rorBy(value: u32, register: u32): u32 {
    const count = Alu.countIn(register);
    const rotated = rotr(value, count);
    if (count != 0) Cpu.carry = rotated >> 31;
    return Alu.logical(rotated);
  }

  /** The count reaches the shifter in an internal cycle of its own. */
  @inline private static countIn(register: u32): u32 {
    Cpu.spend(1);
    return register & 0xff;
  }

  /**
   * Takes a cycle for each byte of the multiplier, until the rest is all zeros or all ones. The chip
   * leaves C with no meaning, and we leave it as it was.
   */
  @inline static mul(value: u32, multiplier: u32): u32 {
    const significant = multiplier ^ u32(i32(multiplier) >> 31);
    Cpu.spend(4 - (clz(significant | 1) >> 3));
    return Alu.logical(value * multiplier);
  }
}
