import { romAddress } from "../cartridge/window";
import { Config } from "../config";
import { CARTRIDGE_MEMORY as SRAM } from "../layout";
import { PC_BIT } from "./bus";
import { SRAM_START } from "./memory";
import { Cpu } from "./registers";
import { arm, ArmFault, ArmRegister } from "./state";
import { Cell, Width } from "./width";

/** The memory that the ARM is running from, for the length of one run. */
class Code {
  static start: u32 = 0;
  static size: u32 = 0;
  static end: u32 = 0;
  /** Added to one of the ARM's addresses there, it gives ours. */
  static bias: usize = 0;
}

/**
 * The `ArmBus` for nearly all that a game does: aligned loads from flash and SRAM, stores to SRAM,
 * and jumps within the memory that it is running from. It declines any other instruction, before
 * that has changed anything, and ends the run. So its loop makes no calls, and an engine can keep
 * all that the loop needs in machine registers.
 */
@unmanaged
export class DirectBus {
  @inline open(): void {
    const inSram = Cpu.pc >= SRAM_START;
    Code.start = inSram ? SRAM_START : 0;
    Code.size = inSram ? Config.ramSize : Config.romSize;
    Code.end = Code.start + Code.size;
    Code.bias = inSram ? SRAM - SRAM_START : romAddress();
    if (!this.isCode(Cpu.pc)) Cpu.stopAt(Cpu.pc);
    else this.stayInCode();
  }

  @inline fetch(): u32 {
    return load<u16>(Code.bias + Cpu.pc);
  }

  @inline load(width: Width, register: i32, address: u32): void {
    const offset = address - SRAM_START;
    if (address & (Cell.size(width) - 1)) return this.decline();
    if (offset >= u32(Config.ramSize)) {
      if (address >= u32(Config.romSize)) return this.decline();
      Cpu.set(register, Cell.load(width, romAddress() + address));
      return Cpu.spend(2);
    }
    Cpu.set(register, Cell.load(width, SRAM + offset));
    Cpu.spend(2);
  }

  @inline store(width: Width, value: u32, address: u32): void {
    const offset = (address - SRAM_START) & -Cell.size(width);
    if (offset >= u32(Config.ramSize)) return this.decline();
    Cell.store(width, SRAM + offset, value);
    Cpu.spend(1);
  }

  @inline loadMultiple(base: i32, list: i32): void {
    const start = Cpu.get(base);
    const size: u32 = popcnt(list) << 2;
    let from = this.blockAt(start, size);
    if (from == 0) return this.decline();
    if (list & PC_BIT) {
      const target = load<u32>(from + size - 4) & ~1;
      if (!this.isCode(target)) return this.decline();
      this.goTo(target);
    }
    Cpu.set(base, start + size);
    for (let rest = list & ~PC_BIT; rest != 0; rest &= rest - 1, from += 4)
      Cpu.set(ctz(rest), load<u32>(from));
    Cpu.spend((size >> 2) + 1);
  }

  @inline storeMultiple(base: i32, list: i32): void {
    const size: u32 = popcnt(list) << 2;
    const start = base == ArmRegister.Sp ? arm.sp - size : Cpu.get(base);
    let to = this.blockAt(start, size);
    if (to == 0 || start < SRAM_START || list & (1 << base)) return this.decline();
    Cpu.set(base, base == ArmRegister.Sp ? start : start + size);
    for (let rest = list; rest != 0; rest &= rest - 1, to += 4) store<u32>(to, Cpu.get(ctz(rest)));
    Cpu.spend(size >> 2);
  }

  @inline jump(target: u32): void {
    if (!this.isCode(target)) return this.decline();
    this.goTo(target);
  }

  @inline call(target: u32): void {
    if (!this.isCode(target)) return this.decline();
    arm.lr = Cpu.pc | 1;
    this.goTo(target);
  }

  @inline leaveThumb(_target: u32): void {
    this.decline();
  }

  @inline refuse(_fault: ArmFault): void {
    this.decline();
  }

  @inline private goTo(target: u32): void {
    Cpu.jump(target);
    this.stayInCode();
  }

  /** The run ends before it could fall off the end of its memory, so a fetch needs no test. */
  @inline private stayInCode(): void {
    if (i32(Cpu.limit) > i32(Code.end)) Cpu.stopAt(Code.end);
  }

  @inline private isCode(address: u32): bool {
    return address - Code.start < Code.size;
  }

  /** Our address for some words that all lie in SRAM or all in flash, or else 0. */
  @inline private blockAt(start: u32, size: u32): usize {
    if (size == 0 || start & 3) return 0;
    if (start - SRAM_START <= u32(Config.ramSize) - size) return SRAM + (start - SRAM_START);
    return start <= u32(Config.romSize) - size ? romAddress() + start : 0;
  }

  @inline private decline(): void {
    Cpu.pc -= 2;
    Cpu.stopAt(Cpu.pc);
  }
}
