/**
 * Skips the turns of a loop in which a program only waits.
 *
 * If one turn writes nothing, reads nothing that can change, and leaves the registers as it found
 * them, then every later turn is the same until something else happens, and only the clock moves.
 * Memory cannot change between two events, and VERA knows when its ISR and SCANLINE next will. That
 * covers waiting for a flag that an interrupt handler sets, for VSYNC and for a line. The outcome is
 * the same to the cycle as running each turn, which is what the full probe's run loop does. A turn
 * that hits a breakpoint cuts the run short, so its loop is never skipped.
 */

import { runCpu } from "../cpu/cpu";
import { Probe } from "../cpu/probe";
import { cpu, Halt, Run } from "../cpu/state";
import { IoReads, X16Bus } from "./bus";
import { cycleOf, lastCycle, tickOf } from "./clock";
import { Memory } from "./memory";
import { FIRST_TRAP } from "./traps";
import { isPollable, nextChange } from "./vera";

/** How long the CPU runs between looks for such a loop. */
const CYCLES_BETWEEN_LOOKS: i32 = 4096;
const MAX_LOOP_INSTRUCTIONS: i32 = 8;

/** Runs the CPU to `deadline`, or until something asks for a poll. */
export function runSkippingIdleLoops<P extends Probe>(deadline: i64): void {
  while (cpu.halt == Halt.Running && cpu.cycle + CYCLES_BETWEEN_LOOKS < deadline) {
    if (!runFor<P>(CYCLES_BETWEEN_LOOKS)) return;
    if (runsIdleTurn<P>(deadline)) skipTurns<P>(IoReads.registers, deadline);
    if (cpu.cycle >= deadline || Run.deadline == 0) return;
  }
  Run.deadline = deadline;
  runCpu<X16Bus, P>();
}

/** Skips to each moment at which the registers that the loop polls may change, while it stays idle. */
function skipTurns<P extends Probe>(polled: i32, deadline: i64): void {
  while (true) {
    const start = cpu.cycle;
    const steadyUntil = min(deadline, cycleOf(nextChange(polled, tickOf(lastCycle()))));
    if (!runsIdleTurn<P>(steadyUntil) || IoReads.registers != polled) return;
    const period = <i32>(cpu.cycle - start);
    const skipped = (max(steadyUntil - cpu.cycle, 0) / period) * period;
    cpu.cycle += skipped;
    changetype<P>(0).didSkip(skipped);
    // One turn meets the change, and the next has only seen the new value.
    if (cpu.cycle + 2 * period > deadline || !runFor<P>(2 * period)) return;
  }
}

/** Runs up to one turn of whatever loop the CPU is in. Returns true if it was whole, and idle. */
function runsIdleTurn<P extends Probe>(deadline: i64): bool {
  const registers = packedRegisters();
  IoReads.registers = 0;
  for (let i = 0; i < MAX_LOOP_INSTRUCTIONS && cpu.cycle < deadline; i++) {
    if (<i32>cpu.pc >= FIRST_TRAP || !onlyReads(Memory.read(cpu.pc))) return false;
    if (!runFor<P>(1) || !isPollable(IoReads.registers)) return false;
    if (packedRegisters() == registers) return true;
  }
  return false;
}

/** Returns false if the run was cut short. */
function runFor<P extends Probe>(cycles: i32): bool {
  const deadline = (Run.deadline = cpu.cycle + cycles);
  runCpu<X16Bus, P>();
  return Run.deadline == deadline;
}

function packedRegisters(): u64 {
  const bytes: u32 = cpu.a | ((<u32>cpu.x) << 8) | ((<u32>cpu.y) << 16) | ((<u32>cpu.p) << 24);
  return bytes | ((<u64>cpu.pc) << 32);
}

/** Whether an opcode is one of those that change nothing but A, X, Y, the PC and the ALU's flags. */
// prettier-ignore
function onlyReads(opcode: i32): bool {
  const isStore = opcode >> 5 == 4 && opcode != 0x89;
  // Columns 1, 5, 9 and D, and the odd rows of column 2, are the accumulator's operations.
  if ((opcode & 0x03) == 0x01 || (opcode & 0x1f) == 0x12) return !isStore;
  // Branches on flags, and on bits.
  if ((opcode & 0x1f) == 0x10 || (opcode & 0x0f) == 0x0f) return true;
  switch (opcode) {
    case 0xa2: case 0xa6: case 0xb6: case 0xae: case 0xbe: // LDX
    case 0xa0: case 0xa4: case 0xb4: case 0xac: case 0xbc: // LDY
    case 0xe0: case 0xe4: case 0xec: case 0xc0: case 0xc4: case 0xcc: // CPX, CPY
    case 0x24: case 0x2c: case 0x34: case 0x3c: // BIT
    case 0x0a: case 0x2a: case 0x4a: case 0x6a: // ASL, ROL, LSR and ROR of A
    case 0xaa: case 0xa8: case 0x8a: case 0x98: // TAX, TAY, TXA, TYA
    case 0x18: case 0x38: case 0xea: case 0x80: case 0x4c: // CLC, SEC, NOP, BRA, JMP
      return true;
    default:
      return false;
  }
}
