import { describe, expect, test } from "vitest";
import { load } from "../../../node/api/load.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { buildIn, lacks } from "../../support/toolchains.ts";
import { debugX16, run, stateOf } from "./support.ts";

const SOURCE = `#include <string.h>
char name[4];
char direct;
int main(void) {
  direct = 1;
  memset(name, 7, sizeof name);
  direct = 2;
  for (;;);
}
`;

describe.skipIf(lacks("cl65"))("a write that C's library makes", () => {
  async function afterIt() {
    const path = scratchFolder({ "fill.c": SOURCE });
    buildIn(path(), "cl65 -t cx16 -g -Wl --dbgfile,fill.dbg -o fill.prg fill.c");
    const { debug } = await load(path("fill.prg"));
    run(debug, "until fill.c:8");
    run(debug, "frame 5");
    return debug;
  }

  test("is put down to the line that called it", async () => {
    const debug = await afterIt();
    const state = stateOf(debug.machine);
    const { text, data } = run(debug, "who name[1]");
    expect(text).toMatch(/, called from \$\w+ _main\+\d+ \(fill.c:6\)$/);
    expect(data.write.from.source).toEqual({ file: "fill.c", line: 6 });
    expect(stateOf(debug.machine)).toEqual(state);
    expect(run(debug, "who direct").data.write.from).toBeUndefined();
  });

  test.each([
    ["stepline", 7],
    ["nextline", 7],
    ["backline", 5],
  ])("stops on that line, from which %s goes to line %i", async (command, line) => {
    const debug = await afterIt();
    const { text, data } = run(debug, "why name[1]");
    expect([data.location.source, data.from.source.line]).toEqual([undefined, 6]);
    expect(text).toContain("    memset(name");
    expect(run(debug, command).data.location.source.line).toBe(line);
  });
});

test("assembly is named as a caller, but is stepped where it is, and calls no interrupt", async () => {
  const debug = await debugX16(`ldx #$ff | txs | call: jsr store | lda #1 | sta $9f26 | cli
    wait: bra wait | store: sta $40 | rts | irq: sta $41 | stuck: bra stuck`);
  const lines = ["call", "wait"].map((label, i) => {
    const { address } = debug.symbols.find(label);
    return { file: "own.s", kind: "assembly", line: i + 1, address, size: 2 };
  });
  debug.symbols.add({
    path: "own.lst",
    symbols: [],
    routines: [],
    lines,
    sources: { "own.s": "" },
  });
  run(debug, "until stuck");
  expect(run(debug, "who $41").text).toMatch(/by \$\w+ irq$/);
  const { data } = run(debug, "why $40");
  expect([data.write.from.label, data.from]).toEqual(["call", undefined]);
  expect(run(debug, "stepline").data.location.label).toBe("store+2");
});
