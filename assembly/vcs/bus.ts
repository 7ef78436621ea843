// The 6507's thirteen address lines, of which the console decodes three:
//
//   A12 A9 A7
//    1   .  .   cartridge
//    0   .  0   TIA
//    0   0  1   RIOT RAM
//    0   1  1   RIOT ports and timer
//
// The cartridge has no chip select, so it sees every access, and many switch banks on the others'.

import { WatchfulBus } from "../cpu/bus";
import { cpu } from "../cpu/state";
import { ADDRESS_MASK, bus, Direct, holdUntil, PAGE_SIZE } from "./bus-state";
import { observe, peekCartridge, watchesOtherChips } from "./cartridge";
import { FastFetch } from "./cartridge/harmony";
import { CARTRIDGE_SELECT, pokeWindow, readWindow, writeWindow } from "./cartridge/window";
import { RAM_STATE } from "./layout";
import { RAM_SIZE, riot, TIMER_SELECT } from "./riot";
import { Survey } from "./survey";
import { peekTia } from "./tia";
import { inputs } from "./tia/inputs";
import { readTia, writeTia } from "./tia/registers";
import { TimerWait } from "./timer-wait";
import { traceAccess } from "./trace";

export const RIOT_SELECT = 0x80;
export const RIOT_REGISTERS = 0x200;

class Ram {
  @inline static cell(address: i32): usize {
    return RAM_STATE + (address & (RAM_SIZE - 1));
  }
}

/** Opens the RAM's two usual homes, the zero page and the stack, to direct access. */
export function mapRam(): void {
  for (let offset = 0; offset < RAM_SIZE; offset += PAGE_SIZE) {
    Direct.set(0x080 + offset, Ram.cell(offset), Ram.cell(offset));
    Direct.set(0x180 + offset, Ram.cell(offset), Ram.cell(offset));
  }
}

@unmanaged
export class VcsBus extends WatchfulBus {
  @inline isCmos(): bool {
    return false;
  }

  @inline readsDirectly(address: i32): bool {
    return (Direct.readable(address) & Direct.gate) != 0;
  }

  @inline fetchesDirectly(address: i32): bool {
    return this.readsDirectly(address);
  }

  @inline locateInstruction(pc: i32): usize {
    let page = Direct.readable(pc) & Direct.gate;
    const offset = pc & (PAGE_SIZE - 1);
    if (offset >= PAGE_SIZE - 2) {
      if (Direct.readable(pc + 2) != page + PAGE_SIZE) page = 0;
    }
    return select<usize>(page + offset, 0, page != 0);
  }

  @inline didFetch(value: i32): void {
    bus.data = u8(value);
  }

  @inline replacesOperands(): bool {
    return bus.operandsWatched;
  }

  @inline readDirectly(address: i32): i32 {
    const value: i32 = load<u8>(Direct.readable(address) + (address & (PAGE_SIZE - 1)));
    bus.data = u8(value);
    return value;
  }

  @inline writesDirectly(address: i32): bool {
    return (Direct.writable(address) & Direct.gate) != 0;
  }

  @inline writeDirectly(address: i32, value: i32): void {
    store<u8>(Direct.writable(address) + (address & (PAGE_SIZE - 1)), value);
    bus.data = u8(value);
  }

  /** RDY stops the CPU only in a read cycle: after WSYNC, any writes still go ahead. */
  read(address: i32): i32 {
    if (bus.readyCycle != 0) {
      cpu.cycle = max(cpu.cycle, bus.readyCycle);
      holdUntil(0);
      if (this.readsDirectly(address)) return this.readDirectly(address);
    }
    let value: i32;
    if (address & CARTRIDGE_SELECT) value = readWindow(address, bus.data);
    else if (!(address & RIOT_SELECT)) value = readTia(address, bus.data, cpu.cycle + 1);
    else if (address & RIOT_REGISTERS) value = readRiot(address);
    else value = load<u8>(Ram.cell(address));
    return this.finish(address, value, false);
  }

  /** A cartridge cannot tell opcodes from other bytes, so it goes by the byte before. */
  @inline readOperand(address: i32): i32 {
    const previous: i32 = bus.data;
    const operand = this.readsDirectly(address) ? this.readDirectly(address) : this.read(address);
    if (!bus.operandsWatched) return operand;
    const value = FastFetch.replace(address, previous, operand);
    bus.data = u8(value);
    return value;
  }

  write(address: i32, value: i32): void {
    if (address & CARTRIDGE_SELECT) writeWindow(address, value);
    else if (!(address & RIOT_SELECT)) writeTia(address, value, cpu.cycle + 1);
    else if (address & RIOT_REGISTERS) writeRiot(address, value);
    else store<u8>(Ram.cell(address), value);
    this.finish(address, value, true);
  }

  /** Shows the cartridge the cycle. It may put a different byte on the bus. */
  @inline private finish(address: i32, value: i32, writing: bool): i32 {
    if (address & CARTRIDGE_SELECT || watchesOtherChips()) {
      value = observe(address & ADDRESS_MASK, value, writing);
    }
    if (Survey.active) traceAccess(address & ADDRESS_MASK, value, writing);
    bus.data = u8(value);
    return value;
  }

  @inline readVector(address: i32): i32 {
    return this.read(address);
  }

  @inline trapsAt(_pc: i32): bool {
    return false;
  }

  @inline trap(): bool {
    return false;
  }
}

function readRiot(address: i32): i32 {
  if (address & TIMER_SELECT && TimerWait.skips) TimerWait.skip(address);
  return riot.read(address, cpu.cycle);
}

function writeRiot(address: i32, value: i32): void {
  riot.write(address, value, cpu.cycle);
  inputs.latchTriggers();
}

/** A TIA register's undriven bits peek as 0. */
export function peekBus(address: i32): i32 {
  if (address & CARTRIDGE_SELECT) return peekCartridge(address);
  if (!(address & RIOT_SELECT)) return peekTia(address, 0);
  return address & RIOT_REGISTERS ? riot.peek(address, cpu.cycle) : load<u8>(Ram.cell(address));
}

/** Writes to a chip as the CPU would, or patches the cartridge. No bank switches. */
export function pokeBus(address: i32, value: i32): void {
  if (address & CARTRIDGE_SELECT) pokeWindow(address, value);
  else if (!(address & RIOT_SELECT)) writeTia(address, value, cpu.cycle);
  else if (address & RIOT_REGISTERS) writeRiot(address, value);
  else store<u8>(Ram.cell(address), value);
}
