import { describe, expect, test } from "vitest";
import { load } from "../../../node/api/load.ts";
import { finish } from "../../../web/debugger/index.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { buildIn, lacks } from "../../support/toolchains.ts";
import { debugX16, fixture, run } from "./support.ts";

const lineOf = ({ location: { source } }) =>
  /^steps/.test(source?.file) ? source.line : source?.file;

/** Where each of a run of commands stops, and when. */
function walk(debug, command: string, count: number) {
  const stops = Array.from({ length: count }, () => run(debug, command).data);
  return { lines: stops.map(lineOf), cycles: stops.map(({ cycles }) => cycles) };
}

describe.skipIf(lacks("cl65")).each(["", "-O"])("C built with cl65 -g %s", (flags) => {
  async function atMain() {
    const path = scratchFolder({ "steps.c": fixture("steps.c") });
    buildIn(path(), `cl65 -t cx16 -g ${flags} -Wl --dbgfile,steps.dbg -o steps.prg steps.c`);
    const { debug } = await load(path("steps.prg"));
    finish(debug.runTo("main"));
    return debug;
  }
  const LOOPS = [21, 20, 21, 20, 23, 24, 23, 24, 23, 26, 27];

  test("stepline goes into the program's own functions and no others, and backline undoes it", async () => {
    const debug = await atMain();
    const expected = [...LOOPS, 9, 9, 9, 9, 9, 27, 28, 12, 13, 14, 29, 30, 31];
    const forwards = walk(debug, "stepline", expected.length);
    expect(forwards.lines).toEqual(expected);
    const backwards = walk(debug, "backline", expected.length - 1);
    expect(backwards.cycles.reverse()).toEqual(forwards.cycles.slice(0, -1));
  });

  test("nextline stays in the function, and out leaves one level of a recursion", async () => {
    const debug = await atMain();
    expect(walk(debug, "nextline", LOOPS.length + 4).lines).toEqual([...LOOPS, 28, 29, 30, 31]);
    debug.seek(1);
    finish(debug.runTo("steps.c:27"));
    walk(debug, "stepline", 3);
    expect(walk(debug, "out", 3).lines).toEqual([9, 9, 27]);
  });

  test("a breakpoint on a loop's line stops once for each test", async () => {
    const debug = await atMain();
    for (const line of [20, 21, 23, 24, 26]) run(debug, `break steps.c:${line}`);
    expect(walk(debug, "continue", 10).lines).toEqual(LOOPS.slice(0, -1));
    expect(walk(debug, "reverse", 10).lines.reverse()).toEqual([20, ...LOOPS.slice(0, -2)]);
  });
});

test("a compiled language's steps pass through its runtime, and over a call made by a jump", async () => {
  const debug = await debugX16(`l1: ldx #$ff | txs
    l2: jsr runtime | l3: lda #>(l4-1) | pha | lda #<(l4-1) | pha | jmp trampoline
    l4: nop | l5: bra l5 | l6: nop | l7: rts | runtime: rts | trampoline: jmp l6 | end:`);
  const at = (label) => debug.symbols.find(label).address;
  const labels = ["l1", "l2", "l3", "l4", "l5", "l6", "l7", "runtime", "end"];
  const lines = labels.slice(0, -1).map((label, i) => ({
    ...(label === "runtime"
      ? { file: "kernel.asm", kind: "assembly" }
      : { file: "steps.bas", kind: "compiled" }),
    ...{ line: i + 1, address: at(label), size: at(labels[i + 1]) - at(label) },
  }));
  const sources = { "steps.bas": "", "kernel.asm": "" };
  debug.symbols.add({ path: "steps.lst", symbols: [], routines: [], lines, sources });
  expect(walk(debug, "stepline", 5).lines).toEqual([2, 3, 6, 7, 4]);
  expect(walk(debug, "backline", 5).lines).toEqual([7, 6, 3, 2, 1]);
  expect(walk(debug, "nextline", 3).lines).toEqual([2, 3, 4]);
});
