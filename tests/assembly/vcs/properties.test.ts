import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Stop } from "../../../web/emulator/core.ts";
import { romFor, SCHEME_NAMES } from "../../../web/emulator/vcs/schemes.ts";
import { sizesOf } from "../../support/busy-machines.ts";
import { bench, bootPlain, cartridge, jmp, lda, LINE, NOP, R, set } from "../../support/vcs.ts";

function noise(seed: number) {
  let state = seed | 1;
  return (limit: number) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % limit;
  };
}

const digest = (bytes: Uint8Array) => createHash("md5").update(bytes).digest("hex");

/** A loop of random TIA writes. In each gap is a collision read, or `spare` in the same time. */
function kernel(seed: number, spare = lda(R.CXPPMM)) {
  const random = noise(seed);
  const code = [];
  while (code.length < 4000) {
    const register = random(40) ? R.NUSIZ0 + random(R.CXCLR - R.NUSIZ0) : random(4);
    code.push(...set(register, random(256)), ...Array(random(3)).fill(NOP), ...spare);
  }
  return cartridge([...code, ...jmp(0xf000)]);
}

/** Everything that three frames put out, running for `slice()` cycles at a time. */
function record(machine, slice = () => 1e6) {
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

function forSeeds(numRuns: number, check: (seed: number) => Promise<void>) {
  return fc.assert(fc.asyncProperty(fc.noShrink(fc.noBias(fc.integer())), check), { numRuns });
}

describe("the 2600 core", () => {
  it("gives the same state and output however a run is sliced", () =>
    forSeeds(8, async (seed) => {
      const random = noise(seed);
      const whole = record(await bootPlain(kernel(seed)));
      expect(record(await bootPlain(kernel(seed)), () => 1 + random(100))).toEqual(whole);
    }));

  it("draws the same picture however often its objects must catch up", () =>
    forSeeds(8, async (seed) => {
      const [eager, lazy] = [
        await bootPlain(kernel(seed)),
        await bootPlain(kernel(seed, lda(0x80))),
      ];
      expect(record(lazy).pictures).toEqual(record(eager).pictures);
      expect(lazy.read(R.CXM0P, 8)).toEqual(eager.read(R.CXM0P, 8));
    }));

  it("goes the same way again from a snapshot", async () => {
    const machine = await bootPlain(kernel(1));
    machine.runFrames(2);
    machine.takeAudio();
    const snapshot = machine.snapshot();
    const first = record(machine);
    machine.restore(snapshot);
    expect(record(machine)).toEqual(first);
  });

  it("changes only the picture when it colours pixels by their source", async () => {
    const machine = await bootPlain(kernel(2));
    machine.board.showSources(true);
    const [shown, plain] = [record(machine), record(await bootPlain(kernel(2)))];
    expect([shown.state, shown.sound]).toEqual([plain.state, plain.sound]);
    expect(shown.pictures).not.toEqual(plain.pictures);
  });

  it("keeps every byte of its state in a named block", async () => {
    const machine = await bootPlain(kernel(3));
    record(machine);
    const { region, blocks } = machine.state;
    const unnamed = region.slice();
    for (const { address, size, count } of blocks.values()) {
      unnamed.fill(0, address - region.byteOffset, address - region.byteOffset + size * count);
    }
    expect(unnamed.findIndex((byte) => byte !== 0)).toBe(-1);
  });
});

/** The memory just beyond the state, which nothing should touch. */
function margin(machine) {
  const { byteOffset, length } = machine.state.region;
  return machine.core.bytes.subarray(byteOffset + length, byteOffset + length + 0x10000);
}

describe("whatever it is given, the 2600 core keeps making frames", () => {
  const JAMS = (byte: number) => (byte & 0x0f) === 2 && (byte < 0x80 || (byte & 0x10) !== 0);

  it.each(SCHEME_NAMES)("from random bytes on a %s board", (scheme) =>
    forSeeds(2, async (seed) => {
      const random = noise(seed);
      const sizes = sizesOf(scheme);
      const image = new Uint8Array(sizes.findLast((size) => size <= 65536) ?? sizes[0])
        .map(() => random(256))
        .map((byte) => (JAMS(byte) ? NOP : byte));
      if (scheme === "AR") image.set([32, 0, 0], 8192 + 3);
      const machine = await bootPlain(image, { scheme, seed });
      for (let frame = 0; frame < 4; frame++) {
        expect(machine.run(machine.cycles + 402 * LINE)).toBe(Stop.Frame);
      }
      expect(machine.read(0, 256, "rom")).toEqual(romFor(scheme, image).subarray(0, 256));
      expect(margin(machine).some(Boolean)).toBe(false);
    }),
  );

  it("from random writes to its registers", () =>
    forSeeds(4, async (seed) => {
      const random = noise(seed);
      const { machine } = await bench({ controllers: ["paddles", "keypad"] });
      const image = machine.read(0, 4096, "rom");
      for (let i = 0; i < 20000; i++) {
        machine.write(random(4) ? random(0x40) : 0x280 + random(0x20), [random(256)]);
        machine.run(machine.cycles + random(8));
      }
      expect(machine.run(machine.cycles + 402 * LINE)).toBe(Stop.Frame);
      expect(machine.read(0, 4096, "rom")).toEqual(image);
      expect(margin(machine).some(Boolean)).toBe(false);
    }));
});
