import { load, type Program } from "beam65";
import { afterEach, beforeEach, expect, test } from "vitest";

let scores: Program;

beforeEach(async () => {
  scores = await load("scores.prg", { check: true, coverage: true });
});

afterEach(() => {
  scores.coverage.addTo("coverage/lcov.info");
  expect(scores.checks()).toEqual([]); // Nothing that would go wrong on real hardware.
});

test("with_commas groups the digits in threes", () => {
  expect(scores.callFunction("with_commas", 999).string).toBe("999");
  expect(scores.callFunction("with_commas", 1234567).string).toBe("1,234,567");
});

test("add_score keeps the best three in order", () => {
  const add = (name: string, points: number) =>
    scores.callFunction("add_score", name, points).value;
  expect([add("Ada", 100), add("Bo", 300_000), add("Cy", 200)]).toEqual([1, 1, 2]);
  expect(add("Di", 100)).toBe(0);
  expect(scores.variable("table[2].name").text).toBe('"Ada"');
});

test("a good score is shown and saved", () => {
  scores.type("ada\n12000\n");
  scores.runUntilReady();
  expect(scores.screenText()).toMatch(/^1\. ada +12,000$/m);
  expect(scores.writtenFiles()).toMatchObject([{ path: "SCORES.DAT", change: "new" }]);
});

test("a poor score is refused", () => {
  for (const name of ["Ada", "Bo", "Cy"]) scores.callFunction("add_score", name, 500);
  scores.type("di\n499\n");
  scores.runUntilReady();
  expect(scores.printed()).toContain("That is not enough.\n");
  expect(scores.writtenFiles()).toEqual([]);
});
