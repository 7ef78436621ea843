/** The debugger's view of the 2600, where the memory behind a chip is the cartridge's RAM. */

import { Access } from "../cpu/probe";
import { cpu } from "../cpu/state";
import { DutyProbe } from "../debug/duty-probe";
import { Hit } from "../debug/hits";
import { LightProbe } from "../debug/light-probe";
import { Direct, PAGE_SIZE } from "./bus-state";
import { watchPort } from "./cartridge/watch";
import { bankAt, CARTRIDGE_SELECT } from "./cartridge/window";
import { VcsChecks } from "./checks";
import { Config } from "./config";
import { VcsMarker } from "./footprint";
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

  @inline hasVideoPorts(): bool {
    return false;
  }

  /** No access that switches banks is direct. */
  @inline standingGates(_address: i32): i32 {
    return 0;
  }

  @inline hasFixedMap(): bool {
    return false;
  }

  @inline plainCodeAt(pc: i32): i32 {
    const page = Direct.readable(pc);
    return page ? <i32>load<u8>(page + (pc & (PAGE_SIZE - 1))) : -1;
  }
}

export type VcsProbe = DutyProbe<VcsSubject, VcsChecks, VcsMarker>;
export type VcsLightProbe = LightProbe<VcsSubject, VcsMarker>;
