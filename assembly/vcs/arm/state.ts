// What the ARM remembers, and why it stops.

import { ARM_STATE } from "../layout";

/** Cycles a second: the Harmony's driver sets the PLL to the fastest that the chip allows. */
export const ARM_CLOCK_RATE = 70_000_000;

export const enum ArmStop {
  Deadline,
  /** The BX at `arm.stoppedAt` has gone to ARM state, at `arm.pc`. */
  ArmState,
  /** See `arm.fault`. */
  Fault,
}

/** What a wild program did. Each is told with an address, `arm.faultAddress`. */
export const enum ArmFault {
  None,
  /** An instruction that ARMv4T does not define, such as BKPT or BLX. */
  Undefined,
  /** SWI, which no driver serves. */
  SoftwareInterrupt,
  /** A jump to where there is neither flash nor SRAM, or a run off the end of either. */
  Fetch,
  Read,
  Write,
  FlashWrite,
  /** The cartridge raises these two: a BX to ARM code that is not its driver's, */
  ArmState,
  /** and a call that does not return. */
  Runaway,
}

export const enum ArmRegister {
  Sp = 13,
  Lr,
  Pc,
}

@unmanaged
export class Arm {
  r0: u32;
  r1: u32;
  r2: u32;
  r3: u32;
  r4: u32;
  r5: u32;
  r6: u32;
  r7: u32;
  r8: u32;
  r9: u32;
  r10: u32;
  r11: u32;
  r12: u32;
  sp: u32;
  lr: u32;
  /** The next instruction's address. As an operand, R15 is 4 more. */
  pc: u32;
  /** Cycles since power-on, which the timers count. Between calls the cartridge moves it on. */
  cycle: i64;
  /** The address of the instruction that last left Thumb state, or that faulted. */
  stoppedAt: u32;
  faultAddress: u32;
  fault: u8;
  negative: bool;
  zero: bool;
  carry: bool;
  overflow: bool;

  /** Goes on at a Thumb address, whose bit 0 is ignored, and forgets any fault. */
  enter(address: u32): void {
    this.pc = address & ~1;
    this.fault = u8(ArmFault.None);
  }

  /** Stops the processor until the next `enter`. */
  raise(fault: ArmFault, address: u32, instruction: u32): void {
    this.fault = u8(fault);
    this.faultAddress = address;
    this.stoppedAt = instruction;
  }
}

export const arm = changetype<Arm>(ARM_STATE);
