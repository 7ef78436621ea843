import { expect, test } from "vitest";
import { prg } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { command } from "./command.ts";

const at = (name, data) => scratchFolder({ [name]: data })(name);

test("a report that stops before the program does says so, and has not failed", async () => {
  const path = at("late.bas", '10 SLEEP 4000\n20 PRINT "LATE"');
  const { code, err } = await command("run", path, "--check", "--coverage", `${path}.info`);
  expect(code).toBe(0);
  expect(err).toContain("covered 1 of 2 lines");
  expect(err).toMatch(/still running after 3600 frames.*give --frames/);
});

test.each([
  ["exits", "jmp $ffff", []],
  ["returns to BASIC", "rts", []],
  ["is given its frames", "idle: bra idle", ["--frames", 20]],
])("nothing is said of a program that %s", async (_, source, flags) => {
  const { code, err } = await command("run", at("a.prg", prg(source)), "--check", ...flags);
  expect([code, err]).toEqual([0, ""]);
});
