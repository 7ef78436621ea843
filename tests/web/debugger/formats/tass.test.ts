import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../../support/scratch.ts";
import { lacks } from "../../../support/toolchains.ts";
import { built, symbolsBeside } from "./support.ts";

const tass = (source: string, { flags = "--list game.lst", ...others } = {}) =>
  built({ "game.s": source, ...others }, `64tass -q -b -o game.bin ${flags} game.s`);

const MACROS = `inc16   .macro word
        inc \\word
        bne _done
        inc \\word+1
_done
        .endm
`;

const SCOPES = `SPEED = 2
FALL = -52
ptr = $22
        .include "lib/macros.s"
* = $80
lives   .byte ?
score   .word ?
trail   .fill SPEED * 4
last    .char ?
* = $1000
start   jsr game.move
        rts
game    .block
unused  .proc
        ldx #SPEED
        rts
        .pend
move    .proc
        ldx #SPEED
_loop   #inc16 count
        .section data
count   .word 0
        .send
        .if SPEED > 5
        dex
        .endif
        sta ptr+1
        .rept 2
        dex
        .next
        rts
        .pend
        .bend
speeds  .sint 1, 2
        .sint -3
zeros   .fill 200, 0
        .dsection data
`;
const withMacros = (flags: string) => tass(SCOPES, { flags, "lib/macros.s": MACROS });

describe.skipIf(lacks("64tass"))("64tass's listing", () => {
  it.each([
    "",
    "--line-numbers",
    "--verbose-list",
    "--no-monitor",
    "--tab-size=4",
    "--tab-size=1 --line-numbers --verbose-list --no-monitor",
  ])("gives lines, scopes and sizes with the flags '%s'", async (flags) => {
    const { textAt, startsOf, valueOf, routineAt, symbols, problems } = await withMacros(
      `--list game.lst ${flags}`,
    );
    expect(problems).toEqual([]);
    expect(startsOf("game.s", 19)).toEqual([0x1004]);
    expect(startsOf("game.s", 15)).toEqual([]);
    expect(startsOf("game.s", 29)).toEqual([0x1010, 0x1011]);
    expect(startsOf("game.s", 20)).toEqual([0x1006]);
    expect(startsOf("macros.s", 4)).toEqual([0x100b]);
    expect(textAt(0x100b)).toBe("_loop #inc16 count");
    expect([0x1003, 0x1012].map(routineAt)).toEqual(["start+3", "game.move+14"]);
    expect(["game.move._loop", "game:move:count", "FALL"].map(valueOf)).toEqual([
      0x1006, 0x10e1, -52,
    ]);
    const sizes = ["lives", "score", "trail", "count", "speeds", "zeros"];
    expect(sizes.map((name) => symbols.find(name).size)).toEqual([1, 2, 8, 2, 6, 200]);
    expect(symbols.find("last").type).toMatchObject({ size: 1, signed: true });
    expect(symbols.find("speeds").type).toMatchObject({ length: 3, element: { signed: true } });
    expect(["SPEED", "ptr"].map((name) => symbols.find(name).usedAsAddress)).toEqual([false, true]);
  });

  it("gives no line to an instruction that either of two branches could have made", async () => {
    const source = "* = $1000\n inx\n .if A1\n nop\n .else\n nop\n .endif\n rts\n";
    const { textAt, problems } = await tass(source, { flags: "-D A1=0 -L game.lst" });
    expect([0x1000, 0x1001, 0x1002].map((at) => textAt(at))).toEqual(["inx", undefined, "rts"]);
    expect(problems).toEqual([]);
  });

  it("follows .logical, so that a cartridge's banks keep their own lines", async () => {
    const { textAt, symbols } = await tass(`point .struct
x       .byte 0
y       .word 0
        .ends
        * = $1000
        .logical $f000
one     inx
home    .dstruct point
        .here
        * = $2000
        .logical $f000
two     iny
        .here
`);
    expect([textAt(0xf000, 0), textAt(0xf000, 1)]).toEqual(["one inx", "two iny"]);
    expect(symbols.find("two")).toMatchObject({ address: 0xf000, bank: 1 });
    expect(symbols.find("point.y")).toMatchObject({ address: 1, kind: "constant" });
    expect(symbols.find("home")).toMatchObject({ address: 0xf001, size: 3 });
    expect(symbols.find("home.y")).toMatchObject({ address: 0xf002, size: 2 });
  });

  it("does not believe the listed value of a weak symbol", async () => {
    const source = "* = $1000\n .weak\nLEVEL = 1\n .endweak\n lda #LEVEL\n";
    const { valueOf } = await tass(source, { flags: "-D LEVEL=7 -L game.lst" });
    expect([undefined, 7]).toContain(valueOf("LEVEL"));
  });

  it("finds its way again after lines that were edited since the build", async () => {
    const source = "* = $1000\n lda #1\n lda #2\n lda #3\n lda #4\n lda #5\n rts\n";
    const { path } = await tass(source);
    writeFileSync(path("game.s"), source.replace(" lda #2\n", " clc\n sec\n"));
    const { textAt, problems } = await symbolsBeside(path("game.bin"));
    const texts = [0x1000, 0x1002, 0x1004, 0x100a].map((at) => textAt(at));
    expect(texts).toEqual(["lda #1", undefined, "lda #3", "rts"]);
    expect(problems).toEqual([expect.stringContaining('no line of game.s was found for "lda #2"')]);
  });

  it("keeps its symbols without the source, and past a row that it cannot read", async () => {
    const { path } = await withMacros("-L game.list");
    const listing = readFileSync(path("game.list"), "utf8");
    writeFileSync(path("game.list"), listing.replace("=2\t", "what?\t"));
    rmSync(path("game.s"));
    const { valueOf, files } = await symbolsBeside(path("game.bin"));
    expect(valueOf("move")).toBe(0x1004);
    expect(files[0].warnings).toEqual([
      expect.stringContaining("expected a row of a 64tass listing"),
      expect.stringContaining("game.s was not found"),
    ]);
  });

  it("names the flag that left it without source", async () => {
    const { problems } = await withMacros("-L game.lst --no-source");
    expect(problems).toEqual([expect.stringContaining("build without --no-source")]);
  });
});

describe.skipIf(lacks("64tass"))("64tass's labels", () => {
  it.each([
    ["--labels game.lbl", "game", "SPEED"],
    ["--dump-labels --labels game.sym", "game.move", "SPEED"],
    ["--vice-labels --labels game.vs", "game.move", undefined],
  ])("%s", async (flags, scope, constant) => {
    const { valueOf, symbols, problems } = await withMacros(flags);
    expect(problems).toEqual([]);
    expect([valueOf(scope), valueOf("score")]).toEqual([0x1004, 0x81]);
    expect(symbols.find("SPEED")?.name).toBe(constant);
    expect(symbols.nameAt({ address: 2, bank: -1 })).toBeUndefined();
  });

  it("agree with the listing, so that each name has one meaning", async () => {
    const { symbols, problems } = await withMacros("-L game.lst --vice-labels -l game.vs");
    expect(problems).toEqual([]);
    expect(symbols.all.filter(({ name }) => /count$/.test(name))).toMatchObject([{ size: 2 }]);
  });

  it("names a routine before the .binclude that holds nothing else", async () => {
    const sources = {
      "game.asm": '* = $1000\n jmp util.clear\nutil .binclude "util.asm"\n',
      "util.asm": "clear .proc\n nop\n rts\n .pend\n",
    };
    const { routineAt } = await built(sources, "64tass -q -b -o game.bin -L game.lst game.asm");
    expect(routineAt(0x1004)).toBe("util.clear+1");
  });
});

it("takes no list of settings beside a program for its labels", async () => {
  const path = scratchFolder({ "game.txt": "speed = 3\nlives = 5\n" });
  expect(await symbolsBeside(path("game.bin"))).toMatchObject({ files: [], problems: [] });
});
