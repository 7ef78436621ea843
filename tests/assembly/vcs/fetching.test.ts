import fc from "fast-check";
import { expect, test } from "vitest";
import { SCHEME_NAMES } from "../../../web/emulator/vcs/schemes.ts";
import { bootPlain, LINE } from "../../support/vcs.ts";
import { randomImage } from "./seeded.ts";

test.each(SCHEME_NAMES)(
  "random code on a %s board runs as it does when each byte is fetched alone",
  async (scheme) => {
    const [seed] = fc.sample(fc.noBias(fc.integer()), 1);
    const machine = await bootPlain(randomImage(scheme, seed), { scheme });
    machine.run(1);
    const powerOn = machine.snapshot();
    // Just before the end of a page of the bus's tables, in the cartridge or in RAM.
    const page = fc.oneof(fc.integer({ min: 0x41, max: 0x80 }), fc.constantFrom(3, 4, 7, 8));
    const starts = fc.tuple(page, fc.integer({ min: 1, max: 6 })).map(([n, back]) => n * 64 - back);
    fc.assert(
      fc.property(fc.noBias(starts), fc.integer({ min: 1, max: 3 * LINE }), (pc, cycles) => {
        const [plain, watched] = [false, true].map((isWatched) => {
          machine.restore(powerOn);
          machine.send({ type: "register", name: "pc", value: pc });
          const end = machine.cycles + cycles;
          while (machine.cycles < end) machine.run(end, isWatched);
          return Buffer.from(machine.state.region);
        });
        expect(plain.equals(watched)).toBe(true);
      }),
      { numRuns: 100 },
    );
  },
);
