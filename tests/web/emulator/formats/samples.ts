/**
 * What is checked of a sample. None of it follows from a chip's timing, a colour or a sound, so a
 * release with more exact chips still passes.
 */

import { createHash } from "node:crypto";

export const SAMPLES = new URL("samples/", import.meta.url);
const FRAMES_TO_GO_ON = 30;
const MEMORIES = [
  "lowRam",
  "bankedRam",
  "vram",
  "nvram",
  "ram",
  "cartridgeRam",
  "cartridgeRom",
  "eeprom",
  "flash",
];

/** The registers and memory of a machine that has just been opened. */
export function asOpened({ cycles, registers, state }) {
  const memory = MEMORIES.filter((name) => state.blocks.has(name)).map((name) => [
    name,
    createHash("md5").update(state.bytes(name)).digest("hex"),
  ]);
  return { cycles, registers, memory: Object.fromEntries(memory) };
}

/** Runs on, and gives the bytes of some of the game's variables, each an `address` and a `length`. */
export function afterGoingOn(machine, variables) {
  machine.runFrames(FRAMES_TO_GO_ON);
  return variables.map(({ name, address, length }) => {
    const bytes = Buffer.from(machine.read(address, length)).toString("hex");
    return { name, address, length, bytes };
  });
}
