import { load } from "beam65";
import { expect, test } from "vitest";

test("with_commas groups the digits in threes", async () => {
  const scores = await load("scores.prg");
  expect(scores.callFunction("with_commas", 999).string).toBe("999");
  expect(scores.callFunction("with_commas", 1234567).string).toBe("1,234,567");
});

test("add_score keeps the best three in order", async () => {
  const scores = await load("scores.prg");
  const add = (name: string, points: number) =>
    scores.callFunction("add_score", name, points).value;
  expect([add("Ada", 100), add("Bo", 300_000), add("Cy", 200)]).toEqual([1, 1, 2]);
  expect(add("Di", 100)).toBe(0);
  expect(scores.variable("table[2].name").text).toBe('"Ada"');
});

test("a good score is shown and saved", async () => {
  const scores = await load("scores.prg", { check: true });
  scores.type("ada\n12000\n");
  scores.runUntilReady();
  expect(scores.screenText()).toMatch(/^1\. ada +12,000$/m);
  expect(scores.writtenFiles()).toMatchObject([{ path: "SCORES.DAT", change: "new" }]);
  expect(scores.checks()).toEqual([]);
});

test("a poor score is refused", async () => {
  const scores = await load("scores.prg");
  for (const name of ["Ada", "Bo", "Cy"]) scores.callFunction("add_score", name, 500);
  scores.type("di\n499\n");
  scores.runUntilReady();
  expect(scores.printed()).toContain("That is not enough.\n");
  expect(scores.writtenFiles()).toEqual([]);
});
