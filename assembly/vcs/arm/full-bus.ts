import { PC_BIT } from "./bus";
import { abortInstruction, isCode, isSram, readMemory, SRAM_START, writeMemory } from "./memory";
import { ArmProbe } from "./probe";
import { Cpu } from "./registers";
import { arm, ArmFault, ArmRegister } from "./state";
import { Cell, Width } from "./width";

/** An empty list transfers R15 alone, but moves the base as if it held all sixteen registers. */
const EMPTY_LIST_SIZE: u32 = 16 * 4;

function sizeOf(list: i32): u32 {
  return list == 0 ? EMPTY_LIST_SIZE : popcnt(list) << 2;
}

/**
 * The `ArmBus` for anything at all: the whole memory map, the processor's quirks, faults and the
 * debugger's probe. It needs `arm.pc` and `arm.cycle` to be those of the instruction's start.
 */
@unmanaged
export class FullBus<P extends ArmProbe> {
  @inline load(width: Width, register: i32, address: u32): void {
    Cpu.set(register, this.read(width, address));
    Cpu.spend(2);
  }

  @inline store(width: Width, value: u32, address: u32): void {
    this.write(width, address, value);
    Cpu.spend(1);
  }

  /** A base that is in the list ends with what was loaded. */
  @inline loadMultiple(base: i32, list: i32): void {
    const start = Cpu.get(base);
    let address = start & ~3;
    for (let rest = list & ~PC_BIT; rest != 0; rest &= rest - 1, address += 4)
      Cpu.set(ctz(rest), this.read(Width.Word, address));
    // Unlike later ARMs, this one stays in Thumb state whatever bit 0 is.
    if (list == 0 || list & PC_BIT) this.jump(this.read(Width.Word, address) & ~1);
    if (!(list & (1 << base))) Cpu.set(base, start + sizeOf(list));
    Cpu.spend(max(popcnt(list), 1) + 1);
  }

  /** The base changes once the first word has gone, so later in the list it is stored as it ends. */
  @inline storeMultiple(base: i32, list: i32): void {
    const start = base == ArmRegister.Sp ? arm.sp - sizeOf(list) : Cpu.get(base);
    let address = start & ~3;
    let rest = list;
    do {
      this.write(Width.Word, address, rest == 0 ? Cpu.r15 + 2 : Cpu.get(ctz(rest)));
      Cpu.set(base, base == ArmRegister.Sp ? start : start + sizeOf(list));
      Cpu.spend(1);
      address += 4;
      rest &= rest - 1;
    } while (rest != 0);
  }

  /** A wild jump is the fault of the instruction that makes it, which is the one worth telling. */
  @inline jump(target: u32): void {
    if (!isCode(target)) abortInstruction(ArmFault.Fetch, target);
    Cpu.jump(target);
  }

  @inline call(target: u32): void {
    const link = Cpu.pc | 1;
    this.jump(target);
    arm.lr = link;
  }

  /** ARM code is the driver's, whose work the cartridge does itself. */
  @inline leaveThumb(target: u32): void {
    arm.stoppedAt = arm.pc;
    Exchange.leftThumb = true;
    Cpu.jump(target);
    Cpu.stopAt(target);
  }

  @inline refuse(fault: ArmFault): void {
    abortInstruction(fault, arm.pc);
  }

  private read(width: Width, address: u32): u32 {
    const size = Cell.size(width);
    if (isSram(address)) changetype<P>(0).willRead((address - SRAM_START) & -size, size);
    return readMemory(width, address);
  }

  private write(width: Width, address: u32, value: u32): void {
    const size = Cell.size(width);
    if (isSram(address)) changetype<P>(0).willWrite((address - SRAM_START) & -size, size, value);
    writeMemory(width, address, value);
  }
}

export class Exchange {
  /** A BX to ARM state has ended the run. */
  static leftThumb: bool = false;
}
