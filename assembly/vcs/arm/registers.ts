import { romAddress } from "../cartridge/window";
import { Config } from "../config";
import { ARM_STATE } from "../layout";
import { arm, Arm, ArmFault } from "./state";

const SIGN_BIT: i32 = 1 << 31;
/** R0 to R14 as they were when an instruction aborted. */
const BEFORE_ABORT = memory.data(offsetof<Arm>("pc"), 4);

/**
 * What changes most often while the ARM runs, in the form that is cheapest to update. R0 to R14
 * stay in `arm`, where an instruction's fields can index them.
 *
 * The build makes some of these locals (scripts/wasm/localize-registers.ts), so a function that
 * touches them must be `@inline`, or begin with `load`. Everything else sees `arm`.
 */
export class Cpu {
  /** The address after the instruction that is running. */
  static pc: u32 = 0;
  /** Cycles until `deadline`. */
  static left: i32 = 0;
  /** The last result, which gives N and Z. No Thumb instruction can set both. */
  static result: i32 = 0;
  /** 0 or 1. */
  static carry: u32 = 0;
  /** V is its sign. */
  static overflow: i32 = 0;
  static flash: usize = 0;
  static flashSize: u32 = 0;
  static sramSize: u32 = 0;
  static deadline: i64 = 0;
  /** A BX to ARM state has ended the run. */
  static leftThumb: bool = false;

  @inline static load(): void {
    Cpu.resumeAt(arm.pc & ~1);
    Cpu.result = arm.zero ? 0 : arm.negative ? -1 : 1;
    Cpu.carry = u32(u8(arm.carry) != 0);
    Cpu.overflow = arm.overflow ? SIGN_BIT : 0;
  }

  @inline static save(): void {
    arm.pc = Cpu.pc;
    arm.cycle = Cpu.deadline - Cpu.left;
    arm.negative = Cpu.n;
    arm.zero = Cpu.z;
    arm.carry = Cpu.c;
    arm.overflow = Cpu.v;
  }

  /** Before a call, which then finds the instruction's address and its cycle in `arm`. */
  @inline static park(): void {
    arm.pc = Cpu.pc - 2;
    arm.cycle = Cpu.deadline - Cpu.left;
  }

  /** After it. A local that lived across a call would lose its machine register. */
  @inline static unpark(): void {
    Cpu.resumeAt(arm.pc + 2);
  }

  @inline private static resumeAt(pc: u32): void {
    Cpu.pc = pc;
    Cpu.left = i32(Cpu.deadline - arm.cycle);
    Cpu.flash = romAddress();
    Cpu.flashSize = Config.romSize;
    Cpu.sramSize = Config.ramSize;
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

  /** Spends cycles beyond the one that every instruction takes. */
  @inline static spend(cycles: i32): void {
    Cpu.left -= cycles;
  }

  /** Ends the run with this instruction. */
  @inline static stop(): void {
    Cpu.deadline -= Cpu.left;
    Cpu.left = 0;
  }

  @inline static get(register: i32): u32 {
    return load<u32>(register << 2, ARM_STATE);
  }

  @inline static set(register: i32, value: u32): void {
    store<u32>(register << 2, value, ARM_STATE);
  }
}

/**
 * Faults the parked instruction. As on the chip it goes on to its end, so none has to test for an
 * abort, and `undoAborted` then puts the registers back.
 */
export function abortInstruction(fault: ArmFault, address: u32): void {
  if (arm.fault != ArmFault.None) return;
  arm.raise(fault, address, arm.pc);
  memory.copy(BEFORE_ABORT, ARM_STATE, offsetof<Arm>("pc"));
  Cpu.deadline = arm.cycle;
}

export function undoAborted(): void {
  memory.copy(ARM_STATE, BEFORE_ABORT, offsetof<Arm>("pc"));
  arm.pc = arm.stoppedAt;
}
