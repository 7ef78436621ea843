/** What the 2600's property tests share. */

import { createHash } from "node:crypto";
import fc from "fast-check";
import { Stop } from "../../../web/emulator/core.ts";
import { sizesOf } from "../../support/busy-machines.ts";
import { cartridge, jmp, lda, NOP, R, set } from "../../support/vcs.ts";

/** Gives whole numbers below a limit, the same ones for the same seed. */
export function noise(seed: number) {
  let state = seed | 1;
  return (limit: number) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % limit;
  };
}

export const digest = (bytes: Uint8Array) => createHash("md5").update(bytes).digest("hex");

/** A loop of random TIA writes. In each gap is a collision read, or `spare` in the same time. */
export function kernel(seed: number, spare = lda(R.CXPPMM)) {
  const random = noise(seed);
  const code = [];
  while (code.length < 4000) {
    const register = random(40) ? R.NUSIZ0 + random(R.CXCLR - R.NUSIZ0) : random(4);
    code.push(...set(register, random(256)), ...Array(random(3)).fill(NOP), ...spare);
  }
  return cartridge([...code, ...jmp(0xf000)]);
}

const jams = (byte: number) => (byte & 0x0f) === 2 && (byte < 0x80 || (byte & 0x10) !== 0);

/** An image of random bytes, none of which jams the CPU. */
export function randomImage(scheme, seed: number) {
  const random = noise(seed);
  const sizes = sizesOf(scheme);
  const image = new Uint8Array(sizes.findLast((size) => size <= 65536) ?? sizes[0])
    .map(() => random(256))
    .map((byte) => (jams(byte) ? NOP : byte));
  if (scheme === "AR") image.set([32, 0, 0], 8192 + 3);
  return image;
}

/** Everything that three frames put out, running for `slice()` cycles at a time. */
export function record(machine, slice = () => 1e6) {
  const pictures = [];
  const sound = [];
  while (pictures.length < 3) {
    if (machine.run(machine.cycles + slice()) & Stop.Frame) {
      pictures.push(digest(machine.frame().pixels));
      sound.push(digest(machine.takeAudio()));
    }
  }
  return { pictures, sound, state: digest(machine.snapshot().memory) };
}

export function forSeeds(numRuns: number, check: (seed: number) => Promise<void>) {
  return fc.assert(fc.asyncProperty(fc.noShrink(fc.noBias(fc.integer())), check), { numRuns });
}
