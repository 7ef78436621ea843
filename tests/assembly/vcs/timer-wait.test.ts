import { describe, expect, it } from "vitest";
import { runCycles } from "../../support/machines.ts";
import { bootPlain, cartridge, jmp, R, set } from "../../support/vcs.ts";
import { digest, forSeeds, noise } from "./seeded.ts";

/** LDA, LDX, LDY and BIT, and then some whose loops are not skipped: EOR, ADC, CMP and INC. */
const READS = [0xad, 0xad, 0xae, 0xac, 0x2c, 0x4d, 0x6d, 0xcd, 0xee];
/** BNE, BEQ, BMI and BPL, and then BVS and BCC. */
const BRANCHES = [0xd0, 0xd0, 0xf0, 0x30, 0x10, 0x10, 0x70, 0x90];
const INX = 0xe8;

/** The last page of an F8 cartridge has its hotspots, and a UA cartridge switches on $02C4. */
const TIMER_ADDRESSES = [R.INTIM, R.INTIM, R.TIMINT, 0x2c4, 0xe28d];
const LOOP_ADDRESSES = [0xf200, 0xf2fb, 0xf2fc, 0xf2fe, 0xf2ff, 0xffbb, 0xfff3, 0xfff4, 0x00a0];

/** Sets the timer, waits for it in some way, and begins again. */
function waiting(random: (limit: number) => number) {
  const pick = (from: number[]) => from[random(from.length)];
  const [at, address] = [pick(LOOP_ADDRESSES), pick(TIMER_ADDRESSES)];
  const start = [...set(R.TIM1T + random(4), random(2) ? random(256) : random(8)), ...jmp(at)];
  const offset = random(8) ? -5 : -6;
  const loop = [INX, pick(READS), address & 0xff, address >> 8, pick(BRANCHES), offset & 0xff];
  return { start, at: at - 1, loop: [...loop, ...jmp(0xf000)] };
}

describe("a wait for the 2600's timer", () => {
  it.each(["4K", "F8", "UA"])("is the same skipped as stepped through, on a %s board", (scheme) =>
    forSeeds(2, async (seed) => {
      const random = noise(seed);
      const bank = cartridge([]);
      const image = Uint8Array.from(scheme === "4K" ? bank : [...bank, ...bank]);
      const machines = [await bootPlain(image, { scheme }), await bootPlain(image, { scheme })];
      const [skipped, stepped] = machines;
      skipped.run(1);
      const snapshot = skipped.snapshot();

      for (let trial = 0; trial < 300; trial++) {
        const { start, at, loop } = waiting(random);
        const hasEdge = random(2) === 0;
        for (const machine of machines) {
          machine.restore(snapshot);
          machine.write(0xf000, start);
          machine.write(at, loop);
          machine.send({ type: "button", name: "joy1-right", down: hasEdge });
        }
        for (let slice = 0; slice < 4; slice++) {
          const cycles = 1 + random(random(2) ? 40 : 1500);
          const until = skipped.cycles + cycles;
          runCycles(skipped, cycles);
          while (stepped.cycles < until) stepped.run(stepped.cycles + 1);
          expect(digest(skipped.state.region)).toBe(digest(stepped.state.region));
        }
      }
    }),
  );
});
