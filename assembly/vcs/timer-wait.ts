// Skips the turns of a loop that only waits for the RIOT's timer, as most programs do twice a frame:
//
//   wait: LDA INTIM    or LDX, LDY or BIT, and INTIM or TIMINT
//         BNE wait     or BEQ, BMI or BPL
//
// Each turn overwrites all that the one before it did. So to skip some is only to make the read
// later, as if it had been stalled.

import { Branch } from "../cpu/branches";
import { Reg } from "../cpu/registers";
import { cpu, Flag, Run } from "../cpu/state";
import { Duty } from "../debug/duty";
import { Gate, Gates } from "../debug/gates";
import { passed } from "../debug/passed-step";
import { bus, Direct, PAGE_SIZE } from "./bus-state";
import { VcsMarker } from "./footprint";
import { riot } from "./riot";

const enum Opcode {
  Bit = 0x2c,
  Ldy = 0xac,
  Ldx = 0xae,
}

const READ_BYTES = 3;
const LOOP_BYTES = READ_BYTES + 2;
/** The read is the fourth cycle of its instruction. */
const CYCLES_BEFORE_READ = 3;
/** A turn takes one more if the branch crosses a page. */
const TURN_CYCLES = 7;

class Code {
  /** The byte at an address, or -1 if to read it might do anything more. */
  @inline static at(address: i32): i32 {
    const page = Direct.readable(address) & Direct.gate;
    return page != 0 ? i32(load<u8>(page + (address & (PAGE_SIZE - 1)))) : -1;
  }
}

export class TimerWait {
  /** False while the full probe or the cartridge has to see every cycle. */
  static skips: bool = false;

  /** Call this just before the CPU reads a register of the timer. It may move `cpu.cycle` on. */
  static skip(address: i32): void {
    if (bus.operandsWatched) return;
    const start = Reg.parkedPc - READ_BYTES;
    const branch = Code.at(start + READ_BYTES);
    if (!Branch.is(branch) || !isWait(start, address, Branch.flag(branch))) return;

    const end = start + LOOP_BYTES;
    const period = TURN_CYCLES + i32(((start ^ end) & 0x100) != 0);
    if (Code.at(end) < 0 || Code.at((end & 0xff00) | (start & 0xff)) < 0) return;

    if (Duty.debugging && isWatched(start, address)) return;

    const latest = Run.deadline - 1 + CYCLES_BEFORE_READ;
    let cycle = cpu.cycle;
    while (cycle + period <= latest) {
      const steady = riot.steadyCycles(address, cycle);
      if (steady == 0 || !Branch.isTaken(branch, flagsOf(riot.peek(address, cycle)))) break;
      const reach = i32(min<i64>(steady - 1 + period, latest - cycle));
      cycle += reach - (reach % period);
    }
    if (cycle == cpu.cycle) return;
    changetype<VcsMarker>(0).markStep((start + READ_BYTES) & 0xffff);
    if (Duty.debugging) passed.set(start, cycle - CYCLES_BEFORE_READ);
    cpu.cycle = cycle;
  }
}

/** Whether a turn would hit a breakpoint. */
function isWatched(start: i32, address: i32): bool {
  return (
    Gates.watchesStep(start, Code.at(start)) ||
    Gates.watchesStep(start + READ_BYTES, Code.at(start + READ_BYTES)) ||
    Gates.has(address, Gate.Read)
  );
}

/** Whether the code at `start` reads `address` into a flag, and then branches back on that flag. */
function isWait(start: i32, address: i32, flag: i32): bool {
  const opcode = Code.at(start);
  const loads = opcode >= Opcode.Ldy && opcode <= Opcode.Ldx;
  return (
    (flag == Flag.N ? loads || opcode == Opcode.Bit : loads && flag == Flag.Z) &&
    (Code.at(start + 1) | (Code.at(start + 2) << 8)) == address &&
    Code.at(start + LOOP_BYTES - 1) == 0x100 - LOOP_BYTES
  );
}

function flagsOf(value: i32): i32 {
  return (value & Flag.N) | (value == 0 ? Flag.Z : 0);
}
