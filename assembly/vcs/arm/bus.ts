import { ArmFault, ArmRegister } from "./state";
import { Width } from "./width";

export const PC_BIT = 1 << ArmRegister.Pc;

/**
 * The half of an instruction that reaches outside the processor. It spends the cycles that this
 * takes, beyond the instruction's first. A list has a bit for each register.
 */
export interface ArmBus {
  /** 1S + 1N + 1I in all. */
  load(width: Width, register: i32, address: u32): void;
  /** 2N. */
  store(width: Width, value: u32, address: u32): void;
  /** nS + 1N + 1I, upwards from the base, and a jump if R15 is in the list. */
  loadMultiple(base: i32, list: i32): void;
  /** (n - 1)S + 2N, upwards from the base, or up to it if it is the stack pointer. */
  storeMultiple(base: i32, list: i32): void;
  /** 2S + 1N. */
  jump(target: u32): void;
  /** A jump that leaves its return address in LR. */
  call(target: u32): void;
  /** A jump to ARM state. */
  leaveThumb(target: u32): void;
  /** The instruction is one that takes an exception. */
  refuse(fault: ArmFault): void;
}
