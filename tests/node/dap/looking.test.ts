import { describe, expect, test } from "vitest";
import { prg } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { lacks } from "../../support/toolchains.ts";
import { newEditor } from "./editor.ts";
import { BANKS, BANKS_SOURCE, buildC, FIRST, listing, SECOND } from "./programs.ts";

async function stoppedAt(program, source, line) {
  const editor = await newEditor().open(program);
  await editor.breakAt(source, line);
  await editor.start();
  return editor;
}

async function set(editor, path, name, value) {
  const { variablesReference } = await editor.find(path);
  return (await editor.ask("setVariable", { variablesReference, name, value })).value;
}

describe.skipIf(lacks("cl65"))("in C", () => {
  async function inDraw() {
    const at = buildC();
    const editor = await stoppedAt(at("game.prg"), at("variables.c"), 16);
    return Object.assign(editor, { source: { path: at("variables.c") } });
  }

  test("each frame has its own variables, which open and can be changed", async () => {
    const editor = await inDraw();
    expect(await editor.values(["Locals"])).toMatchObject({ column: "300", calls: "1", x: "40" });
    expect(await editor.values(["Locals"], 2)).toEqual({});
    expect(await editor.values(["Globals"])).toMatchObject({ x: "77", big: "100000", delta: "-5" });
    expect([await editor.value("x"), await editor.value("x", { frameId: 2 })]).toEqual([
      "40",
      "77",
    ]);
    expect(await editor.value("column", { format: { hex: true } })).toBe("$012C");
    expect(await editor.find(["Globals", "balls", "[1]", "x"])).toMatchObject({
      value: "300",
      type: "int",
      evaluateName: "balls[1].x",
    });

    expect(await set(editor, ["Locals", "ball"], "y", "-x")).toBe("-40");
    expect(await set(editor, ["Globals"], "x", "5")).toBe("5");
    await editor.ask("setExpression", { expression: "balls[0].y", value: "x + 1", frameId: 1 });
    await editor.type("column = 9");
    expect(await editor.value("balls[0].y + balls[1].y + column + ::x")).toMatch(/^15\b/);
    await expect(set(editor, ["Locals"], "row", "300")).rejects.toThrow("300");

    const stale = await editor.find(["Locals"]);
    await editor.move("next");
    await expect(editor.members(stale)).rejects.toThrow("has moved on");
  });

  test("a hover means what the name means on its line", async () => {
    const editor = await inDraw();
    const hover = (expression, line) =>
      editor.ask("evaluate", {
        expression,
        context: "hover",
        frameId: 1,
        source: editor.source,
        line,
      });
    expect(await hover("x", 16)).toMatchObject({ result: "40" });
    expect((await hover("x", 7)).result).toMatch(/^x = 77/);
    expect(await editor.members(await hover("ball", 16))).toHaveLength(3);
    await expect(hover("return", 16)).rejects.toThrow("has no value here");
  });

  test("the console completes commands, variables and fields", async () => {
    const editor = await inDraw();
    const complete = async (text) => {
      const { targets } = await editor.ask("completions", {
        text,
        column: text.length + 1,
        frameId: 1,
      });
      return targets.map(({ label }) => label);
    };
    expect((await complete("co")).slice(0, 2)).toEqual(["continue", "column"]);
    expect(await complete("var co")).not.toContain("continue");
    expect(await complete("break dr")).toContain("draw");
    expect(await complete("1 + ball->s")).toEqual(["speed"]);
    expect(await complete("balls[1].")).toEqual(["x", "y", "speed"]);
  });
});

describe("in BASIC", () => {
  test("an array comes a page at a time, and a string can be changed", async () => {
    const path = listing();
    const editor = await stoppedAt(path, path, 6);
    const array = await editor.find(["Globals", "B()"]);
    expect(array.indexedVariables).toBe(301);
    expect(await editor.members(array, { filter: "named" })).toEqual([]);
    expect(await editor.members(array, { filter: "indexed", start: 2, count: 2 })).toMatchObject([
      { name: "B(2)", value: "3" },
      { name: "B(3)", value: "6" },
    ]);
    expect(await set(editor, ["Globals", "B()"], "B(300)", "T/4")).toBe("1.5");
    expect(await set(editor, ["Globals"], "A$", '"BYE"')).toBe('"BYE"');
  });

  test("in the console, a variable comes before a command's short form", async () => {
    const path = listing("10 N=7:C=2\n20 PRINT N\n30 END\n");
    const editor = await stoppedAt(path, path, 2);
    expect([await editor.type("N"), await editor.type("n * c")]).toEqual(["7", "14"]);
    expect(await editor.type("C = 5")).toBe("5");
    expect(await editor.type("p 2+3")).toMatch(/^\$05 {2}5/);
    await expect(editor.type("delete 9")).rejects.toThrow("there is no breakpoint 9");
    expect(editor.events("stopped")).toHaveLength(1);
  });

  test("a program that is only in memory is a source too", async () => {
    const print = [0x01, 0x08, 0x07, 0x08, 10, 0, 0x99, 0, 0x0d, 0x08, 20, 0, 0x80, 0, 0, 0];
    const at = scratchFolder({ "a.prg": Uint8Array.from(print) });
    const editor = await newEditor().open(at("a.prg"), { stopOnEntry: true });
    const { source } = await editor.start();
    expect(source).toEqual({ name: "memory.bas", sourceReference: 1 });
    expect((await editor.ask("loadedSources")).sources[0]).toEqual(source);
    expect(await editor.ask("source", { sourceReference: 1 })).toEqual({
      content: "10 PRINT\n20 END",
    });
    await editor.ask("setBreakpoints", { source, breakpoints: [{ line: 2 }] });
    expect(await editor.move("continue")).toMatchObject({ name: "line 20", source });

    await editor.type("type 15 REM\\nRUN\\n");
    await editor.type("frame 300");
    expect(await editor.stopped()).toMatchObject({ line: 3, source: { sourceReference: 2 } });
    expect(editor.events("loadedSource").at(-1)).toMatchObject({
      reason: "new",
      source: { sourceReference: 2 },
    });
  });
});

describe("in assembly", () => {
  test("data, registers and flags can be changed, and chips are decoded", async () => {
    const editor = await stoppedAt(BANKS, BANKS_SOURCE, SECOND);
    expect(await set(editor, ["Globals"], "count", "$42")).toBe("$42 (66)");
    await editor.move("next");
    expect(await editor.values(["Registers"])).toMatchObject({ A: "$42", PC: "$F005" });
    expect(await editor.type("a")).toBe("$42 (66)");
    expect(await set(editor, ["Registers"], "A", "a + 2")).toBe("$44");
    expect(await set(editor, ["Registers", "P"], "C", "1")).toBe("1");
    expect(await editor.value("p.c")).toBe("$01 (1)");
    await expect(set(editor, ["Registers"], "X", "256")).rejects.toThrow("does not fit in X");
    await expect(set(editor, ["Registers"], "cycle", "0")).rejects.toThrow("cannot be changed");
    await editor.move("next");
    expect((await editor.values(["Chips", "TIA", "Playfield"])).COLUBK).toContain("$44");
  });

  test("disassembly keeps to a bank that is not mapped, and is padded at the ends", async () => {
    const editor = await stoppedAt(BANKS, BANKS_SOURCE, SECOND);
    const [{ instructionPointerReference: second }] = await editor.stack();
    await editor.breakAt(BANKS_SOURCE, FIRST);
    await editor.move("continue");
    const list = async (memoryReference, instructionOffset, instructionCount) =>
      (await editor.ask("disassemble", { memoryReference, instructionOffset, instructionCount }))
        .instructions;
    expect(await list(second, -1, 3)).toMatchObject([
      { line: SECOND - 2, instructionBytes: "2C F8 1F" },
      {
        address: second,
        symbol: "Second",
        instruction: "lda count",
        location: { path: BANKS_SOURCE },
      },
      { line: SECOND + 1 },
    ]);
    expect(await list(second, 1, 1)).toMatchObject([{ line: SECOND + 1 }]);
    expect(await list(second, -3, 3)).toMatchObject({ 2: { line: SECOND - 2 } });
    const invalid = { presentationHint: "invalid" };
    expect(await list("0x0000", -2, 3)).toMatchObject([invalid, invalid, { address: "0x0000" }]);
    expect(await list("0xFFFF", 0, 2)).toMatchObject({ 1: invalid });
  });

  test("memory is read and written in any bank or space, up to its end", async () => {
    const at = scratchFolder({ "a.prg": prg("rts") });
    const editor = await newEditor().open(at("a.prg"), { stopOnEntry: true });
    await editor.start();
    const data = Buffer.from([1, 2, 3]).toString("base64");
    const write = (memoryReference, more) =>
      editor.ask("writeMemory", { memoryReference, data, ...more });
    const read = (memoryReference, count, offset) =>
      editor.ask("readMemory", { memoryReference, count, offset });
    await write("0x1003A000", { offset: 16 });
    expect(await editor.type("mem 3:$A010 3")).toContain("01 02 03");
    const { memoryReference } = await editor.ask("evaluate", { expression: "3:$A010" });
    expect(await read(memoryReference, 3)).toEqual({ address: "0x1003A010", data });

    await expect(write("vram:$1FFFE")).rejects.toThrow("past the end of memory");
    expect(await write("vram:$1FFFE", { allowPartial: true })).toEqual({ bytesWritten: 2 });
    expect(await read("vram:$1FFFE", 5)).toEqual({
      address: "0x1FFFE",
      data: "AQI=",
      unreadableBytes: 3,
    });
    expect(await read("0x0000", 8, -2)).toMatchObject({ unreadableBytes: 2 });
    await expect(write("0xC000")).rejects.toThrow("there is no RAM there");
  });
});
