import { createHash } from "node:crypto";
import fc from "fast-check";
import { Stop } from "../../web/emulator/core.ts";

export const digest = (...parts) =>
  parts.reduce((hash, part) => hash.update(part), createHash("md5")).digest("hex");

/** Runs three frames from a snapshot, in slices of the given sizes, and sums up all that came of it. */
export function outcome(machine, start, slices, watched) {
  machine.restore(start);
  machine.takeAudio();
  const last = machine.frames + 3;
  for (let i = 0; machine.frames < last; i++) {
    if (machine.run(machine.cycles + slices[i % slices.length], watched) & Stop.Exit)
      return digest(machine.state.region);
  }
  return digest(machine.state.region, machine.frame().pixels, machine.takeAudio());
}

export const WHOLE = [1e9];
export const slicings = fc
  .array(fc.integer({ min: 1, max: 40_000 }), { minLength: 1, maxLength: 5 })
  .map((sizes) => [...sizes, 997]);
