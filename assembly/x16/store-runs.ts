/**
 * Does a run of stores to one of VERA's data ports at once.
 *
 * The quickest way for a program to fill VRAM is the same store many times over, with no loop. Such
 * a run changes no register, so until the beam or an event next has something to do, it only moves
 * the port, the program counter and the clock. The outcome is the same as running each store, which
 * is what happens under the full probe.
 */

import { Reg } from "../cpu/registers";
import { cpu, Run } from "../cpu/state";
import { Duty } from "../debug/duty";
import { Gates } from "../debug/gates";
import { VIDEO_TABLE } from "../debug/hits";
import { isUntraced } from "../debug/mailbox";
import { passed } from "../debug/passed-step";
import { cycleOf, tickOf } from "./clock";
import { markStoreRun } from "./footprint";
import { RAM_BANK_SIZE } from "./layout";
import { Memory } from "./memory";
import { FIRST_TRAP } from "./traps";
import { canFill, fillDataPort, MAX_FILL, nextVramFetch, writeDataPort } from "./vera";
import { Port, VRAM_MASK } from "./vera/state";

/** A store to an absolute address writes on its last cycle. */
const STORE_BYTES: i32 = 3;
const STORE_CYCLES: i32 = 4;

/** Whether the bytes of a store, if the CPU is making one, come again. A quick first test. */
export function mayRepeatStore(): bool {
  const code = Memory.locate(Reg.parkedPc);
  return (load<u32>(code - STORE_BYTES) ^ load<u32>(code)) << 8 == 0;
}

/** Makes the CPU's write to a data port, and takes it on to that of the last store like it. */
export function writeRun(address: i32, port: Port, value: i32): void {
  let repeats = canFill(port) && !Duty.isStanding ? inline.always(repeatsInReach(address)) : 0;
  if (Duty.debugging) repeats = passUnwatched(port, repeats);
  if (repeats <= 0) return writeDataPort(port, value, tickOf(cpu.cycle));
  if (Duty.marking) markStoreRun(port, repeats, Reg.parkedPc, repeats * STORE_BYTES);
  inline.always(fillDataPort(port, value, 1 + repeats));
  Reg.parkedPc += repeats * STORE_BYTES;
  cpu.cycle += repeats * STORE_CYCLES;
}

function repeatsInReach(address: i32): i32 {
  const pc = Reg.parkedPc;
  const code = Memory.locate(pc);
  // Each window's bytes lie in a place of their own.
  const offset = pc & (RAM_BANK_SIZE - 1);
  if (offset < STORE_BYTES || !isStoreTo(address, code - STORE_BYTES)) return 0;
  const bytes = min(RAM_BANK_SIZE - offset, FIRST_TRAP - pc);

  // Each store must start before the deadline, and write before the beam fetches.
  const lastWrite = min(Run.deadline + STORE_CYCLES - 2, cycleOf(nextVramFetch()) - 1);
  const inTime = <i32>min(max(lastWrite - cpu.cycle, 0) / STORE_CYCLES, MAX_FILL - 1);
  return min(min(bytes, inline.always(repeatedBytes(code))) / STORE_BYTES, inTime);
}

/**
 * Takes the light probe past those of the repeats that come before any breakpoint, and counts them.
 * A hit by the first store has already brought the deadline forward, so that there are none.
 */
function passUnwatched(port: Port, repeats: i32): i32 {
  if (!isUntraced()) return 0;
  const opcode = Memory.read(Reg.parkedPc);
  let count = 0;
  for (
    let pc = Reg.parkedPc;
    count < repeats && !Gates.watchesStep(pc, opcode);
    pc += STORE_BYTES
  ) {
    if (watchesWrite(port.address + (count + 1) * port.step)) break;
    passed.set(pc, cpu.cycle + 1 + count++ * STORE_CYCLES);
  }
  return count;
}

/** The FX cache would write the whole word. */
function watchesWrite(address: i32): bool {
  return load<u32>(address & VRAM_MASK & ~3, VIDEO_TABLE) != 0;
}

/** No shorter instruction that writes has a data port's low byte as its opcode. */
function isStoreTo(address: i32, code: usize): bool {
  const opcode = <i32>load<u8>(code);
  const isStore = (opcode >= 0x8c && opcode <= 0x8e) || opcode == 0x9c; // STY, STA, STX, STZ
  return isStore && <i32>load<u16>(code, 1) == address;
}

/** How many bytes, up to 48, equal those of the store before. */
function repeatedBytes(code: usize): i32 {
  return <i32>ctz(~(repeating(code) | (repeating(code + 16) << 16) | (repeating(code + 32) << 32)));
}

/** A bit for each of 16 bytes that does. */
function repeating(code: usize): u64 {
  return <u32>i8x16.bitmask(i8x16.eq(v128.load(code), v128.load(code - STORE_BYTES)));
}
