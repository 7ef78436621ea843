import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { evaluate } from "../../../../web/debugger/symbols/formats/acme/expression.ts";
import { lacks } from "../../../support/toolchains.ts";
import { built, symbolsBeside } from "./support.ts";

const acme = (source: string, { flags = "-r game.rep", ...others } = {}) =>
  built({ "game.a": source, ...others }, `acme -f plain -o game.bin ${flags} game.a`);

const ZONES = `* = $1000
CHROUT = $ffd2
SPEED = 2
FALL = -52
ptr = $22
start   ldx #SPEED
.loop   lda text,x
        jsr CHROUT
-       dex
        bne -
        sta ptr + 1
!zone second
sub     ldy #3
.loop   dey
        bne .loop
@done   rts
text    !text "HELLO, WORLD", 13
        !byte 0
count   !word 0
buffer
        !fill 20
speeds  !word 1, 2
        !word -3
`;

describe.skipIf(lacks("acme"))("ACME's report", () => {
  it("gives lines, routines, and the locals of each zone", async () => {
    const { textAt, startsOf, valueOf, routineAt, symbols, problems } = await acme(ZONES);
    expect(problems).toEqual([]);
    expect(textAt(0x1005)).toBe("jsr CHROUT");
    expect(startsOf("game.a", 14)).toEqual([0x100f]);
    expect(routineAt(0x1010)).toBe("sub+3");
    const names = ["start.loop", "sub.loop", "second.loop", "sub@done", "@done"];
    expect(names.map(valueOf)).toEqual([0x1002, 0x100f, 0x100f, 0x1012, 0x1012]);
    expect(symbols.find(".loop", { address: 0x1005, bank: -1 }).address).toBe(0x1002);
  });

  it("tells numbers from addresses, and measures data", async () => {
    const { symbols } = await acme(ZONES);
    expect(symbols.find("SPEED")).toMatchObject({ kind: "constant", usedAsAddress: false });
    expect(symbols.find("FALL").address).toBe(-52);
    expect(symbols.find("ptr").usedAsAddress).toBe(true);
    expect(["text", "count", "buffer"].map((name) => symbols.find(name).size)).toEqual([14, 2, 20]);
    expect(symbols.find("count").type).toMatchObject({ size: 2, signed: false });
    expect(symbols.find("speeds").type).toMatchObject({ length: 3, element: { signed: true } });
  });

  it("gives a macro or a loop the line that starts it, and lines inside as far as it can", async () => {
    const { textAt, startsOf } = await acme(`* = $1000
      !macro add .n {
        clc
        adc #.n
      }
      +add 1 : +add 2
      !for i, 1, 3 {
        lda #i
        sta $0400 + i
      }
      rts
`);
    expect(textAt(0x1001)).toBe("+add 1 : +add 2");
    expect(textAt(0x1014)).toBe("!for i, 1, 3 {");
    expect(startsOf("game.a", 4)).toEqual([0x1001, 0x1004]);
    expect(startsOf("game.a", 9)).toEqual([0x1008, 0x100d, 0x1012]);
    expect(textAt(0x1015)).toBe("rts");
  });

  it("covers a line with more statements than the report shows bytes for", async () => {
    const line = "lda $1234 : sta $1235 : lda $1236 : sta $1237 : inx";
    const { textAt, startsOf, routineAt } = await acme(`* = $1000\nmain\n ${line}\n rts\n`);
    expect(startsOf("game.a", 3)).toEqual([0x1000]);
    expect([textAt(0x100c), textAt(0x100d), routineAt(0x100d)]).toEqual([line, "rts", "main+13"]);
  });

  it("defines nothing from a branch that was not assembled, or may not have been", async () => {
    const source = `* = $1000
      !ifndef LEVEL { LEVEL = 1 }
      !ifdef FAST {
here    inx
        STEP = 2
      } else {
        nop
here    iny
        STEP = 1
      }
      !if STEP = 1 { SIZE = 10 } else if STEP = 2 { SIZE = 20 } else { SIZE = 30 }
      !if STEP = 1 { dex } else { dey }
      !set total = 1
      !for i, 1, 3 { !set total = total * 2 }
      TOTAL = total
`;
    const { valueOf, image, textAt } = await acme(source, {
      flags: "-r game.rep -DFAST=1 -DLEVEL=7",
    });
    const names = ["here", "STEP", "SIZE", "LEVEL", "TOTAL"];
    expect(names.map(valueOf)).toEqual([0x1000, 2, 20, undefined, undefined]);
    expect(image[1]).toBe(0x88);
    expect(textAt(0x1001)).toContain("dey");
    const both = await acme(source, { flags: "-r game.rep -l game.sym -DLEVEL=7" });
    expect(names.map(both.valueOf)).toEqual([0x1001, 1, 10, 7, 8]);
  });

  it("puts back the lines that ACME drops at an include and at the end of a file", async () => {
    const { textAt, valueOf, symbols } = await acme(
      `* = $1000\nfirst !source "lib/a.a"\n  lda #1\n!if 1 { !source "b.a" }\nlast rts`,
      { "lib/a.a": " nop\n inx", "lib/b.a": "table !word 1, 2", flags: "-I lib -r game.rep" },
    );
    const texts = [0x1001, 0x1002, 0x1004, 0x1008].map((address) => textAt(address));
    expect(texts).toEqual(["inx", "lda #1", "table !word 1, 2", "last rts"]);
    expect(["first", "last"].map(valueOf)).toEqual([0x1000, 0x1008]);
    expect(symbols.find("table").size).toBe(4);
  });

  it("places variables that take no room in the image", async () => {
    const { symbols } = await acme(`* = $80
lives !skip 1
score !skip 3
      * = $f000
      lda score
`);
    expect(symbols.find("score")).toMatchObject({ address: 0x81, size: 3, kind: "label" });
  });

  it("does not guess how much room a macro takes that the report leaves out", async () => {
    const library = "!ifdef LIBRARY !eof\nLIBRARY = 1\n!macro room .n { !skip .n }\n";
    const source =
      '!source "lib.a"\n* = $80\nlives +room 1\nscore +room 2\n* = $f000\n jmp end\nend rts\n';
    const { valueOf } = await acme(source, { "lib.a": library });
    expect(["lives", "score", "end"].map(valueOf)).toEqual([0x80, undefined, 0xf003]);
  });

  it("follows !pseudopc, so that a cartridge's banks keep their own lines", async () => {
    const { textAt, symbols, image } = await acme(`ROM = $f000
GAP = reset - one
      * = $1000
      !pseudopc ROM {
one     inx
        * = $fffc
reset   !word one, one
      }
      !pseudopc ROM {
two     iny
      }
`);
    expect(image[0x1000]).toBe(0xc8);
    expect(symbols.find("GAP").address).toBe(0xffc);
    expect([textAt(0xf000, 0), textAt(0xf000, 1)]).toEqual(["one inx", "two iny"]);
    expect(symbols.find("reset")).toMatchObject({ address: 0xfffc, bank: 0 });
    expect(symbols.find("two")).toMatchObject({ address: 0xf000, bank: 1 });
  });

  it("gives no address to code whose !pseudopc it cannot work out", async () => {
    const { problems, valueOf, textAt } = await acme(
      "* = $1000\n!pseudopc AT {\nmoved inx\n}\nafter rts\n",
      { flags: "-r game.rep -DAT=1024" },
    );
    expect(problems).toEqual([expect.stringContaining('game.a:2: the address of "!pseudopc AT"')]);
    expect([valueOf("moved"), textAt(0x1000), valueOf("after")]).toEqual([
      undefined,
      undefined,
      0x1001,
    ]);
  });

  it("loses only a row that it cannot read, and needs no source for its symbols", async () => {
    const { path } = await acme(ZONES, { flags: "-r game.txt" });
    const report = readFileSync(path("game.txt"), "utf8");
    writeFileSync(
      path("game.txt"),
      report.replace(/.*SPEED = 2/, "what?").replaceAll("\n", "\r\n"),
    );
    rmSync(path("game.a"));
    const { problems, valueOf } = await symbolsBeside(path("game.bin"));
    expect(problems).toEqual([expect.stringContaining("line 5: expected a row of an ACME report")]);
    expect(valueOf("sub.loop")).toBe(0x100f);
  });

  it("works out expressions as ACME does", async () => {
    const texts = ["<$1234 + 1", ">$12ff + 1", "1 + 2 * 3 << 1", "6 & 3 = 3", "-7 / 2", "%#..# | 2", "!0 & 7 XOR 1", "17 % 5 - 1", "2 < 3"]; // prettier-ignore
    const { image } = await acme(`* = 0\n${texts.map((text) => `!32 ${text}\n`).join("")}`);
    const values = texts.map((text) => evaluate(text, () => undefined));
    expect(values).toEqual(texts.map((_, i) => image.readInt32LE(i * 4)));
    for (const text of ["1.5 * 2", "2 ^ 3", "'a'", "1 / 0", "(1", "sin(0)", ""]) {
      expect(evaluate(text, () => undefined)).toBeUndefined();
    }
  });
});

describe.skipIf(lacks("acme"))("ACME's lists of symbols", () => {
  it.each(["--symbollist game.sym", "-Wtype-mismatch -l game.lbl", "--vicelabels game.vs"])(
    "%s does not take a small number for a label",
    async (flags) => {
      const { symbols, valueOf, problems } = await acme(`PI = 3.14\n${ZONES}`, { flags });
      expect(problems).toEqual([]);
      expect(["sub", "SPEED", "FALL"].map(valueOf)).toEqual([0x100d, 2, -52]);
      expect(symbols.nameAt({ address: 2, bank: -1 })).toBeUndefined();
      expect(symbols.labelAt({ address: 0x100d, bank: -1 })).toBe("sub");
    },
  );

  it("names data by its own label, and knows an address that is made from another", async () => {
    const source = `ptr = $22\nhigh = ptr + 1\nCOUNT = 3\n* = $1000
 lda (ptr),y\n sta $80 + COUNT\ncode_end\nlives !byte 0\n`;
    const { symbols, valueOf } = await built(
      { "game.asm": source },
      "acme -f plain -o game.bin -r game.rep game.asm",
    );
    expect(symbols.nameAt({ address: valueOf("code_end"), bank: -1 })).toBe("lives");
    expect(["high", "COUNT"].map((name) => symbols.find(name).usedAsAddress)).toEqual([
      true,
      false,
    ]);
  });
});
