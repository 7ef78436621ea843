import { armCallAddress } from "./arm-call.ts";
import { hex } from "./bytes.ts";
import type { Machine } from "./machine.ts";

/** The address of the instruction that stopped a crashed machine's CPU, or called the ARM that did. */
export function crashAddress(machine: Machine): number {
  return machine.board.fault ? armCallAddress(machine) : (machine.cpu.pc - 1) & 0xffff;
}

/**
 * Says where a crashed machine's CPU stopped and what was printed last, which is how the firmware
 * gives its reason. `when` can add what the caller was waiting for.
 */
export function describeCrash(machine: Machine, when?: string): string {
  const { board } = machine;
  const reason = board.lastPrintedLine ? `, after: ${board.lastPrintedLine}` : "";
  return describeStop(machine, when) + reason;
}

/** The same without what was printed, for a reader who has just seen that. */
export function describeStop(machine: Machine, when?: string): string {
  const { fault } = machine.board;
  const where = `at $${hex(crashAddress(machine), 4)}${fault ? `: ${fault}` : ""}`;
  return `the CPU stopped ${when ? `${when}, ` : ""}${where}`;
}
