import { PromptWatch } from "../../node/common/prompt-watch.ts";
import { runUntil } from "./machines.ts";
import { officialRom } from "./official-rom.ts";

/** For `describe.each`: our firmware, and the official ROM if it is here. */
export const BOTH_ROMS = [
  ["our firmware", undefined],
  ...(officialRom ? [["the official ROM", officialRom]] : []),
];

/** Runs until BASIC is back at READY, and gives the last command's output and error. */
export function untilReady(machine, frameLimit = 600) {
  const prompt = new PromptWatch(machine);
  let finished;
  runUntil(machine, () => (finished = prompt.check()) !== undefined, frameLimit);
  return finished;
}
