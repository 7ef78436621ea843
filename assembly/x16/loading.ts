/**
 * The CPU's side of MACPTR, which the host serves. A large file takes thousands of calls, and in
 * JavaScript this part would cost more to compile than to run.
 */

import { cpu, Flag } from "../cpu/state";
import { Duty } from "../debug/duty";
import { markPoke } from "./footprint";
import { Fitted, glue } from "./glue";
import { LOW_RAM_SIZE } from "./layout";
import { Memory, RAM_BANK_REGISTER, RAM_WINDOW, ROM_BANK_REGISTER, ROM_WINDOW } from "./memory";
import { poke, Space } from "./spaces";

/** No call asks for more. */
const BUFFER = memory.data(256, 16);

export function loadBuffer(): usize {
  return BUFFER;
}

/** Puts the buffer's first `count` bytes at YX, which stays put if carry is set. */
export function deliverBlock(count: i32): void {
  const address = cpu.x | ((<i32>cpu.y) << 8);
  const step = i32(!(cpu.p & Flag.C));
  const room = ROM_WINDOW - address;
  if (step == 0 || room <= 0 || room > count) {
    pokeBytes(address, step, BUFFER, count);
  } else {
    pokeBytes(address, step, BUFFER, room);
    pokeBytes(enterNextBank(), step, BUFFER + room, count - room);
  }
  endBlock(count);
}

/** The end of a RAM bank leads to the start of the next, whose address this returns. */
export function enterNextBank(): i32 {
  poke(Space.Cpu, RAM_BANK_REGISTER, (Memory.read(RAM_BANK_REGISTER) + 1) & 0xff);
  return RAM_WINDOW;
}

/** MACPTR and MCIOUT return the count in YX, with carry clear. */
export function endBlock(count: i32): void {
  cpu.x = <u8>count;
  cpu.y = <u8>(count >> 8);
  cpu.p &= <u8>~Flag.C;
}

function pokeBytes(address: i32, step: i32, bytes: usize, count: i32): void {
  if (step == 1 && isPlainRam(address, address + count) && !Duty.isStanding) {
    memory.copy(Memory.locate(address), bytes, count);
    if (Duty.marking) for (let i = 0; i < count; i++) markPoke(address + i);
  } else {
    for (let i = 0; i < count; i++) poke(Space.Cpu, address + i * step, load<u8>(bytes + i));
  }
}

function isPlainRam(start: i32, end: i32): bool {
  if (start < RAM_WINDOW) return start > ROM_BANK_REGISTER && end <= LOW_RAM_SIZE;
  return end <= ROM_WINDOW && <i32>glue.ramBank < Fitted.ramBanks;
}
