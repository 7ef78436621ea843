import { symlinkSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { prg } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { buildIn, lacks } from "../../support/toolchains.ts";
import { newEditor } from "./editor.ts";
import { BANKS, BANKS_SOURCE, banksIn, buildC, FIRST, listing, SECOND } from "./programs.ts";

describe("on a line", () => {
  test("one moves to the next code, and one that cannot stand says why", async () => {
    const editor = await newEditor().open(BANKS);
    const badTerms = [
      { condition: "nothing > 1" },
      { hitCondition: "often" },
      { hitCondition: "%0" },
    ];
    const wanted = [SECOND - 1, 900, ...badTerms.map((terms) => ({ line: FIRST, ...terms }))];
    expect(await editor.breakAt(BANKS_SOURCE, ...wanted)).toMatchObject([
      { verified: true, line: SECOND },
      { verified: false, message: expect.stringContaining("no code at or after line 900") },
      { verified: false, message: expect.stringContaining("nothing") },
      { verified: false, message: expect.stringContaining("a hit count is") },
      { verified: false, message: expect.stringContaining("a hit count is") },
    ]);
    const namesake = scratchFolder(banksIn("."))("banks.asm");
    expect(await editor.breakAt(namesake, FIRST)).toMatchObject([
      { verified: false, message: "the program was not built from this banks.asm" },
    ]);
    const range = { source: { path: BANKS_SOURCE }, line: 21, endLine: 24 };
    expect((await editor.ask("breakpointLocations", range)).breakpoints).toEqual([
      { line: 23 },
      { line: 24 },
    ]);
  });

  test("one that is set before the launch is verified by an event", async () => {
    const editor = newEditor();
    const [early] = await editor.breakAt(BANKS_SOURCE, SECOND - 1);
    expect(early).toMatchObject({ verified: false, reason: "pending" });
    await editor.ask("configurationDone");
    await editor.open(BANKS);
    expect(await editor.hear("breakpoint")).toMatchObject({
      reason: "changed",
      breakpoint: { id: early.id, verified: true, line: SECOND },
    });
    expect(await editor.stopped()).toMatchObject({ hitBreakpointIds: [early.id], line: SECOND });
  });

  test("they can be set and cleared while it runs", async () => {
    const editor = await newEditor().open(BANKS);
    await editor.ask("configurationDone");
    await editor.breakAt(BANKS_SOURCE, FIRST);
    expect(await editor.stopped()).toMatchObject({ line: FIRST });
    await editor.breakAt(BANKS_SOURCE, SECOND);
    await editor.move("continue");
    expect(await editor.move("continue")).toMatchObject({ line: SECOND });
  });

  test("an editor may count from 0, and use URIs and links with spaces", async () => {
    const at = scratchFolder(banksIn("my game"));
    symlinkSync(at("my game"), at("a link"), "junction");
    const traits = { linesStartAt1: false, columnsStartAt1: false, pathFormat: "uri" };
    const editor = await newEditor().open(at("my game/banks.bin"), {}, traits);
    const path = pathToFileURL(at("a link/banks.asm")).href;
    await editor.breakAt(path, FIRST - 1);
    expect(await editor.start()).toMatchObject({ line: FIRST - 1, column: 0, source: { path } });
    expect(await editor.type("regs")).toContain(`banks.asm:${FIRST}`);
  });

  test.skipIf(lacks("cl65"))(
    "two files may have one name, and lie far from the build",
    async () => {
      const at = scratchFolder({
        "src/a/part.65s": '.import other\n.segment "CODE"\nstart: nop\n jsr other\n bra start\n',
        "src/b/part.65s": '.export other\n.segment "CODE"\nother: nop\n nop\n rts\n',
        "out/keep": "",
      });
      buildIn(
        at("src"),
        ...["a", "b"].map((part) => `ca65 -t cx16 -g -o ${part}.o ${part}/part.65s`),
        "ld65 -C cx16-asm.cfg -u __EXEHDR__ --dbgfile ../out/g.dbg -o ../out/g.prg a.o b.o cx16.lib",
      );
      const editor = await newEditor().open(at("out/g.prg"), { sourceFolders: [at("src")] });
      await editor.breakAt(at("src/b/part.65s"), 4);
      await editor.start();
      expect(await editor.stack()).toMatchObject([
        { line: 4, source: { path: at("src/b/part.65s") } },
        { line: 4, source: { path: at("src/a/part.65s") } },
        ...(await editor.stack()).slice(2).map(() => ({ presentationHint: "subtle" })),
      ]);
    },
  );

  test.each([
    ["3", [3]],
    ["== 3", [3]],
    [">4", [5, 6]],
    [">= 5", [5, 6]],
    ["< 3", [1, 2]],
    ["<=1", [1]],
    ["% 2", [2, 4, 6]],
    ["% 3 == 0", [3, 6]],
  ])("the hit condition %s acts on hits %j", async (hitCondition, hits) => {
    const editor = await newEditor().open(BANKS);
    const logpoint = { line: FIRST, hitCondition, logMessage: "{hits}" };
    await editor.breakAt(BANKS_SOURCE, logpoint, { line: SECOND, hitCondition: "6" });
    await editor.start();
    expect(editor.printed("console")).toBe(hits.map((hit) => `${hit}\n`).join(""));
  });

  test("one that is sent again keeps its count", async () => {
    const editor = await newEditor().open(BANKS);
    const third = { line: FIRST, hitCondition: "3" };
    await editor.breakAt(BANKS_SOURCE, third, { line: SECOND, hitCondition: "2" });
    await editor.start();
    const count = Number.parseInt(await editor.value("count as unsigned"));
    await editor.breakAt(BANKS_SOURCE, third);
    await editor.move("continue");
    expect(await editor.value("count as unsigned")).toBe(String(count));
  });

  test("a logpoint in a hot loop loses no line", async () => {
    const editor = await newEditor().open(BANKS);
    const inLoop = { line: 16, logMessage: "x is {x}, or ${x:x}" };
    await editor.breakAt(BANKS_SOURCE, inLoop, { line: FIRST, hitCondition: "11" });
    await editor.start();
    const lines = editor.printed("console").trimEnd().split("\n");
    expect(lines).toHaveLength(10 * (3 + 255));
    expect(lines[0]).toBe("x is 3, or $03");
  });

  test("an assembler's variable is its value", async () => {
    const editor = await newEditor().open(BANKS);
    const logpoint = { line: FIRST, logMessage: "{count} {[count]} {&count:x}" };
    await editor.breakAt(BANKS_SOURCE, logpoint, { line: SECOND, condition: "count - 1 == 2" });
    await editor.start();
    expect(await editor.value("count * 2 == 6 && <count == $80")).toMatch(/^\D*0*1\b/);
    expect(editor.printed("console")).toMatch(/\b2 2 \$80\n$/);
    expect(await editor.type("@x = count")).toBe("$03 (3)");
  });

  test("BASIC's have conditions and messages in BASIC", async () => {
    const path = listing();
    const editor = await newEditor().open(path);
    const logpoint = { line: 9, logMessage: "{A$} {T*2}" };
    await editor.breakAt(path, { line: 8, condition: "I=3 AND T>0" }, logpoint);
    await editor.start();
    expect(editor.printed("console")).toBe("HI 2\nHI 6\n");
  });
});

test("a function or an instruction is found in its own bank", async () => {
  const editor = await newEditor().open(BANKS);
  const names = [{ name: "Second" }, { name: "Third" }];
  const { breakpoints } = await editor.ask("setFunctionBreakpoints", { breakpoints: names });
  expect(breakpoints).toMatchObject([{ verified: true, line: SECOND }, { verified: false }]);
  const stop = await editor.start();
  expect(stop).toMatchObject({ reason: "function breakpoint", line: SECOND });
  await editor.ask("setFunctionBreakpoints", { breakpoints: [] });
  const next = { instructionReference: stop.instructionPointerReference, offset: 2 };
  await editor.ask("setInstructionBreakpoints", { breakpoints: [next] });
  await editor.move("continue");
  expect(await editor.move("continue")).toMatchObject({
    reason: "instruction breakpoint",
    line: SECOND + 1,
  });
});

describe("on data", () => {
  async function watch(editor, args, accessType?) {
    const info = await editor.ask("dataBreakpointInfo", args);
    await editor.ask("setDataBreakpoints", { breakpoints: [{ dataId: info.dataId, accessType }] });
    return info;
  }

  test("a variable is watched for writes or reads, and a register is refused", async () => {
    const editor = await newEditor().open(BANKS, { stopOnEntry: true });
    await editor.start();
    const count = { ...(await editor.find(["Globals"])), name: "count" };
    expect(await watch(editor, count)).toMatchObject({ canPersist: true });
    expect(await editor.move("continue")).toMatchObject({
      reason: "data breakpoint",
      line: FIRST + 1,
    });
    await watch(editor, { name: "0x80", asAddress: true, bytes: 2 }, "read");
    expect(await editor.move("continue")).toMatchObject({ line: SECOND + 1 });
    const a = { ...(await editor.find(["Registers"])), name: "A" };
    expect(await editor.ask("dataBreakpointInfo", a)).toEqual({
      dataId: null,
      description: "A is not in memory, so a data breakpoint cannot watch it",
    });
  });

  test.skipIf(lacks("cl65"))("a member is watched through a local pointer", async () => {
    const source = `struct ball { int x; signed char y; } ball;
      int main(void) {
        struct ball *p = &ball;
        p->x = 1;
        p->y = 2;
        return 0;
      }`;
    const at = buildC({ "a.c": source });
    const editor = await newEditor().open(at("game.prg"));
    await editor.breakAt(at("a.c"), 4);
    await editor.start();
    const y = { ...(await editor.find(["Locals", "p"])), name: "y" };
    expect(await watch(editor, y)).toMatchObject({ canPersist: false });
    await editor.move("continue");
    expect(await editor.value("ball")).toBe("{x = 1, y = 2}");
  });

  test.skipIf(lacks("cl65"))("a number of C's stops once, with all of its value", async () => {
    const source = `long big = 65535L; int score = 255, *p;
      int main(void) {
        int local = 0;
        p = &score;
        ++score;
        ++score;
        score += 255;
        --score;
        score = 1000; score = -2;
        *p = 300;
        ++big;
        big = 70000L;
        local = 600;
        local += 600;
        return 0;
      }`;
    const at = buildC({ "a.c": source });
    const editor = await newEditor().open(at("game.prg"));
    await editor.breakAt(at("a.c"), 4, 15);
    await editor.start();
    const breakpoints = [];
    for (const name of ["score", "big", "local"])
      breakpoints.push(await editor.ask("dataBreakpointInfo", { name, frameId: 1 }));
    await editor.ask("setDataBreakpoints", { breakpoints });
    async function valuesMet(move) {
      const values = [];
      for (let stop; (stop = await editor.move(move)).reason === "data breakpoint";) {
        const name = ["score", "big", "local"][stop.hitBreakpointIds[0] - 3];
        const frameId = stop.source ? 1 : 2;
        values.push(Number(await editor.value(name, { frameId })));
      }
      return values;
    }
    const stored = [256, 257, 512, 511, 1000, -2, 300, 65536, 70000, 600, 1200];
    expect(await valuesMet("continue")).toEqual(stored);
    const replaced = [600, 0, 65536, 65535, -2, 1000, 511, 512, 257, 256, 255];
    expect(await valuesMet("reverseContinue")).toEqual(replaced);
  });

  test("an element of BASIC's is followed", async () => {
    const path = listing();
    const editor = await newEditor().open(path);
    await editor.breakAt(path, 3);
    await editor.start();
    const element = { ...(await editor.find(["Globals", "B()"])), name: "B(2)" };
    expect(await watch(editor, element)).toMatchObject({ accessTypes: ["write"] });
    const { description, line } = await editor.move("continue");
    expect([description, line]).toEqual([expect.stringContaining("B(2) = 3"), 8]);
  });
});

test("the editor hears of what the console does to breakpoints", async () => {
  const editor = await newEditor().open(BANKS, { stopOnEntry: true });
  await editor.start();
  await editor.type("break Second");
  const { reason, breakpoint } = await editor.hear("breakpoint");
  expect([reason, breakpoint]).toMatchObject([
    "new",
    { line: SECOND, source: { path: BANKS_SOURCE } },
  ]);
  expect(await editor.breakAt(BANKS_SOURCE, SECOND)).toEqual([breakpoint]);
  await editor.type("disable 1");
  expect(await editor.hear("breakpoint")).toMatchObject({ breakpoint: { verified: false } });
  await editor.type("delete all");
  expect(await editor.hear("breakpoint")).toMatchObject({
    reason: "removed",
    breakpoint: { id: breakpoint.id },
  });
  expect(await editor.breakAt(BANKS_SOURCE)).toEqual([]);
});

describe("exceptions", () => {
  const file = (source) => scratchFolder({ "a.prg": prg(source) })("a.prg");
  /** Writes to ROM once a frame, twice over. */
  const FAULTY = "loop: sta $c000; sta $c001; wai; bra loop";

  test.each(["checks", "rom-write"])("the filter %s stops once at each fault", async (filter) => {
    const editor = await newEditor().open(file(FAULTY));
    const { breakpoints } = await editor.ask("setExceptionBreakpoints", {
      filters: [filter, "frame-length"],
    });
    expect(breakpoints).toMatchObject([{ verified: true }, { verified: false }]);
    const first = await editor.start();
    expect(first).toMatchObject({ reason: "exception", instructionPointerReference: "0x080D" });
    expect(await editor.ask("exceptionInfo")).toMatchObject({
      exceptionId: "rom-write",
      description: first.text,
    });
    expect(await editor.move("continue")).toMatchObject({ instructionPointerReference: "0x0810" });
    await editor.type("frame 3");
    expect(await editor.stopped()).toMatchObject({ reason: "step" });
    await expect(editor.ask("exceptionInfo")).rejects.toThrow("not stopped at an exception");
  });

  test("a fault that shows later stops at the instruction to blame, once", async () => {
    const editor = await newEditor().open(file("lda $7000; nop; beq end; end: sta $c000"));
    await editor.ask("setExceptionBreakpoints", { filters: ["checks"] });
    expect(await editor.start()).toMatchObject({ instructionPointerReference: "0x080D" });
    expect(editor.printed("stderr")).toContain("uninitialised-read at $080D");
    await editor.move("next");
    expect(await editor.move("continue")).toMatchObject({ instructionPointerReference: "0x0813" });
    expect(await editor.move("reverseContinue")).toMatchObject({
      reason: "exception",
      instructionPointerReference: "0x080D",
    });
  });

  test("one that shows frames later stops there, and names the instruction to blame", async () => {
    const wait = "ldx #5; wait: wai; dex; bne wait";
    const editor = await newEditor().open(file(`ldy $7000; ${wait}; sty $9f2c`));
    await editor.ask("setExceptionBreakpoints", { filters: ["checks"] });
    expect(await editor.start()).toMatchObject({
      text: expect.stringMatching(/^At \$080D: /),
      instructionPointerReference: "0x0816",
    });
    await editor.type("checks 1");
    expect(await editor.stopped()).toMatchObject({ instructionPointerReference: "0x080D" });
  });

  test("a filter that is chosen later finds a fault in the past", async () => {
    const editor = await newEditor().open(file(FAULTY), { stopOnEntry: true });
    await editor.start();
    await editor.type("frame 100");
    await editor.stopped();
    // The pause comes while history is being checked.
    await Promise.all([
      editor.ask("setExceptionBreakpoints", { filters: ["checks"] }),
      editor.move("pause"),
    ]);
    expect(await editor.move("reverseContinue")).toMatchObject({
      reason: "exception",
      instructionPointerReference: "0x0810",
    });
  });

  test("with no filter, check only reports, and allow passes over a kind", async () => {
    const program = file(FAULTY);
    const editor = await newEditor().open(program, { check: true, stopOnEntry: true });
    await editor.start();
    await editor.type("frame 3");
    expect(await editor.stopped()).toMatchObject({ reason: "step" });
    expect(editor.printed("stderr").match(/^rom-write at \S+/gm)).toEqual([
      "rom-write at $080D:",
      "rom-write at $0810:",
    ]);

    await editor.ask("setExceptionBreakpoints", { filters: ["checks"] });
    const allowing = { program, headless: true, stopOnEntry: true, allow: ["rom-write"] };
    await editor.move("restart", { arguments: allowing });
    await editor.type("frame 3");
    expect(await editor.stopped()).toMatchObject({ reason: "step" });
  });

  test("BASIC stops at the line with the error", async () => {
    const editor = await newEditor().open(listing("10 A=0\n20 PRINT 1/A\n"));
    await editor.ask("setExceptionBreakpoints", {
      filters: [],
      filterOptions: [{ filterId: "basic-error" }],
    });
    expect(await editor.start()).toMatchObject({
      reason: "exception",
      text: "?DIVISION BY ZERO ERROR",
      line: 2,
    });
  });

  test("BRK stops if it is chosen, and a stopped CPU always does", async () => {
    const editor = await newEditor().open(file("nop; brk"));
    await editor.ask("setExceptionBreakpoints", { filters: ["brk"] });
    expect(await editor.start()).toMatchObject({
      reason: "exception",
      instructionPointerReference: "0x080E",
    });
    await editor.move("restart", { arguments: { program: file("stp"), headless: true } });
    expect(await editor.ask("exceptionInfo")).toMatchObject({ exceptionId: "cpu-stopped" });
    await editor.ask("continue");
    expect(await editor.hear("exited")).toEqual({ exitCode: 1 });
  });
});
