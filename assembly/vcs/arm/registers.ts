import { ARM_STATE } from "../layout";
import { arm } from "./state";

const SIGN_BIT: i32 = 1 << 31;

/**
 * What changes most often while the ARM runs, in the form that is cheapest to update. R0 to R14
 * stay in `arm`, where an instruction's fields can index them.
 *
 * The build makes `pc` and `limit` locals (scripts/wasm/localize-registers.ts), so a function that touches
 * them must be `@inline`, or begin with `load`. Everything else sees `arm`.
 */
export class Cpu {
  /** The address after the instruction that is running. */
  static pc: u32 = 0;
  static deadline: i64 = 0;
  /**
   * Where the deadline will find `pc`, if every instruction from here takes one cycle and none
   * jumps. So such an instruction has no counting to do.
   */
  static limit: u32 = 0;
  /** The last result, which gives N and Z. No Thumb instruction can set both. */
  static result: i32 = 0;
  /** 0 or 1. */
  static carry: u32 = 0;
  /** V is its sign. */
  static overflow: i32 = 0;

  @inline static load(cycles: i32): void {
    Cpu.pc = arm.pc & ~1;
    Cpu.deadline = arm.cycle + cycles;
    Cpu.limit = Cpu.pc + 2 * cycles;
    Cpu.result = arm.zero ? 0 : arm.negative ? -1 : 1;
    Cpu.carry = arm.carry ? 1 : 0;
    Cpu.overflow = arm.overflow ? SIGN_BIT : 0;
  }

  @inline static save(): void {
    Cpu.savePlace();
    arm.negative = Cpu.n;
    arm.zero = Cpu.z;
    arm.carry = Cpu.c;
    arm.overflow = Cpu.v;
  }

  @inline static savePlace(): void {
    arm.pc = Cpu.pc;
    arm.cycle = Cpu.deadline - Cpu.left;
  }

  /** Cycles until the deadline. */
  @inline static get left(): i32 {
    return i32(Cpu.limit - Cpu.pc) >> 1;
  }

  /** Refilling the pipeline takes two cycles. */
  @inline static jump(target: u32): void {
    Cpu.limit += target - Cpu.pc;
    Cpu.pc = target;
    Cpu.spend(2);
  }

  /** Spends cycles beyond the one that every instruction takes. */
  @inline static spend(cycles: i32): void {
    Cpu.limit -= 2 * cycles;
  }

  /** Moves the deadline, so that `limit` is `address`. */
  @inline static stopAt(address: u32): void {
    Cpu.deadline -= i32(Cpu.limit - address) >> 1;
    Cpu.limit = address;
  }

  /** R15 as an operand: the pipeline has fetched two instructions ahead. */
  @inline static get r15(): u32 {
    return Cpu.pc + 2;
  }

  @inline static get n(): bool {
    return Cpu.result < 0;
  }
  @inline static get z(): bool {
    return Cpu.result == 0;
  }
  @inline static get c(): bool {
    return Cpu.carry != 0;
  }
  @inline static get v(): bool {
    return Cpu.overflow < 0;
  }
  /** N differs from V. */
  @inline static get less(): bool {
    return (Cpu.result ^ Cpu.overflow) < 0;
  }

  @inline static get(register: i32): u32 {
    return load<u32>(register << 2, ARM_STATE);
  }

  @inline static set(register: i32, value: u32): void {
    store<u32>(register << 2, value, ARM_STATE);
  }
}
