import { hex } from "./bytes.ts";
import type { Machine } from "./machine.ts";

/** The address of the instruction that stopped a crashed machine's CPU. */
export function crashAddress({ cpu }: Machine): number {
  return (cpu.pc - 1) & 0xffff;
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

/** The same without the reason, for a reader who has just seen that printed. */
export function describeStop(machine: Machine, when?: string): string {
  return `the CPU stopped ${when ? `${when}, ` : ""}at $${hex(crashAddress(machine), 4)}`;
}
