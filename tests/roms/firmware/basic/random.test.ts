import { describe, expect, test } from "vitest";
import { officialRom } from "../../../support/official-rom.ts";
import { basicCases, observeCase } from "./cases.ts";
import { RandomBasic } from "./random-basic.ts";

const SEED = Number(process.env.BEAM65_SEED ?? 6502);
const ROUNDS = 40 * Number(process.env.BEAM65_EFFORT ?? 1);

const programFor = (seed) => new RandomBasic(seed).program(25);
const expressionsFor = (seed) => new RandomBasic(seed).expressions(20);

basicCases("made-up BASIC", {
  ...Object.fromEntries([1, 2].map((seed) => [`expressions ${seed}`, expressionsFor(seed)])),
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((seed) => [`program ${seed}`, programFor(seed)])),
});

describe.runIf(officialRom)("more of it prints and stores the same on both ROMs", () => {
  const seeds = Array.from({ length: ROUNDS }, (_, round) => SEED + round);
  test.each(seeds)("seed %i", async (seed) => {
    for (const typed of [expressionsFor(seed), programFor(seed)]) {
      const official = await observeCase({ typed }, officialRom);
      expect((await observeCase({ typed })).outcome, typed).toEqual(official.outcome);
    }
  });
});
