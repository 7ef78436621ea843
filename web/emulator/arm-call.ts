/** The 6507's side of a call to a cartridge's ARM. */

import { Halt } from "../../abi/core.ts";
import type { Machine } from "./machine.ts";

/** STA, SAX and SHA through a pointer. Every other store that can reach a cartridge has three bytes. */
const INDIRECT_STORES = [0x81, 0x83, 0x91, 0x93];

/** Whether the ARM is running, while the CPU waits for it. */
export function isInArmCall({ cpu }: Machine): boolean {
  return cpu.halt === Halt.Held;
}

/** The address of the store that started the ARM, which the CPU stands just after. */
export function armCallAddress(machine: Machine): number {
  const before = (count: number): number => (machine.cpu.pc - count) & 0xffff;
  return before(INDIRECT_STORES.includes(machine.peek(before(2))) ? 2 : 3);
}
