// What the bus remembers between cycles, and the tables that let the CPU bypass it.

import { BUS_STATE } from "./layout";
import { Survey } from "./survey";

export const ADDRESS_MASK = 0x1fff;
export const PAGE_SHIFT = 6;
export const PAGE_SIZE = 1 << PAGE_SHIFT;
const PAGES = (ADDRESS_MASK + 1) / PAGE_SIZE;

@unmanaged
export class BusState {
  /** While RDY is low, the cycle at which the TIA will let it go. Otherwise 0. */
  readyCycle: i64;
  /** The data lines have no pull-ups, so they hold the last byte that was driven onto them. */
  data: u8;
  /** The cartridge needs to see the next cycle, whatever it is. */
  @derived watched: bool;
  /** The cartridge needs to see the operands that it may replace. */
  @derived operandsWatched: bool;
}

export const bus = changetype<BusState>(BUS_STATE);

const READS = memory.data(PAGES * 4, 16);
const WRITES = memory.data(PAGES * 4, 16);
const GATE = memory.data(4, 4);

/** For each page of plain memory, where that memory is; for any other page, 0. */
export class Direct {
  @inline private static entry(address: i32): usize {
    return (address >> (PAGE_SHIFT - 2)) & ((PAGES - 1) << 2);
  }

  @inline static readable(address: i32): usize {
    return load<usize>(Direct.entry(address), READS);
  }

  @inline static writable(address: i32): usize {
    return load<usize>(Direct.entry(address), WRITES);
  }

  @inline static set(address: i32, readable: usize, writable: usize): void {
    store<usize>(Direct.entry(address), readable, READS);
    store<usize>(Direct.entry(address), writable, WRITES);
  }

  /** All ones, or 0 while every access must go the long way. */
  @inline static get gate(): usize {
    return load<usize>(GATE);
  }

  @inline static updateGate(): void {
    const gate = bus.readyCycle != 0 || bus.watched || Survey.seesBus ? 0 : -1;
    store<i32>(GATE, gate);
  }
}

/** Pulls RDY low until a cycle, or with 0 lets it go. */
export function holdUntil(cycle: i64): void {
  bus.readyCycle = cycle;
  Direct.updateGate();
}

export function watchOperands(watched: bool): void {
  bus.operandsWatched = watched;
}

export function watchEveryCycle(watched: bool): void {
  bus.watched = watched;
  Direct.updateGate();
}
