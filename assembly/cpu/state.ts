/** What the two CPUs remember, and how the rest of a machine interrupts their run loop. */

import { CPU_STATE, describeStruct } from "../state";

/** The time of an event that is not going to happen. */
export const NEVER: i64 = 0x3fffffffffffffff;

export const enum Flag {
  C = 0x01,
  Z = 0x02,
  I = 0x04,
  D = 0x08,
  /** Not in the register: set in the copy that BRK and PHP push. */
  B = 0x10,
  /** Not in the register either: always pushed as 1. */
  Unused = 0x20,
  V = 0x40,
  N = 0x80,
}

export const enum Vector {
  Nmi = 0xfffa,
  Reset = 0xfffc,
  Irq = 0xfffe,
}

export const enum Halt {
  Running,
  /** After WAI, until an interrupt line is pulled. */
  Waiting,
  /** After STP, or an opcode that jams the NMOS part, until reset. */
  Stopped,
  /** While another processor works for it, such as a cartridge's ARM, until that lets it go. */
  Held,
}

/** Why a run ended before its time. These are bits: several can happen at once. */
export const enum Stop {
  Frame = 1,
  Break = 2,
  Exit = 4,
}

@unmanaged
export class CpuState {
  /** Cycles completed since power-on. During a bus access, that access's own cycle. */
  @required cycle: i64;
  /** The end of the last CLI, SEI or PLP, at which the interrupt logic still saw `previousMask`. */
  maskChangedAt: i64;
  @required pc: u16;
  a: u8;
  x: u8;
  y: u8;
  @required sp: u8;
  p: u8 = <u8>Flag.Unused;
  previousMask: u8;
  halt: u8;
  nmiPending: bool;
  resetPending: bool;
}

export const cpu = changetype<CpuState>(CPU_STATE);

/** The terms of the current run. None of it is state: the machine sets it anew each time. */
export class Run {
  /** The CPU starts no instruction at or after this cycle. */
  static deadline: i64 = 0;
  static irq: bool = false;
  static stop: i32 = 0;
}

/** Leaves the CPU's loop after this instruction, to look again at interrupt lines and events. */
export function requestPoll(): void {
  Run.deadline = 0;
}

/** Returns to the host after this instruction. */
export function requestStop(reason: Stop): void {
  Run.stop |= reason;
  requestPoll();
}

/** Pulls RESET: the next run starts with the reset sequence. */
export function resetCpu(): void {
  cpu.resetPending = true;
  requestPoll();
}

export function describeCpu(): void {
  describeStruct<CpuState>("cpu", CPU_STATE);
}
