import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { load } from "../../../node/api/index.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { buildIn, lacks } from "../../support/toolchains.ts";

const BUILD = "cl65 -t cx16 -g -Wl --dbgfile,game.dbg -Ln game.lbl -o game.prg";
const ASSEMBLE = `${BUILD} -C cx16-asm.cfg -u __EXEHDR__ game.s`;

const GAME = `
ptr = $22
high = ptr + 1
SCREEN = $0400
ROW = 40
TO_FOUNDATION = 3
PRIZE = $C123
PORT = $9F23
STAKE = -52
MASK = $FFFFFFFF
.export STAKE
.enum Suit
        clubs
        hearts = -5
.endenum
.struct Ball
        place .word
        trail .byte 2
.endstruct
.macro put
        sta PORT
.endmacro
.bss
ball:   .tag Ball
marker:
buffer: .res 4
alone:
        .res 3
.data
scores: .word 1, 2
        .word 3
big:    .dword 5
.code
start:  lda #TO_FOUNDATION
        lda (ptr),y
        sta SCREEN+ROW
        lda Ball::trail,x
        ldx #PRIZE / 256
        put
@loop:  bne @loop
.scope
inner:  nop
.endscope
@later: nop
.proc deal
@loop:  bne @loop
inner:  jmp start
.endproc
`;

/** Opens a program as the API does, and gives what it complained of too. */
async function open(at, options = {}) {
  const errors = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => errors.mockRestore());
  errors.mockClear();
  const { symbols } = (await load(at("game.prg"), options)).debug;
  return {
    symbols,
    complaints: errors.mock.calls.map(([text]) => text.replaceAll(at() + "/", "")),
  };
}

function built(source = GAME) {
  const at = scratchFolder({ "game.s": source });
  buildIn(at(), ASSEMBLE);
  return at;
}

describe.skipIf(lacks("cl65"))("a program built with cc65", () => {
  test("has its constants, types and locals as the source has them", async () => {
    const { symbols, complaints } = await open(built());
    expect(complaints).toEqual([]);
    const each = (names, fact) => names.split(" ").map((name) => fact(symbols.find(name)));

    expect(each("STAKE MASK Suit.hearts", (s) => s.address)).toEqual([-52, 0xffffffff, -5]);
    expect(each("ptr high SCREEN PORT", (s) => s.usedAsAddress)).toEqual(Array(4).fill(true));
    expect(each("ROW TO_FOUNDATION PRIZE clubs Ball::trail", (s) => s.usedAsAddress)).toEqual(
      Array(5).fill(false),
    );
    expect(symbols.nameAt({ address: 0x23, bank: -1 })).toBe("high");
    expect(symbols.nameAt({ address: 0xc123, bank: 40 })).toBeUndefined();

    expect(each("scores big ball buffer alone marker", (s) => s.sized && s.size)).toEqual([
      6,
      4,
      4,
      4,
      3,
      false,
    ]);
    expect(each("scores big buffer", (s) => s.type?.name)).toEqual([
      ".word[3]",
      ".dword",
      undefined,
    ]);
    expect(symbols.find("ball").type.fields).toMatchObject([
      { name: "place", offset: 0, type: { name: ".word" } },
      { name: "trail", offset: 2, type: { name: ".byte[2]" } },
    ]);

    expect(symbols.find("@later").address).toBe(symbols.find("deal").address - 1);
    expect(symbols.find("@loop", symbols.find("start")).name).toBe("start@loop");
    expect(symbols.find("@loop", symbols.find("deal")).name).toBe("deal@loop");
    const names = symbols.all.filter(({ system }) => !system).map(({ name }) => name);
    expect(names.filter((name) => /loop|STAKE|start$/.test(name))).toHaveLength(4);
  });

  test("in C has the library's names from its label file, and no types from the assembly", async () => {
    const at = scratchFolder({
      "game.c": "#include <stdio.h>\nint pair[2] = {1, -5};\nint main(void) { return puts(0); }\n",
    });
    buildIn(at(), `${BUILD} game.c`);
    const { symbols, complaints } = await open(at);
    expect(complaints).toEqual([]);
    const puts = /^al (\w+) \._puts$/m.exec(readFileSync(at("game.lbl"), "utf8"))[1];
    expect(symbols.find("puts").address).toBe(parseInt(puts, 16));
    expect(symbols.all.filter(({ name }) => name === "_main")).toHaveLength(1);
    expect(symbols.find("pair")).toMatchObject({ size: 4, type: undefined });
  });

  test.each(["game.map", "game.txt"])("passes over its listing and its map, %s", async (map) => {
    const at = scratchFolder({ "game.s": GAME });
    buildIn(at(), ASSEMBLE.replace("-g", `-g -l game.lst -m ${map}`));
    const { symbols, complaints } = await open(at);
    const own = symbols.loaded.filter(({ system }) => !system).map(({ path }) => basename(path));
    expect([own, complaints]).toEqual([["game.dbg", "game.lbl"], []]);
  });

  test.each(["game.dbg", "game.lbl"])("leaves out a %s from an older build", async (stale) => {
    const at = built();
    const older = readFileSync(at(stale));
    writeFileSync(at("game.s"), GAME.replace("start: ", "start:  nop\n"));
    buildIn(at(), ASSEMBLE);
    const deal = (await open(at)).symbols.find("deal").address;
    writeFileSync(at(stale), older);
    const { symbols, complaints } = await open(at);
    expect(symbols.find("deal").address).toBe(deal);
    expect(complaints).toEqual([
      expect.stringMatching(`${stale} is left out, as it is from another build`),
    ]);
  });

  test("says when its only symbol file does not fit its bytes", async () => {
    const at = built();
    writeFileSync(at("next.s"), GAME.replace("start: ", "start:  nop\n"));
    buildIn(at(), "cl65 -t cx16 -C cx16-asm.cfg -u __EXEHDR__ -o game.prg next.s");
    expect((await open(at, { symbols: [at("game.dbg")] })).complaints).toEqual([
      expect.stringMatching(/game.dbg or its source is from another build.* game.s:34 /),
    ]);
  });

  test("does not take a short macro, whose source is missing, for another build's code", async () => {
    const at = scratchFolder({ "game.s": ".macpack generic\nstart: sub #2\n rts\n" });
    buildIn(at(), ASSEMBLE);
    rmSync(at("game.s"));
    expect((await open(at)).complaints).toEqual([]);
  });

  test("has no name for a macro's local label, which ca65 only numbers", async () => {
    const wait = ".macro wait\n.local again\nagain: dex\n bne again\n.endmacro\n";
    const at = scratchFolder({ "game.s": `${wait}start: nop\n wait\n rts\n` });
    buildIn(at(), ASSEMBLE);
    expect(readFileSync(at("game.dbg"), "utf8")).toContain('name="LOCAL-MACRO_SYMBOL-0000"');
    const { symbols } = await open(at);
    expect(symbols.find("start")).toBeDefined();
    expect(symbols.find("LOCAL-MACRO_SYMBOL-0000")).toBeUndefined();
  });

  test("does not take the padding of a C array for another build's code", async () => {
    const at = scratchFolder({
      "game.c": "char padding[3] = {0}; char lives = 3;\nint main(void) { return lives; }\n",
    });
    buildIn(at(), `${BUILD} game.c`);
    expect((await open(at)).complaints).toEqual([]);
  });

  test("reads the same when its source has since been given Windows line ends", async () => {
    const at = built();
    writeFileSync(at("game.s"), `\ufeff${GAME.replaceAll("\n", "\r\n")}`);
    const { symbols, complaints } = await open(at);
    expect([complaints, symbols.find("ptr").usedAsAddress]).toEqual([[], true]);
  });
});
