// The cartridge's 4K of address space, in pages of 64 bytes. Each mapper says what every page shows,
// from its own registers, whenever they change; the tables here are caches of that answer.
//
// The connector has no read/write line, so cartridge RAM has one range of addresses for writing and
// another for reading. A read of the write port is taken for a write, of whatever is on the bus.

import { Footprint, Mark } from "../../debug/footprint";
import { Direct, PAGE_SHIFT, PAGE_SIZE } from "../bus-state";
import { Config } from "../config";
import { CARTRIDGE_MEMORY } from "../layout";

/** A12, and the window's address. */
export const CARTRIDGE_SELECT = 0x1000;
export const WINDOW_SIZE = 0x1000;
export const UNBANKED = -1;

@unmanaged
class Page {
  memory: usize;
  bank: i16;
  isWritePort: bool;
}

const PAGE_STRIDE = 8;
const PAGES = memory.data((WINDOW_SIZE / PAGE_SIZE) * PAGE_STRIDE, PAGE_STRIDE);

function pageAt(address: i32): Page {
  return changetype<Page>(PAGES + ((address & (WINDOW_SIZE - 1)) >> PAGE_SHIFT) * PAGE_STRIDE);
}

function cellAt(address: i32): usize {
  return pageAt(address).memory + (address & (PAGE_SIZE - 1));
}

export function ramAddress(): usize {
  return CARTRIDGE_MEMORY;
}

export function romAddress(): usize {
  return CARTRIDGE_MEMORY + Config.ramSize;
}

/** Shows `size` bytes of `memory` from `offset` in the window on. */
export function mapMemory(offset: i32, size: i32, memory: usize, bank: i32, write: bool): void {
  for (let done = 0; done < size; done += PAGE_SIZE) {
    const address = CARTRIDGE_SELECT + offset + done;
    const page = pageAt(address);
    page.memory = memory + done;
    page.bank = i16(bank);
    page.isWritePort = write;
    Direct.set(address, write ? 0 : memory + done, 0);
  }
}

/** A mapper lacks the address lines for banks beyond its ROM, so their numbers wrap. */
export function mapRom(offset: i32, size: i32, bank: i32): void {
  const banks = Config.romSize / size;
  const wrapped = bank % banks;
  mapMemory(offset, size, romAddress() + wrapped * size, banks > 1 ? wrapped : UNBANKED, false);
}

/** Shows `size` bytes of RAM, from `start` in it, through a read port and a write port. */
export function mapRamPorts(readPort: i32, writePort: i32, size: i32, start: i32): void {
  mapMemory(readPort, size, ramAddress() + start, UNBANKED, false);
  mapMemory(writePort, size, ramAddress() + start, UNBANKED, true);
}

/** Makes the mapper see accesses to the page around a bus address. Do this after mapping it. */
export function watchPage(address: i32): void {
  Direct.set(address, 0, 0);
}

export function peekWindow(address: i32): i32 {
  return load<u8>(cellAt(address));
}

export function pokeWindow(address: i32, value: i32): void {
  store<u8>(cellAt(address), value);
}

export function readWindow(address: i32, bus: i32): i32 {
  writeWindow(address, bus);
  return peekWindow(address);
}

export function writeWindow(address: i32, value: i32): void {
  if (!pageAt(address).isWritePort) return;
  pokeWindow(address, value);
  Footprint.mark(Mark.HiddenWrite, i32(cellAt(address) - ramAddress()));
}

/** The number of the ROM bank at a CPU address, in the size of bank that the mapper uses there. */
export function bankAt(address: i32): i32 {
  return address & CARTRIDGE_SELECT ? pageAt(address).bank : UNBANKED;
}

/** The offset in the cartridge's image of the byte now at a CPU address, or -1 if it is not ROM. */
export function romOffsetAt(address: i32): i32 {
  const offset = i32(cellAt(address) - romAddress());
  return address & CARTRIDGE_SELECT && u32(offset) < u32(Config.romSize) ? offset : -1;
}

/** The offset in the cartridge's RAM of the byte now at a CPU address, or -1 if it is not that RAM. */
export function ramOffsetAt(address: i32): i32 {
  const offset = i32(cellAt(address) - ramAddress());
  return address & CARTRIDGE_SELECT && u32(offset) < u32(Config.ramSize) ? offset : -1;
}

export function isWritePort(address: i32): bool {
  return pageAt(address).isWritePort;
}

/** Where the byte of RAM at a CPU address shows in its other port, or -1. */
export function otherPortOf(address: i32): i32 {
  const first = address & ~(WINDOW_SIZE - PAGE_SIZE);
  for (let other = first; other < first + WINDOW_SIZE; other += PAGE_SIZE) {
    if (cellAt(other) == cellAt(address) && isWritePort(other) != isWritePort(address))
      return other;
  }
  return -1;
}
