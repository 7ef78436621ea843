/**
 * The state region: everything that decides a machine's future, in one run of linear memory.
 *
 * A snapshot is a copy of it. It lies below `memoryBase` (asconfig.json), while `memory.data`
 * hands out space above, so tables, caches and output buffers stay outside.
 */

import { describeBlock } from "./host";

export const STATE_START: usize = 0x1000;
export const CPU_STATE: usize = STATE_START;
export const FRAME_COUNT: usize = STATE_START + 0x80;
/** Where a machine's own layout begins. */
export const MACHINE_STATE: usize = STATE_START + 0x100;

/** Gives `count` structs in a row the name by which save files and viewers know them. */
export function describeStruct<T>(name: string, address: usize, count: i32 = 1): void {
  describeBlock(name, nameof<T>(), address, <i32>offsetof<T>(), count);
}

export function describeBytes(name: string, address: usize, length: i32): void {
  describeBlock(name, null, address, 1, length);
}

/** Fills memory with the noise that static RAM holds at power-on. */
export function fillWithNoise(address: usize, length: i32, seed: i32): void {
  let noise: u32 = ((<u32>seed) ^ (<u32>address)) * 0x9e3779b1 + 1;
  for (let i = 0; i < length; i += 4) {
    noise ^= noise << 13;
    noise ^= noise >> 17;
    noise ^= noise << 5;
    store<u32>(address + i, noise);
  }
}
