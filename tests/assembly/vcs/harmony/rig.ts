import { BOARDS, bootArm, ORIGIN } from "../../../support/harmony.ts";
import { runUntil } from "../../../support/machines.ts";
import { lda, sta } from "../../../support/vcs.ts";

export const PHA = 0x48;
export const NTSC_CLOCK = 3579545 / 3;
/** The console's cycles in a tick of the driver's timer. */
export const TICK = (3501 * NTSC_CLOCK) / 70e6;

/** Stores each value in turn. It is loaded with `AND #0` and `ORA #`, which fast fetch leaves alone. */
export function put(address: number, ...values: number[]) {
  return values.flatMap((value) => [0x29, 0, 0x09, value, ...sta(address)]);
}

/** Reads an address some times, and pushes what it gives. */
export function get(address: number, times = 1) {
  return Array.from({ length: times }, () => [...lda(address), PHA]).flat();
}

/** Pushes what `LDA #operand` loads, for each operand. */
export function fetch(...operands: number[]) {
  return operands.flatMap((operand) => [0xa9, operand & 0xff, PHA]);
}

/** Runs `code` to its end. `pushed` is what it has pushed, in order. */
export async function play(kind: string, code: number[][], parts = {}) {
  const machine = await bootArm(kind, { code: code.flat(), ...parts });
  machine.run(machine.cycles + 1);
  const top = machine.registers.sp;
  runUntil(machine, () => machine.crashed, 200);
  const pushed = [...machine.read(machine.registers.sp + 1, top - machine.registers.sp)].reverse();
  const ram = (offset: number, length: number) => [...machine.read(offset, length, "cartram")];
  const display = (offset: number, length: number) => ram(BOARDS[kind].display + offset, length);
  return { machine, pushed, ram, display };
}

/** Runs until the 6507 is about to start the instruction `offset` bytes into its program. */
export function runTo(machine, offset: number) {
  const cpu = machine.state.struct("cpu");
  const limit = machine.cycles + 100_000;
  while (cpu.pc !== ORIGIN + offset || cpu.halt !== 0) {
    if (machine.cycles > limit) throw new Error(`The program never came to byte ${offset}`);
    machine.run(machine.cycles + 1);
  }
  return machine.cycles;
}
