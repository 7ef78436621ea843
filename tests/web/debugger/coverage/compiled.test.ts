import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { load } from "../../../../node/api/index.ts";
import { lacks } from "../../../support/toolchains.ts";
import { PROG8 } from "../formats/programs.ts";
import { build, covers, expectMarks } from "./support.ts";

/** Which way is the taken one is up to the compiler. */
function withWaysSorted(report) {
  for (const branch of report.files.flatMap(({ branches }) => branches))
    [branch.notTaken, branch.taken] = [branch.taken, branch.notTaken].sort((a, b) => a - b);
  return report;
}

const C = `
#include <string.h>
#define LEAST(a, b) ((a) < (b) ? (a) : (b))
int total; unsigned char small, next; signed char offset = -2; long wide;
void never(void)
{
    if (total) total = 1;               => 0 0/0
}                                       => 0
void sort(int x, int y)
{                                       => 10
    static long calls = 5;
    char name[6] = "hello";             => 10
    if (x < y)                          => 10 7/3
        small = 1;                      => 3
    else
        small = 2;                      => 7
    if (x > 5 && x != 8)                => 10 6/4 3/1
        total += 3;                     => 3
    if (small) ++next;                  => 10 10/0
    total += offset;                    => 10
    wide += calls + strlen(name);       => 10
    next = x == y + 9;                   => 10
    total = LEAST(x, 4);                => 10 6/4
    if (x == 2) {                       => 10 9/1
        small = 3;                      => 1
    } else if (small > next) {          => 9 9/0
        wide = 0;                       => 9
    } else offset = 5;                  => 0
}                                       => 10
void early(unsigned char go)
{                                       => 1
    if (!go)                            => 1 1/0
        return;                         => 0
    total = 7;                          => 1
}                                       => 1
void main(void)
{
    int i;
    for (i = 0; i < 10; i++)            => 11 10/1
        sort(i, 3);                     => 10
    while (i != 300)                    => 291 290/1
        i++;                            => 290
    if (i == 1 || i == 300)             => 1 1/0 1/0
        early(1);                       => 1
}                                       => 1`;

describe.skipIf(lacks("cl65"))("coverage of C", () => {
  it.each(["", "-O", "-Oirs"])(
    "counts statements and the source's own decisions, with %j",
    async (flags) => {
      const commands = `cc65 -t cx16 -g ${flags} game.c && cl65 -t cx16 -g -Wl --dbgfile,game.dbg -o game.prg game.s`;
      const program = await load(build({ "game.c": C }, commands)("game.prg"), { coverage: true });
      program.runFrames(3);
      const report = withWaysSorted(program.coverage.report());
      expectMarks(report, { "game.c": C });
      const calls = report.files[0].functions.map(({ name, count }) => `${name} ${count}`);
      expect(calls).toEqual(["never 0", "sort 10", "early 1", "main 1"]);
    },
  );
});

it.skipIf(lacks("64tass"))(
  "covers Prog8's lines, and not its assembly or its carries",
  async () => {
    const program = await load(build(PROG8.sources, PROG8.command)("game.prg"), { coverage: true });
    for (let i = 0; i < 3; i++) program.runTo("move");
    const [{ path, lines, branches, functions }, ...others] = program.coverage.report().files;
    expect(path).toMatch(/game\.p8$/);
    const counts = Object.fromEntries(lines.map(({ line, count }) => [line, count]));
    expect(counts).toEqual({ 8: 1, 10: 2, 11: 3, 12: 3, 16: 2, 18: 2 });
    expect([branches, others]).toEqual([[], []]);
    expect(functions.map(({ name, count }) => `${name} ${count}`)).toEqual([
      "main.start 1",
      "main.move 2",
    ]);
  },
);

it.skipIf(lacks("dasm"))(
  "covers batari Basic's lines in both banks, and not its kernel",
  async () => {
    const names = ["game.bas", "game.bas.asm"];
    const sources = names.map((name) => [
      name,
      readFileSync(new URL(`../fixtures/basic/${name}`, import.meta.url), "utf8"),
    ]);
    const path = build(
      Object.fromEntries(sources),
      "dasm game.bas.asm -f3 -ogame.bas.bin -lgame.bas.lst",
    );
    const program = await load(path("game.bas.bin"), { coverage: true });
    for (let i = 0; i < 3; i++) program.runTo("game.bas:25");
    const [{ lines, branches }, ...others] = program.coverage.report().files;
    const counts = Object.fromEntries(lines.map(({ line, count }) => [line, count]));
    expect(counts).toEqual({ 8: 1, 10: 3, 13: 3, 15: 3, 17: 3, 22: 3, 25: 2, 26: 2, 27: 2 });
    expect([branches, others]).toEqual([[{ line: 13, index: 0, taken: 3, notTaken: 0 }], []]);
  },
);

it("covers the lines of X16 BASIC, and not those of a program that it loads", async () => {
  const source = `
10 REM ONLY A REMARK
20 FOR I=1 TO 3         => 1
30 GOSUB 100:GOSUB 100  => 3
40 NEXT                 => 3
50 IF I=0 THEN 70       => 1
60 IF I THEN LOAD "NEXT.PRG" => 1
70 END                  => 0
80 DATA 1,2

100 A=A+1:RETURN        => 6`;
  // This is `70 :`.
  const next = "\x01\x08\x07\x08\x46\x00:\x00\x00\x00";
  await covers({ "game.bas": source, "NEXT.PRG": next }, undefined, "game.bas", 60);
});
