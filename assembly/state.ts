/**
 * The state region: everything that decides a machine's future, in one run of linear memory.
 *
 * A snapshot is a copy of it. It lies below `memoryBase` (asconfig.json), while `memory.data`
 * hands out space above, so tables, caches and output buffers stay outside.
 *
 * Saved files hold it by name, and each field of a struct says how (see docs/formats/states.md):
 *
 *   control: u8;             0 if the file lacks it
 *   timer: i64 = NEVER;      this value if the file lacks it; it may depend on the rest of the state
 *   @required pc: u16;       a file that lacks it is refused
 *   @derived step: i16;      never in a file: the machine's `rebuild` works it out
 */

import { describeBlock } from "./host";

export const STATE_START: usize = 0x1000;
/** Room for an X16 with all its RAM and a cartridge full of more. The checks' memory has the rest. */
export const STATE_END: usize = ASC_MEMORY_BASE - 0x240000;
export const CPU_STATE: usize = STATE_START;
export const FRAME_COUNT: usize = STATE_START + 0x80;
/** Where a machine's own layout begins. */
export const MACHINE_STATE: usize = STATE_START + 0x100;

/** Gives every field of a struct the value written beside it, or 0. */
export function setDefaults<T>(struct: T): void {
  // Only a constructor runs the initialisers, and it takes its room from the heap. That goes back
  // at once, and clean, so that the next struct's padding is zero.
  const made = changetype<usize>(instantiate<T>());
  memory.copy(changetype<usize>(struct), made, offsetof<T>());
  memory.fill(made, 0, offsetof<T>());
  heap.free(made);
}

/** Gives `count` structs in a row the name by which save files and viewers know them. */
export function describeStruct<T>(name: string, address: usize, count: i32 = 1): void {
  const defaults = memory.data(offsetof<T>());
  setDefaults(changetype<T>(defaults));
  describeBlock(name, "chip", nameof<T>(), address, <i32>offsetof<T>(), count, defaults);
}

/** A chip's own bytes. Any that a file lacks come from `defaults`, or are 0. */
export function describeBytes(
  name: string,
  address: usize,
  length: i32,
  defaults: usize = 0,
): void {
  describeBlock(name, "chip", null, address, 1, length, defaults);
}

/** Memory that a program lives in, which a file must hold whole. */
export function describeRam(name: string, address: usize, length: i32): void {
  describeBlock(name, "ram", null, address, 1, length, 0);
}

/** An image from the setup, which a file holds only if a debugger has patched it. */
export function describeRom(name: string, address: usize, length: i32): void {
  describeBlock(name, "rom", null, address, 1, length, address);
}

/**
 * Fills memory with the noise that static RAM holds at power-on. Each RAM has a `salt` of its own,
 * which must never change: a seed has to give the same run wherever the RAM lies in the state.
 */
export function fillWithNoise(address: usize, length: i32, seed: i32, salt: u32): void {
  let noise: u32 = ((<u32>seed) ^ salt) * 0x9e3779b1 + 1;
  for (let i = 0; i < length; i += 4) {
    noise ^= noise << 13;
    noise ^= noise >> 17;
    noise ^= noise << 5;
    store<u32>(address + i, noise);
  }
}
