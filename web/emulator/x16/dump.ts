/** The file that x16emu writes when a program jumps to $FFFF, from which scripts read their results. */

import { IO_PAGE, RAM_WINDOW } from "../../../abi/x16.ts";
import { concatBytes } from "../bytes.ts";
import type { Machine } from "../machine.ts";

const EXIT_ADDRESS = 0xffff;

/** By their letters, in the order in which the file has them. */
export const DUMP_PARTS: Record<string, (machine: Machine) => Uint8Array> = {
  C: ({ cpu: { a, x, y, sp, p, pc } }) => Uint8Array.of(a, x, y, sp, p, pc & 0xff, pc >> 8),
  R: (machine) => machine.read(0, RAM_WINDOW).fill(0, IO_PAGE << 8),
  B: (machine) => wholeSpace(machine, "ram"),
  V: (machine) => wholeSpace(machine, "vram"),
};

/** Undefined unless the program has just exited. `letters` are capitals. */
export function dumpOf(machine: Machine, letters: string): Uint8Array | undefined {
  if (machine.cpu.pc !== EXIT_ADDRESS) return undefined;
  const parts = Object.entries(DUMP_PARTS).filter(([letter]) => letters.includes(letter));
  return concatBytes(parts.map(([, read]) => read(machine)));
}

function wholeSpace(machine: Machine, name: string): Uint8Array {
  const { size } = machine.description.spaces.find((space) => space.name === name)!;
  return machine.read(0, size, name);
}
