import { expect, test } from "vitest";
import { Debugger, finish } from "../../../web/debugger/index.ts";
import { Timeline } from "../../../web/emulator/timeline/index.ts";
import { bootVcs } from "../../support/machines.ts";
import { debugVcs, debugX16, program, run, stateOf, where } from "./support.ts";

const [VSYNC, WSYNC, RSYNC, COLUBK] = ["$00", "$02", "$03", "$09"];

/** One frame after another, with `kernel` on each of 250 lines. */
const frames = (kernel: string) => `
  once:  ldx #0
  frame: lda #2 | sta ${VSYNC} | sta ${WSYNC} | sta ${WSYNC} | lda #0 | sta ${VSYNC} | ldy #250
  line:  sta ${WSYNC}
  first: ${kernel}
         dey | bne line
  last:  jmp frame`;

function spans(debug, from: string, count: number) {
  const lines = debug.inspect.timedDisassembly(debug.names.codeAddress(from), count);
  return lines.map(({ lastRun }) => lastRun && `${lastRun.from}-${lastRun.to}`);
}

test("the count starts again after WSYNC, and the wait belongs to no instruction", async () => {
  const debug = await debugVcs(frames(`lda #1 | sta ${COLUBK} | lda $f0ff,y`));
  run(debug, "frame 3");
  run(debug, "scanline 10");
  run(debug, "until line");
  run(debug, "step");
  expect(spans(debug, "line", 6)).toEqual(["15-18", "0-2", "2-5", "5-10", "10-12", "12-15"]);
});

test("an instruction may end with the line, or run into the next", async () => {
  const debug = await debugVcs(`sta ${WSYNC} | ${"nop | ".repeat(37)} a: nop | sta ${WSYNC}
    ${"nop | ".repeat(37)} b: inc $80 | end: jmp end`);
  run(debug, "until end");
  expect([...spans(debug, "::a", 2), ...spans(debug, "b", 2)]).toEqual([
    ...["74-76", "0-3"],
    ...["74-3", undefined],
  ]);
});

test("RSYNC moves the count for what follows it, and not for what went before", async () => {
  const debug = await debugVcs(`sta ${WSYNC} | go: nop | sta ${RSYNC} | nop | nop | end: jmp end`);
  run(debug, "until end");
  expect(spans(debug, "go", 4)).toEqual(["0-2", "2-5", "5-1", "1-3"]);
  expect(debug.inspect.evaluate("linecycle")).toBe(3);
});

test.each([0, 1, 20, 33, 34, 35])(
  "events keep their places across an RSYNC after %i NOPs",
  async (nops) => {
    const writes = `sta ${COLUBK} | ${"nop | ".repeat(nops)} sta ${RSYNC} | sta ${COLUBK}`;
    const debug = await debugVcs(`sta ${WSYNC} | go: ${writes} | sta ${WSYNC} | ${writes}
    sta ${WSYNC} | sta ${COLUBK} | end: jmp end`);
    run(debug, "until go");
    const asTheyCame = [];
    while (where(debug) !== "end") {
      const [{ text }] = debug.inspect.disassemble(debug.names.here, 1);
      run(debug, "step");
      if (text.includes("COLUBK")) asTheyCame.push(debug.inspect.events(1)[0].beam);
    }
    const colours = debug.inspect.events().filter(({ name }) => name === "COLUBK");
    expect(colours.map(({ beam }) => beam)).toEqual(asTheyCame);
    const [first, afterRsync] = asTheyCame;
    expect([asTheyCame.length, first.cycle - afterRsync.cycle]).toEqual([5, 1]);
  },
);

test("it tells this frame from the last, and says nothing of older ones", async () => {
  const debug = await debugVcs(frames("nop"));
  const ago = (label) =>
    debug.inspect.timedDisassembly(debug.names.codeAddress(label), 1)[0].lastRun?.framesAgo;
  run(debug, "until first");
  expect([ago("once") !== undefined, ago("first")]).toEqual([true, undefined]);
  run(debug, "frame 3");
  run(debug, "scanline 5");
  expect([ago("once"), ago("first"), ago("last")]).toEqual([undefined, 0, 1]);
});

test("an instant gives the same answer backwards as forwards, and is left as it was", async () => {
  const debug = await debugVcs(frames("tya | and #3 | tax | wait: dex | bpl wait"));
  run(debug, "frame 4");
  const answer = () => debug.inspect.timedDisassembly(debug.names.codeAddress("once"), 17);
  const forwards = Array.from({ length: 40 }, () => {
    const state = stateOf(debug.machine);
    const lines = answer();
    expect(stateOf(debug.machine)).toEqual(state);
    finish(debug.step());
    return lines;
  });
  expect(new Set(forwards.map((lines) => JSON.stringify(lines))).size).toBeGreaterThan(10);
  for (const lines of forwards.reverse()) {
    run(debug, "back");
    expect(answer()).toEqual(lines);
  }
});

test("an instruction that was assembled over another does not take its figures", async () => {
  const debug = await debugVcs(frames("lda #1"));
  run(debug, "frame 3");
  expect(spans(debug, "first", 1)).toEqual(["0-2"]);
  run(debug, "asm first lda $80");
  expect(spans(debug, "first", 1)).toEqual([undefined]);
});

const lineAt = (file, line, address, size, more = {}) => ({
  ...{ file, line, address, size, kind: "assembly" },
  ...more,
});

test("a macro's use spans its instructions, and its body shows the latest use", async () => {
  const debug = await debugVcs(`sta ${WSYNC} | nop | inc $80 | nop | inc $80 | end: jmp end`);
  const uses = [0xf002, 0xf005].flatMap((address, i) => [
    lineAt("main.asm", 10 + i, address, 3),
    lineAt("macro.h", 1, address, 1, { kind: "macro" }),
    lineAt("macro.h", 2, address + 1, 2, { kind: "macro" }),
  ]);
  debug.symbols.add({ path: "lines", symbols: [], routines: [], lines: uses, sources: {} });
  run(debug, "until end");
  expect(debug.inspect.lastRuns("main.asm")).toMatchObject({
    10: { from: 0, to: 7 },
    11: { from: 7, to: 14 },
  });
  expect(debug.inspect.lastRuns("macro.h")).toMatchObject({
    1: { from: 7, to: 9 },
    2: { from: 9, to: 14 },
  });
});

test("banks keep their own figures, through whichever mirror they ran", async () => {
  const image = new Uint8Array(0x2000);
  const banks = [
    `bit $1ff8 | sta ${WSYNC} | lda $80 | bit $1ff9 | jmp $1000`,
    `bit $1ff8 | sta ${WSYNC} | lda $81 | nop | nop | nop | jmp $1000`,
  ];
  banks.forEach((source, bank) => {
    image.set(program("6502", 0xf000, source).bytes, bank * 0x1000);
    image.set([0x00, 0xf0], bank * 0x1000 + 0xffc);
  });
  const lines = [0, 1].flatMap((bank) =>
    [5, 10].map((at) =>
      lineAt("a.asm", bank * 100 + at, 0xf000 + at, 2, { offset: bank * 0x1000 + at }),
    ),
  );
  const debug = new Debugger(new Timeline(await bootVcs(image, { scheme: "F8" })));
  debug.symbols.add({ path: "lines", symbols: [], routines: [], lines, sources: {} });
  run(debug, "frame 3");
  run(debug, "scanline 2");
  expect(debug.inspect.lastRuns("a.asm")).toEqual({
    5: { from: 0, to: 3, framesAgo: 0 },
    110: { from: 7, to: 10, framesAgo: 0 },
  });
  expect([spans(debug, "0:$f005", 1), spans(debug, "1:$f005", 1)]).toEqual([["0-3"], [undefined]]);
});

test("there are none where programs do not race the beam", async () => {
  const debug = await debugX16("start: nop | bra start");
  run(debug, "frame 2");
  expect(spans(debug, "start", 2)).toEqual([undefined, undefined]);
});
