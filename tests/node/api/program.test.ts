import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { load } from "../../../node/api/index.ts";
import { readSavedState, unreadFiles } from "../../../web/emulator/formats/saved-state.ts";
import { program as assemble, prg } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { cartridge, frameLoop } from "../../support/vcs.ts";

const loadSmall = (options) => {
  const at = scratchFolder({
    "a.prg": prg("idle: bra idle; asl; rts; stp"),
    "a.lbl": "al 00080F .double\nal 000811 .broken\n",
  });
  return load(at("a.prg"), options);
};

test("a program stops before its first instruction, and a call leaves it there", async () => {
  const program = await loadSmall();
  const before = program.registers;
  expect(before.pc).toBe(0x80d);
  expect(program.call("double", { a: 0xc1 })).toMatchObject({
    a: 0x82,
    carry: true,
    negative: true,
    zero: false,
    cycles: 8,
  });
  expect(program.registers).toEqual(before);
});

test("a call that a breakpoint cuts short throws there, and gives no false result", async () => {
  const program = await loadSmall();
  program.debug.breakpoints.add({ on: "execute", at: "$080D" });
  expect(program.call("double", { a: 1 }).a).toBe(2);
  program.debug.breakpoints.add({ on: "execute", at: "double+1" });
  expect(() => program.call("double")).toThrow(/a breakpoint stopped it before double returned/);
  expect(program.location.label).toBe("double+1");
});

test("a call made during WAI counts only the routine's cycles", async () => {
  const program = await load(
    scratchFolder({ "a.prg": prg("idle: wai; bra idle; inx; rts") })("a.prg"),
  );
  program.runFrames(2);
  expect(program.call(0x810, { x: 1 })).toMatchObject({ x: 2, cycles: 8 });
});

test("a call maps the routine's bank, and then the one that was there", async () => {
  const program = await loadSmall();
  for (const bank of [1, 2]) program.write(`${bank}:$A000`, [0xa9, bank * 10, 0x60]);
  program.write("RAM_BANK", [1]);
  expect(program.call("2:$A000").a).toBe(20);
  expect(program.call("$A000").a).toBe(10);
});

test("a call into a 2600 bank that is not mapped is refused", async () => {
  const bank = cartridge(frameLoop(262));
  const at = scratchFolder({ "a.a26": Buffer.concat([bank, cartridge(frameLoop(261))]) });
  const program = await load(at("a.a26"), { scheme: "F8" });
  expect(() => program.call("0:$F000")).toThrow("0:$F000 is in bank 0, but bank 1 is mapped");
});

test("what never happens throws, and says why", async () => {
  const program = await loadSmall({ frameLimit: 5 });
  expect(() => program.runTo("double")).toThrow(
    "a.prg: the frame limit ran out before double was reached, at $080D",
  );
  expect(() => program.runTo("missing")).toThrow(/missing/);
  expect(() => program.call("broken")).toThrow(/the CPU stopped before broken returned/);
});

test("Solitaire is driven by its symbols and the mouse, and frames are compared", async () => {
  const at = scratchFolder();
  const game = await load("solitaire");
  game.runFrames(150);
  game.write("score", [10, 0]);
  game.call("add_score", { a: 5, x: 0 });
  expect(game.word("score")).toBe(15);
  game.screenshot(at("dealt.png"));
  expect(game.compareFrame(at("dealt.png"))).toBe(0);
  game.click(48, 80);
  game.runFrames(30);
  expect(game.compareFrame(at("dealt.png"))).toBeGreaterThan(1000);
});

test("Big Dig is driven by its joystick", async () => {
  const game = await load("bigdig");
  game.runFrames(10);
  game.press("joy1-fire", 30);
  game.down("joy1-down");
  game.press("joy1-fire", 30);
  expect([...game.read("score", 3)]).not.toEqual([0, 0, 0]);
});

test("no output replaces the program or its symbols", async () => {
  const game = prg("idle: bra idle");
  const at = scratchFolder({ "a.prg": game, "a.lbl": "al 00080D .idle\n" });
  const program = await load(at("a.prg"));
  program.runFrames(1);
  expect(() => program.screenshot(at("a.prg"))).toThrow(/would overwrite .*a\.prg/);
  expect(() => program.saveState(at("a.lbl"))).toThrow(/would overwrite .*a\.lbl/);
  expect([...readFileSync(at("a.prg"))]).toEqual([...game]);
});

test("saveState tells of unread files, unless the caller has chosen what becomes of them", async () => {
  const at = scratchFolder({ "game/a.prg": prg("rts"), "game/passwords.csv": "hunter2" });
  const program = await load(at("game/a.prg"));
  const told = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => told.mockRestore());
  const held = (options) => {
    expect(program.saveState(at("s"), options)).toEqual(["passwords.csv"]);
    return unreadFiles(readSavedState(readFileSync(at("s"))));
  };
  expect(held({ omitUnread: true })).toEqual([]);
  expect(held({ omitUnread: false })).toEqual(["passwords.csv"]);
  expect(held()).toEqual(["passwords.csv"]);
  expect(told.mock.calls).toEqual([[expect.stringMatching(/holds 1 file .*omitUnread: true/)]]);
});

test("a call at a 2600's reset has a stack and binary arithmetic, and one with no stack is refused", async () => {
  const code = assemble("ldx #$1F; txs; idle: jmp idle; add: clc; adc #1; rts", 0xf000, "6502");
  const program = await load(scratchFolder({ "a.a26": cartridge(code) })("a.a26"));
  program.debug.setRegister("sp", 0x10);
  program.debug.setRegister("p", 0x2c);
  const before = program.registers;
  expect(program.call(code.labels.add, { a: 9 }).a).toBe(10);
  expect(program.registers).toEqual(before);
  expect(() => program.call(code.labels.add, { a: 256 })).toThrow("256 does not fit in A");
  program.step(2);
  expect(() => program.call(code.labels.add)).toThrow(
    "the stack pointer is $1F, where there is no RAM",
  );
});
