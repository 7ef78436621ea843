import { existsSync } from "node:fs";
import { PassThrough } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { prg } from "../support/program.ts";
import { scratchFolder } from "../support/scratch.ts";
import { command, SAVE_AS_A } from "./command.ts";

/** Saves, prints "!" on the host's console, and then never ends. */
const ENDLESS = prg(`${SAVE_AS_A}; lda #$21; sta $9fbb; sei; wai`);

/** Gives the command's own handler a signal as soon as the program has saved. */
async function stopped(signal, input, ...args) {
  const stdin = new PassThrough();
  stdin.write(input);
  const spy = vi.spyOn(process, "stdin", "get").mockReturnValue(stdin);
  onTestFinished(() => spy.mockRestore());
  const before = process.listenerCount(signal);
  const result = command(...args);
  await vi.waitUntil(() => process.stdout.write.mock.calls.flat().join().includes("!"), 20_000);
  process.listeners(signal).at(before)(signal);
  const { code } = await result;
  expect(process.listenerCount(signal)).toBe(before);
  return code;
}

test("Ctrl+C ends a run, which still stores the drive and its outputs", async () => {
  const at = scratchFolder({ "a.prg": ENDLESS });
  expect(await stopped("SIGINT", "", "run", at("a.prg"), "--save-state", at("s"))).toBe(130);
  expect([existsSync(at("A")), existsSync(at("s"))]).toEqual([true, true]);
});

test("a testbench that is terminated, as x16emu's scripts do it, stores the drive", async () => {
  const at = scratchFolder({ "a.prg": ENDLESS });
  const args = ["testbench", at("a.prg"), "--no-run"];
  expect(await stopped("SIGTERM", "RUN 080d\n", ...args)).toBe(143);
  expect(existsSync(at("A"))).toBe(true);
});
