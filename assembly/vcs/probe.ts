/** The debugger's view of the 2600, where the memory behind a chip is the cartridge's RAM. */

import { Access } from "../cpu/probe";
import { cpu } from "../cpu/state";
import { DutyProbe } from "../debug/duty-probe";
import { Hit } from "../debug/hits";
import { watchPort } from "./cartridge/watch";
import { bankAt, CARTRIDGE_SELECT } from "./cartridge/window";
import { VcsChecks } from "./checks";
import { Config } from "./config";
import { peek, Space } from "./spaces";
import { beam } from "./tia/beam";

@unmanaged
class VcsSubject {
  @inline isCmos(): bool {
    return false;
  }

  @inline bankAt(address: i32): i32 {
    return bankAt(address);
  }

  @inline cpuSpace(): i32 {
    return Space.Cpu;
  }

  @inline peek(space: i32, address: i32): i32 {
    return peek(space, address);
  }

  @inline lineCycle(): i32 {
    return beam.lineCycleAt(cpu.cycle);
  }

  @inline willAccess(address: i32, value: i32, hit: Hit, access: Access): void {
    if (address & CARTRIDGE_SELECT && Config.ramSize != 0) watchPort(address, value, hit, access);
  }
}

export type VcsProbe = DutyProbe<VcsSubject, VcsChecks>;
