/** A cartridge's ARM with no console around it. */

import { describeBytes, describeRam, describeRom } from "../state";
import { describeArm, NoArmProbe, runArm } from "../vcs/arm";
import { ramAddress, romAddress } from "../vcs/cartridge/window";
import { Config } from "../vcs/config";

export { STATE_END, STATE_START } from "../state";
export { powerOnArm as powerOn } from "../vcs/arm";
export { configure } from "../vcs/config";

const READS: usize = 0x100000;
const WRITES: usize = 0x110000;

/** Counts the bytes of SRAM that the ARM says it reads and writes. */
@unmanaged
class CountingProbe {
  @inline isEnabled(): bool {
    return true;
  }
  willRead(offset: i32, size: i32): void {
    count(READS + offset, size);
  }
  willWrite(offset: i32, size: i32, _value: u32): void {
    count(WRITES + offset, size);
  }
}

function count(counters: usize, size: i32): void {
  for (let i = 0; i < size; i++) store<u8>(counters + i, load<u8>(counters + i) + 1);
}

export function describeState(): void {
  describeBytes("reads", READS, Config.ramSize);
  describeBytes("writes", WRITES, Config.ramSize);
  describeArm();
  describeRam("sram", ramAddress(), Config.ramSize);
  describeRom("flash", romAddress(), Config.romSize);
}

export function run(untilCycle: f64): i32 {
  return runArm<NoArmProbe>(i64(untilCycle));
}

export function runWatched(untilCycle: f64): i32 {
  return runArm<CountingProbe>(i64(untilCycle));
}
