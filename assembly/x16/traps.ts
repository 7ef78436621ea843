/** Addresses at which the host steps in, such as the KERNAL's entry points for the serial bus. */

import { STACK_PAGE } from "../cpu/cycles";
import { cpu, requestStop, Stop } from "../cpu/state";
import { markStackPointer } from "../debug/footprint";
import { callHost } from "../host";
import { didServeCall } from "./checks/shadow";
import { powerOff, Service } from "./glue";
import { Memory } from "./memory";

export const FIRST_TRAP: i32 = 0xfe00;

/** By x16emu's convention, a program that jumps here has finished. */
const EXIT_ADDRESS: i32 = 0xffff;

const RTS_CYCLES: i32 = 6;

const TRAPPED = memory.data(0x10000 - FIRST_TRAP);

/** Where code under test returns to the host. */
let stopAddress: i32 = 0;

export function setStopAddress(address: i32): void {
  stopAddress = address;
}

export function setTrap(address: i32): void {
  if (address >= FIRST_TRAP && address <= 0xffff) store<bool>(address - FIRST_TRAP, true, TRAPPED);
}

/** Ends a routine that the host has served. */
export function returnFromSubroutine(): void {
  const sp = <i32>cpu.sp;
  const low = Memory.read(STACK_PAGE | ((sp + 1) & 0xff));
  const high = Memory.read(STACK_PAGE | ((sp + 2) & 0xff));
  cpu.sp = <u8>(sp + 2);
  markStackPointer();
  cpu.pc = <u16>((low | (high << 8)) + 1);
  cpu.cycle += RTS_CYCLES;
}

/** Returns true if the instruction at `pc` is not to run. */
export function trap(pc: i32): bool {
  if (pc == EXIT_ADDRESS) {
    powerOff();
    return true;
  }
  if (pc == stopAddress) {
    requestStop(Stop.Break);
    return true;
  }
  const isServed = load<bool>(pc - FIRST_TRAP, TRAPPED) && callHost(Service.Trap, pc) != 0;
  if (isServed) didServeCall();
  return isServed;
}
