import { describe, expect, it } from "vitest";
import { Stop } from "../../../web/emulator/core.ts";
import { romFor, SCHEME_NAMES } from "../../../web/emulator/vcs/schemes.ts";
import { runCycles } from "../../support/machines.ts";
import { bench, bootPlain, lda, LINE, R } from "../../support/vcs.ts";
import { digest, forSeeds, kernel, noise, randomImage, record } from "./seeded.ts";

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

  it("finishes a line from a snapshot that was taken in the middle of it", () =>
    forSeeds(4, async (seed) => {
      const random = noise(seed);
      const [machine, other] = [await bootPlain(kernel(seed)), await bootPlain(kernel(seed))];
      for (let i = 0; i < 50; i++) {
        runCycles(machine, 1 + random(500));
        other.restore(machine.snapshot());
        for (const each of [machine, other]) runCycles(each, LINE);
        expect(digest(other.state.region)).toBe(digest(machine.state.region));
      }
    }));

  it("shows the CPU the same in a run that is unseen, and goes on from a snapshot after it", () =>
    forSeeds(6, async (seed) => {
      const random = noise(seed);
      const image = kernel(seed, lda(0x80));
      const [seen, unseen] = [await bootPlain(image), await bootPlain(image)];
      const start = 1 + random(20000);
      for (const machine of [seen, unseen]) runCycles(machine, start);
      const snapshot = seen.snapshot();
      const observe = (machine, until: number) => ({
        stop: machine.run(until),
        counts: [machine.cycles, machine.frames],
        registers: machine.registers,
        chips: digest(machine.read(0, 0x300)),
      });

      unseen.takeAudio();
      unseen.core.exports.setUnseen(true);
      while (seen.frames < 4) {
        const until = seen.cycles + 1 + random(3000);
        for (const machine of [seen, unseen]) machine.write(R.CXCLR, [0]);
        expect(observe(unseen, until)).toEqual(observe(seen, until));
      }
      unseen.core.exports.setUnseen(false);
      expect(unseen.takeAudio()).toHaveLength(0);

      for (const machine of [seen, unseen]) {
        machine.restore(snapshot);
        machine.runFrame();
        machine.takeAudio();
      }
      expect(record(unseen)).toEqual(record(seen));
    }));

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
  it.each(SCHEME_NAMES)("from random bytes on a %s board", (scheme) =>
    forSeeds(2, async (seed) => {
      const image = randomImage(scheme, seed);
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
