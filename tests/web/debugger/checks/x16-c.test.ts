import { rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { load } from "../../../../node/api/index.ts";
import { scratchFolder } from "../../../support/scratch.ts";
import { buildIn, lacks } from "../../../support/toolchains.ts";

async function built(source: string) {
  const path = scratchFolder({ "game.c": source });
  buildIn(path(""), "cl65 -t cx16 -O -g -Wl --dbgfile,game.dbg -o game.prg game.c");
  const program = await load(path("game.prg"), { check: true });
  program.runFrames(30);
  return program;
}

describe.skipIf(lacks("cl65"))("a C program for the X16", () => {
  test("is not blamed for what cc65's library does", async () => {
    const program = await built(`#include <cbm.h>
      #include <conio.h>
      #include <stdio.h>
      #include <stdlib.h>
      int main(void) {
        char *text = malloc(40);
        char number[40];
        sprintf(number, "%ld", 123456L * 7);
        cbm_save("note", 8, number, sizeof number);
        cbm_load("note", 8, text);
        clrscr(); textcolor(3); gotoxy(2, 3); cprintf("%s", text);
        printf("got %s\\n", text);
        free(text);
        return 0;
      }`);
    expect(program.printed()).toMatch(/got 864192/i);
    expect(program.checks()).toEqual([]);
  });

  test("has the line that called the library for each fault", async () => {
    const program = await built(`#include <string.h>
      #define AT(address) (*(volatile unsigned char *)(address))
      static const char sprite[8] = { 0, 0x80, 0, 0, 100, 0, 12, 0xf0 };
      static void deeper(void) { deeper(); AT(0x22) = 0; }
      int main(void) {
        unsigned char i;
        AT(0x9f29) |= 0x40; AT(0x9f20) = 0; AT(0x9f21) = 0xfc; AT(0x9f22) = 0x11;
        for (i = 0; i < 96; ++i) memcpy((char *)0x9f23, sprite + i % 8, 1);
        memset((char *)0xbff0, 1, 32);
        for (i = 0; i < 200; ++i) memset((char *)0x9000, 0, 256);
        deeper();
      }`);
    const lines = program.checks().map(({ kind, source }) => [kind, source?.line]);
    expect(lines.sort()).toEqual([
      ["rom-write", 9],
      ["sprite-overload", 8],
      ["stack-wrap", 4],
    ]);
  });

  test("is told which local may be unset, and is given no name of the firmware's", async () => {
    const program = await built(`static char seen;
      int main(void) {
        char lives, spare, level = 1;
        if (lives > level) seen = 1;
        if (*(char *)0x400) seen = 2;
        return 0;
      }`);
    expect(program.checks().map(({ message }) => message)).toEqual([
      expect.stringMatching(/switched on\. It may be the local variable lives\.$/),
      expect.stringMatching(/^This reads \$0400, .*switched on\.$/),
    ]);
  });

  test("is told what to use in place of cc65 2.19's kbhit", async () => {
    // The system's cc65 may be a later one, so this stands in for that library.
    const path = scratchFolder({
      "game.c": "char keys(void);\nint main(void) { while (keys() != 200); }",
      "keys.s": ".export _keys\n_keys: lda $a00a\nldx #0\nrts",
    });
    buildIn(
      path(""),
      "ca65 -t cx16 keys.s",
      "cl65 -t cx16 -g -Wl --dbgfile,game.dbg -o game.prg game.c keys.o",
    );
    rmSync(path("keys.s"));
    const program = await load(path("game.prg"), { check: true });
    program.runFrames(10);
    expect(program.checks()).toMatchObject([
      { source: { line: 2 }, message: expect.stringContaining("read keys with cbm_k_getin") },
    ]);
  });
});
