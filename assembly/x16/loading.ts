/** Takes a block of a file from the host, which would otherwise call in for every byte. */

import { Duty } from "../debug/duty";
import { Fitted, glue } from "./glue";
import { LOW_RAM_SIZE } from "./layout";
import { Memory, RAM_WINDOW, ROM_BANK_REGISTER, ROM_WINDOW } from "./memory";
import { poke, Space } from "./spaces";

export const LOAD_BUFFER_SIZE: i32 = 256;

const BUFFER = memory.data(LOAD_BUFFER_SIZE, 16);

export function loadBuffer(): usize {
  return BUFFER;
}

/** Pokes the buffer's first `count` bytes into the CPU's space, `step` apart, while the CPU runs. */
export function pokeLoaded(address: i32, step: i32, count: i32): void {
  if (step == 1 && isPlainRam(address, address + count) && !Duty.isStanding) {
    memory.copy(Memory.locate(address), BUFFER, count);
  } else {
    for (let i = 0; i < count; i++) poke(Space.Cpu, address + i * step, load<u8>(i, BUFFER));
  }
}

function isPlainRam(start: i32, end: i32): bool {
  if (start < RAM_WINDOW) return start > ROM_BANK_REGISTER && end <= LOW_RAM_SIZE;
  return end <= ROM_WINDOW && <i32>glue.ramBank < Fitted.ramBanks;
}
