/**
 * Does a run of stores to one of VERA's data ports at once.
 *
 * The quickest way for a program to fill VRAM is the same store many times over, with no loop. Such
 * a run changes no register, so until the beam or an event next has something to do, it only moves
 * the port, the program counter and the clock. The outcome is the same as running each store, which
 * is what happens under a probe.
 */

import { Reg } from "../cpu/registers";
import { cpu, Run } from "../cpu/state";
import { Duty } from "../debug/duty";
import { cycleOf } from "./clock";
import { VERA } from "./io";
import { RAM_BANK_SIZE } from "./layout";
import { Memory } from "./memory";
import { FIRST_TRAP } from "./traps";
import { fillVeraData, nextVeraStep } from "./vera";

/** A store to an absolute address writes on its last cycle. */
const STORE_BYTES: i32 = 3;
const STORE_CYCLES: i32 = 4;

/** Whether the bytes of a store, if the CPU has just made one, come again. A quick first test. */
export function mayRepeatStore(): bool {
  const code = Memory.locate(Reg.parkedPc);
  return (load<u32>(code - STORE_BYTES) ^ load<u32>(code)) << 8 == 0;
}

/** After a write to a data port, takes the CPU on to the write of the last store like it. */
export function repeatStore(address: i32, value: i32): void {
  if (Duty.debugging || Duty.isStanding) return;
  const pc = Reg.parkedPc;
  const code = Memory.locate(pc);
  if (pc % RAM_BANK_SIZE < STORE_BYTES || !isStoreTo(address, code - STORE_BYTES)) return;

  // Each store must start before the deadline, and write before the beam's next step.
  const lastWrite = min(Run.deadline + STORE_CYCLES - 2, cycleOf(nextVeraStep()) - 1);
  const inTime = <i32>max(lastWrite - cpu.cycle, 0) / STORE_CYCLES;
  // The next window's bytes lie elsewhere.
  const inReach = min((pc | (RAM_BANK_SIZE - 1)) + 1, FIRST_TRAP) - pc;
  const count = repeatedBytes(code, min(inTime * STORE_BYTES, inReach)) / STORE_BYTES;

  if (count <= 0 || !inline.always(fillVeraData(address - VERA, value, count))) return;
  Reg.parkedPc = pc + count * STORE_BYTES;
  cpu.cycle += count * STORE_CYCLES;
}

/** No shorter instruction that writes has a data port's low byte as its opcode. */
function isStoreTo(address: i32, code: usize): bool {
  const opcode = <i32>load<u8>(code);
  const isStore = (opcode >= 0x8c && opcode <= 0x8e) || opcode == 0x9c; // STY, STA, STX, STZ
  return isStore && <i32>load<u16>(code, 1) == address;
}

/** How many bytes, up to `limit`, equal those of the store before. */
function repeatedBytes(code: usize, limit: i32): i32 {
  for (let count = 0; count < limit; count += 16, code += 16) {
    const unlike = i8x16.bitmask(i8x16.ne(v128.load(code), v128.load(code - STORE_BYTES)));
    if (unlike) return min(count + ctz(unlike), limit);
  }
  return limit;
}
