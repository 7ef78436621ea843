import { decimalDifference, decimalSum, UNCORRECTED_SHIFT } from "./decimal";
import { Reg } from "./registers";
import { Flag } from "./state";

/** Arithmetic on values. These set the flags and take no time. */
export class Alu {
  /** Passes a byte through, setting N and Z. */
  @inline static test(value: i32): i32 {
    const byte = value & 0xff;
    Reg.nz = byte;
    return byte;
  }

  @inline static asl(value: i32): i32 {
    Reg.carry = value >> 7;
    return Alu.test(value << 1);
  }

  @inline static lsr(value: i32): i32 {
    Reg.carry = value & 1;
    return Alu.test(value >> 1);
  }

  @inline static rol(value: i32): i32 {
    const result = (value << 1) | Reg.carry;
    Reg.carry = value >> 7;
    return Alu.test(result);
  }

  @inline static ror(value: i32): i32 {
    const result = (value >> 1) | (Reg.carry << 7);
    Reg.carry = value & 1;
    return Alu.test(result);
  }

  @inline static compare(register: i32, value: i32): i32 {
    Reg.carry = i32(register >= value);
    return Alu.test(register - value);
  }

  /** A + value + C. */
  @inline static add(value: i32, cmos: bool): void {
    if (Reg.has(Flag.D)) Alu.addDecimal(value, cmos);
    else Alu.addBinary(value);
  }

  /** A - value - (1 - C). */
  @inline static subtract(value: i32, cmos: bool): void {
    if (Reg.has(Flag.D)) Alu.subtractDecimal(value, cmos);
    else Alu.addBinary(value ^ 0xff);
  }

  /** Subtracts, if given the operand's complement. */
  @inline static addBinary(value: i32): void {
    Reg.a = Alu.binarySum(value);
  }

  /** Only the 65C02 makes N and Z agree with a decimal result. */
  private static addDecimal(value: i32, cmos: bool): void {
    const sum = decimalSum(Reg.a, value, Reg.carry);
    const uncorrected = sum >> UNCORRECTED_SHIFT;
    Alu.setOverflow(Reg.a, value, uncorrected);
    if (cmos) Alu.test(sum);
    else Reg.setNAndZ(uncorrected, Reg.a + value + Reg.carry);
    Reg.carry = (sum >> 8) & 1;
    Reg.a = sum & 0xff;
  }

  /** C and V are the binary ones. */
  private static subtractDecimal(value: i32, cmos: bool): void {
    const difference = decimalDifference(Reg.a, value, Reg.carry, cmos);
    Alu.binarySum(value ^ 0xff);
    if (cmos) Alu.test(difference);
    Reg.a = difference;
  }

  @inline private static binarySum(value: i32): i32 {
    const a = Reg.a;
    const sum = a + value + Reg.carry;
    Alu.setOverflow(a, value, sum);
    Reg.carry = sum >> 8;
    return Alu.test(sum);
  }

  @inline private static setOverflow(a: i32, value: i32, sum: i32): void {
    Reg.overflow = (a ^ sum) & (value ^ sum);
  }
}
