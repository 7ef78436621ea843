import { CARTRIDGE_MEMORY as SRAM } from "../layout";
import { readAnywhere, SRAM_START, writeElsewhere } from "./memory";
import { ArmProbe } from "./probe";
import { abortInstruction, Cpu } from "./registers";
import { ArmFault, ArmRegister } from "./state";

const PC_BIT = 1 << ArmRegister.Pc;
/** An empty list transfers R15 alone, but moves the base as if it held all sixteen registers. */
const EMPTY_LIST_SIZE = 16 * 4;

/** Everything that uses the bus: fetches, jumps, loads and stores. */
@unmanaged
export class Transfers<P extends ArmProbe> {
  @inline get probe(): P {
    return changetype<P>(0);
  }

  @inline fault(fault: ArmFault, address: u32): void {
    Cpu.park();
    abortInstruction(fault, address);
    Cpu.unpark();
  }

  /** Refilling the pipeline takes two cycles. */
  @inline jump(target: u32): void {
    if (target >= Cpu.flashSize && target - SRAM_START >= Cpu.sramSize)
      this.fault(ArmFault.Fetch, target);
    Cpu.pc = target;
    Cpu.spend(2);
  }

  @inline private read<T>(address: u32): u32 {
    const size = u32(sizeof<T>());
    const offset = address - SRAM_START;
    if (this.probe.isEnabled() && offset < Cpu.sramSize) {
      Cpu.park();
      this.probe.willRead(offset & -size, size);
    }
    if ((address & (size - 1)) == 0) {
      if (offset < Cpu.sramSize) return u32(load<T>(offset, SRAM));
      if (address < Cpu.flashSize) return u32(load<T>(Cpu.flash + address));
    }
    Cpu.park();
    const value = readAnywhere(address, size, isSigned<T>());
    Cpu.unpark();
    return value;
  }

  /** A store ignores the bits of its address that would make it unaligned. */
  @inline private write<T>(address: u32, value: u32): void {
    const size = u32(sizeof<T>());
    const offset = (address - SRAM_START) & -size;
    if (offset < Cpu.sramSize) {
      if (this.probe.isEnabled()) {
        Cpu.park();
        this.probe.willWrite(offset, size, u32(<T>value));
      }
      store<T>(offset, value, SRAM);
    } else {
      Cpu.park();
      writeElsewhere(address, size, value);
      Cpu.unpark();
    }
  }

  /** 1S + 1N + 1I. */
  @inline load<T>(address: u32): u32 {
    const value = this.read<T>(address);
    Cpu.spend(2);
    return value;
  }

  /** 2N. */
  @inline store<T>(address: u32, value: u32): void {
    this.write<T>(address, value);
    Cpu.spend(1);
  }

  @inline sizeOf(list: i32): u32 {
    return list == 0 ? EMPTY_LIST_SIZE : popcnt(list) << 2;
  }

  /** nS + 1N + 1I. A base that is in the list ends with what was loaded. */
  @inline loadMultiple(base: i32, list: i32): void {
    const start = Cpu.get(base);
    let address = start & ~3;
    let newBase = start + this.sizeOf(list);
    for (let rest = list & ~PC_BIT; rest != 0; rest &= rest - 1) {
      Cpu.set(ctz(rest), this.read<u32>(address));
      address += 4;
    }
    if (list & (1 << base)) newBase = Cpu.get(base);
    // Unlike later ARMs, this one stays in Thumb state whatever bit 0 is.
    if (list == 0 || list & PC_BIT) {
      this.jump(this.read<u32>(address) & ~1);
      address += 4;
    }
    Cpu.set(base, newBase);
    Cpu.spend(((address - (start & ~3)) >> 2) + 1);
  }

  /**
   * (n - 1)S + 2N, upwards from `start`. The base changes once the first word has gone, so a base
   * that comes later in the list is stored as it will end.
   */
  @inline storeMultiple(base: i32, list: i32, start: u32, newBase: u32): void {
    let address = start & ~3;
    let rest = list;
    do {
      this.write<u32>(address, rest == 0 ? Cpu.r15 + 2 : Cpu.get(ctz(rest)));
      Cpu.set(base, newBase);
      address += 4;
      rest &= rest - 1;
    } while (rest != 0);
    Cpu.spend((address - (start & ~3)) >> 2);
  }
}
