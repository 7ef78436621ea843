import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../support/toolchains.ts";
import { debugBanks } from "../support.ts";
import { assemble, BUILD, load, open, program, range } from "./support.ts";

const lines = (text: string) => `${text.replaceAll("|", "\n")}\n`;

const MACROS = lines(` MAC Inner|.x inx| ENDM
 mac outer| inner| repeat {1}| dey| repend| inner| endm
 mac early| clc| if {1}| mexit| endif| sec| endm`);

const PROJECT = {
  "game.asm": lines(` processor 6502| incdir "lib"| include "macros.h"| org $f000
Start outer 2| inner| include "part.asm"| repeat 2| nop| inner| repend
 if 0| brk| inner| else| early 1| endif| early 0| /* brk| brk */ jmp End|End rts`),
  "lib/macros.h": MACROS,
  "lib/part.asm": lines(' include "deep/leaf.asm"| tax'),
  "deep/leaf.asm": lines("; the deepest| tay"),
};

/** The line of each byte of the project. */
const EXPECTED = [
  ...[5, 5, 5, 5, 6].map((line) => `game.asm:${line}`),
  "deep/leaf.asm:2",
  "lib/part.asm:2",
  ...[9, 10, 9, 10, 16, 18, 18, 20, 20, 20, 21].map((line) => `game.asm:${line}`),
];
const ADDRESSES = range(0xf000, EXPECTED.length);

describe.skipIf(lacks("dasm"))("DASM's lines", () => {
  test.each(["-l", "-L"])("are in the sources and their includes, with %s", async (flag) => {
    const path = assemble(PROJECT, BUILD.replace("-l", flag));
    const { warnings, linesAt, starts } = await load(path("game.lst"));
    expect(warnings).toEqual([]);
    expect(linesAt(ADDRESSES)).toEqual(EXPECTED);
    expect(starts("game.asm", 5)).toEqual([0xf000]);
    expect(starts("game.asm", 9)).toEqual([0xf007, 0xf009]);
    expect(starts("game.asm", 13)).toEqual([0xf00b]);
    expect(starts("macros.h", 2)).toEqual([0xf000, 0xf003, 0xf004, 0xf008, 0xf00a]);
    expect(starts("macros.h", 7)).toEqual([0xf001, 0xf002]);
    expect(starts("macros.h", 9)).toEqual([0xf003]);
    expect(starts("macros.h", 16)).toEqual([0xf00d]);
  });

  test("are the same for sources from Windows, with accents in them", async () => {
    const saved = (text) => Buffer.from(text.replace(/ ?\n/g, " ; caf\xe9\r\n"), "latin1");
    const files = Object.entries(PROJECT).map(([name, text]) => [name, saved(text)]);
    const { warnings, linesAt } = await load(assemble(Object.fromEntries(files))("game.lst"));
    expect([warnings, linesAt(ADDRESSES)]).toEqual([[], EXPECTED]);
  });

  test("are found from a build folder, and in a usual folder that -I gave", async () => {
    const files = {
      "src/game.asm": lines(' processor 6502| org $f000| include "a.h"| include "b.h"| nop'),
      "src/a.h": " inx\n",
      "include/b.h": " iny\n",
      "build/.keep": "",
    };
    const path = assemble(
      files,
      "dasm src/game.asm -Isrc -Iinclude -f3 -obuild/game.bin -lbuild/game.lst",
    );
    const { linesAt } = await load(path("build/game.lst"));
    expect(linesAt(range(0xf000, 3))).toEqual(["src/a.h:1", "include/b.h:1", "src/game.asm:5"]);
  });

  const USES = " org $f000| outer 1| early 1| outer 2| nop";
  test.each([
    ["under LIST OFF", ' list off| include "macros.h"| list on'],
    ["behind a guard", ' ifnconst Seen| include "macros.h"| endif'],
  ])("follow macros that are defined %s", async (_, header) => {
    const statements = `${header}|${USES}|Seen| jmp Later|Later`;
    const path = assemble(
      program(statements, { "macros.h": ` ifnconst Once\nOnce = 1\n${MACROS} endif\n` }),
    );
    const expected = [6, 6, 6, 7, 8, 8, 8, 8, 9].map((line) => `game.asm:${line}`);
    const found = await load(path("game.lst"));
    expect([found.warnings, found.linesAt(range(0xf000, 9))]).toEqual([[], expected]);

    expect(found.starts("macros.h", 9)).toEqual([0xf001, 0xf005, 0xf006]);

    rmSync(path("macros.h"));
    const lost = await load(path("game.lst"));
    expect([lost.warnings, lost.linesAt(range(0xf000, 9))]).toEqual([[], expected]);
  });

  test.each([
    " list off| inx| inx| list on",
    " list localoff| inx| inx",
    " inx| list off| inx| list on",
  ])("keep a macro that hides its rows on the line that used it: %s", async (body) => {
    const files = { "m.h": lines(` mac quiet|${body}| endm`) };
    const { warnings, linesAt } = await open(' include "m.h"| org $f000| quiet| quiet| nop', files);
    expect(warnings).toEqual([]);
    expect(linesAt(range(0xf000, 5))).toEqual([4, 4, 5, 5, 6].map((line) => `game.asm:${line}`));
  });

  test("give no line to what LIST OFF hides, and go on rightly after it", async () => {
    const statements = ` mac loud| list on| iny| endm| org $f000| inx| list off| dex| include "a.h"| list on| loud
 list off| loud| nop`;
    const { warnings, linesAt } = await open(statements, { "a.h": " dey\n" });
    expect(warnings).toEqual([]);
    expect(linesAt(range(0xf000, 6))).toEqual([
      "game.asm:7",
      undefined,
      undefined,
      "game.asm:12",
      expect.stringMatching(/^game.lst:/),
      "game.asm:15",
    ]);
  });

  test("are the listing's where a source is missing", async () => {
    const path = assemble(PROJECT);
    rmSync(path("lib/part.asm"));
    const some = await load(path("game.lst"));
    expect(some.warnings).toEqual([]);
    expect(some.linesAt(ADDRESSES)).toEqual(EXPECTED.with(6, expect.stringMatching(/^game.lst:/)));
    expect(some.textAt(0xf006)).toBe("2 f006 aa tax");

    for (const name of Object.keys(PROJECT)) rmSync(path(name), { force: true });
    const none = await load(path("game.lst"));
    expect(none.symbols.files).toEqual(["game.lst"]);
    expect(none.textAt(0xf001)).toMatch(/f001 88 dey$/);
  });

  test("are the listing's where a source has changed, though not for a new comment", async () => {
    const path = assemble(PROJECT);
    const edit = (name, from, to) =>
      writeFileSync(path(name), readFileSync(path(name), "latin1").replace(from, to));
    edit("game.asm", "nop", "NOP ; waits");
    edit("deep/leaf.asm", "\n", "\n nop\n");
    const { warnings, linesAt } = await load(path("game.lst"));
    expect(warnings).toEqual([
      expect.stringMatching(/^deep\/leaf.asm:2 is not what was assembled/),
    ]);
    expect(linesAt(ADDRESSES)).toEqual(EXPECTED.with(5, expect.stringMatching(/^game.lst:/)));
  });
});

test("a row of the listing still takes a breakpoint", async () => {
  const { symbols } = await debugBanks();
  const line = symbols.source("banks.lst").findIndex((row) => /lda\s+count/.test(row)) + 1;
  expect(symbols.codeAt({ file: "banks.lst", line }).starts).toEqual([
    { address: 0xf003, bank: 1 },
  ]);
});
