import { expect, test } from "vitest";
import { lacks } from "../../support/toolchains.ts";
import { newEditor } from "./editor.ts";
import { BANKS, BANKS_SOURCE, buildC, FIRST, listing, SECOND } from "./programs.ts";

async function linesAfter(editor, ...requests) {
  const lines = [];
  for (const request of requests) lines.push((await editor.move(request)).line);
  return lines;
}

async function stoppedAt(line) {
  const editor = await newEditor().open(BANKS);
  await editor.breakAt(BANKS_SOURCE, line);
  await editor.start();
  return editor;
}

test.skipIf(lacks("cl65"))(
  "C is stepped by lines, and a step back undoes either kind",
  async () => {
    const at = buildC();
    const editor = await newEditor().open(at("game.prg"), { stopOnEntry: true });
    expect(await editor.start()).toMatchObject({ name: "main", line: 21 });
    expect(await linesAfter(editor, "next", "stepBack", "stepIn")).toEqual([22, 21, 11]);
    expect(await editor.stack()).toMatchObject({
      0: { name: "draw" },
      1: { name: "main", line: 21 },
    });
    const inLibrary = await editor.move("stepIn", { granularity: "instruction" });
    expect(inLibrary).toMatchObject({ name: expect.stringMatching(/^\$[\dA-F]{4}$/), line: 0 });
    expect(await linesAfter(editor, "next", "stepOut")).toEqual([13, 21]);
    const line = { source: { path: at("variables.c") }, line: 22 };
    expect(await editor.ask("gotoTargets", line)).toEqual({ targets: [] });
  },
);

test("BASIC is stepped by lines, with its GOSUBs as frames", async () => {
  const editor = await newEditor().open(listing(), { stopOnEntry: true });
  expect(await editor.start()).toMatchObject({ reason: "entry", name: "line 10" });
  expect(await linesAfter(editor, "next", "next", "stepIn")).toEqual([3, 4, 8]);
  expect((await editor.stack()).map(({ name }) => name)).toEqual(["line 100", "line 30"]);
  expect(await editor.values(["Loops"])).toEqual({ I: "FOR I = 1 TO 3 STEP 1" });
  expect(await linesAfter(editor, "stepOut", "stepBack")).toEqual([5, 4]);

  const inside = await editor.move("stepIn", { granularity: "instruction" });
  expect(inside.source).toMatchObject({
    origin: "firmware",
    path: expect.stringMatching(/roms.firmware/),
  });
  expect((await editor.stack()).at(-1)).toMatchObject({ name: "line 30", line: 4 });
});

test("a line that is a macro takes one step, or one for each instruction", async () => {
  const editor = await stoppedAt(27);
  await editor.breakAt(BANKS_SOURCE);
  expect(await linesAfter(editor, "next", "stepBack")).toEqual([28, 27]);
  expect(await editor.move("next", { granularity: "instruction" })).toMatchObject({ line: 27 });
  expect(await editor.value("x")).toBe("$03 (3)");
});

test("a move that cannot begin is refused, and no stop follows", async () => {
  const editor = await stoppedAt(FIRST);
  await expect(editor.ask("stepOut")).rejects.toThrow("there is no call to return from");
  expect(await editor.move("next")).toMatchObject({ line: FIRST + 1 });
  expect(editor.events("stopped")).toHaveLength(2);
});

test("goto passes over assembly, and a breakpoint there does not hold it", async () => {
  const editor = await stoppedAt(FIRST);
  await editor.breakAt(BANKS_SOURCE, FIRST + 1, SECOND);
  const count = await editor.value("count");
  const targetsAt = async (line) =>
    (await editor.ask("gotoTargets", { source: { path: BANKS_SOURCE }, line })).targets;
  expect(await targetsAt(SECOND)).toEqual([]);
  const [{ id }] = await targetsAt(FIRST + 1);
  expect(await editor.move("goto", { targetId: id })).toMatchObject({
    reason: "goto",
    line: FIRST + 1,
  });
  expect(await editor.move("continue")).toMatchObject({ line: SECOND });
  expect(await editor.value("count")).toBe(count);
});

test("the editor hears of the console's moves and edits, and of nothing else", async () => {
  const editor = await stoppedAt(FIRST);
  await editor.type("regs");
  await editor.type("poke count 7");
  expect(await editor.hear("invalidated")).toEqual({ areas: ["variables"] });
  expect(editor.events("stopped")).toHaveLength(1);
  await editor.type("step");
  expect(await editor.stopped()).toMatchObject({ reason: "step", line: FIRST + 1 });
  await editor.type("set pc First");
  expect(await editor.stopped()).toMatchObject({ reason: "goto", line: FIRST });

  await editor.breakAt(BANKS_SOURCE);
  const running = editor.type("continue");
  await editor.hear("continued");
  await editor.value("count");
  expect(await editor.move("pause")).toMatchObject({ reason: "pause" });
  expect(await running).toMatch(/^Interrupted/);
});

test("a search is given up for a pause, and any other request waits for it", async () => {
  const editor = await newEditor().open(BANKS, { stopOnEntry: true });
  await editor.start();
  await editor.type("frame 300");
  await editor.stopped();
  // A condition that never holds, in the hottest loop, makes the search a long one.
  await editor.breakAt(BANKS_SOURCE, { line: 16, condition: "0" });
  const now = await editor.value("cycle");
  const [, during] = await Promise.all([
    editor.ask("reverseContinue"),
    editor.value("cycle"),
    editor.ask("pause"),
  ]);
  expect([during, (await editor.stopped()).reason]).toEqual([now, "pause"]);

  await editor.breakAt(BANKS_SOURCE);
  const [, after] = await Promise.all([editor.ask("reverseContinue"), editor.value("frame")]);
  expect(after).toBe("$00 (0)");
  expect(await editor.stopped()).toMatchObject({ description: "History goes no further" });
});

test("steps that are asked for at once each have their stop", async () => {
  const editor = await stoppedAt(FIRST);
  await Promise.all([editor.ask("next"), editor.ask("next")]);
  await editor.stopped();
  expect(await editor.stopped()).toMatchObject({ line: FIRST + 2 });
});
