import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { evaluate } from "../../../../web/debugger/symbols/formats/dasm/expression.ts";
import { buildIn, lacks } from "../../../support/toolchains.ts";
import { debugBanks } from "../support.ts";
import { assemble, BUILD, load, open, program, tableIn } from "./support.ts";

/** Each label that starts with `At` is on `lda #N`, where N counts them from 1. */
const LAYOUTS = {
  "RORG of the current address":
    " org $f000|At1 lda #1| rorg . - $2000|At2 lda #2| rend|At3 lda #3",
  "RORG of a later label": ` seg code| org $f000| rorg Ram|At1 lda #1| rend|At2 lda #2
 seg.u ram| org $80|Pad ds 3|Ram ds 4`,
  "RORG of a later label that is relocated too": ` org $f000| rorg Next+$100|At1 lda #1| rorg Last+$10
Next|At2 lda #2| rorg $d000| nop|Last|At3 lda #3`,
  "RORG in one segment of several": ` seg one| org $1000| rorg $d000|At1 lda #1| seg.u ram| org $80|Count ds 1
 seg one|At2 lda #2| seg two| org $2000|At3 lda #3`,
  "RORG in an uninitialised segment": ` seg.u ram| org 0| rorg $1080|Wide ds 9|After ds 1| seg.u loose| rorg $90
Loose ds 2|Next ds 1| seg code| org $f000|At1 lda #1`,
  "ORG under RORG": ` org $1000| rorg $d000| .byte 1, "a,b", 3, 4| org $1100|At1 lda #1| ds.w 300| org $1800|At2 lda #2
 hex 01 02 03 04 05 06| org $1900|At3 lda #3| .word 1, 2, 3| org $1a00|At4 lda #4`,
  "RORG that goes on after REND": " org $f000| rorg $80|At1 lda #1|Done rend| nop| rorg|At2 lda #2",
  "assignments to the current address":
    "* = $f000|At1 lda #1| rorg $d000| nop|. = $d100|At2 lda #2",
  "banks from a macro and a SET": `Base set 0| mac bank| seg {1}| org Base| rorg $1000+[Base/$1000]*$2000
Base set Base+$1000| endm| bank one|At1 lda #1| align 256|At2 lda #2| bank two|At3 lda #3`,
  "an ORG that makes no bytes": " org $80|Low| org $f000| org $f101| align 4|At1 lda #1",
  "a file of data": ' org $1000| rorg $f000|Text incbin "game.asm"|At1 lda #1',
  "bytes under LIST OFF": " org $f000| list off| ds 20| list on|At1 lda #1",
  "echo output of every kind": ` org $f000|At1 lda #1| echo "    ",[148]d,"bytes of ROM space left"| echo
 echo "     9  f000"| echo "     9  f000 ????"| echo "     9  f000 apples"| echo "------- FILE x"|At2 lda #2`,
};

describe.skipIf(lacks("dasm"))("DASM's addresses", () => {
  test.each(Object.entries(LAYOUTS))("with %s", async (_, statements) => {
    // The table has another name, so that the listing cannot lean on it.
    const path = assemble(program(statements), `${BUILD} -struth.sym`);
    const { file, warnings, textAt } = await load(path("game.lst"));
    const [table, image] = [tableIn(path("truth.sym")), readFileSync(path("game.bin"))];
    expect(warnings).toEqual([]);
    expect(Object.fromEntries(file.symbols.map((s) => [s.name, s.address]))).toEqual(table);
    const marks = file.symbols.filter(({ name }) => name.startsWith("At"));
    expect(marks).toHaveLength(statements.match(/At\d/g).length);
    for (const { name, address, offset } of marks) {
      expect([...image.subarray(offset, offset + 2)]).toEqual([0xa9, Number(name[2])]);
      expect(textAt(address, offset >> 12)).toBe(`${name} lda #${name[2]}`);
    }
  });

  test.each([
    ["a name from -D", " org $1000| rorg BASE| nop|Here nop| rend|Later nop"],
    [
      "a name under LIST OFF",
      " list off|Top = $d000| list on| org $1000| rorg Top| nop|Here nop| rend|Later nop",
    ],
  ])("RORG of %s needs the table, and without it costs only those lines", async (_, statements) => {
    const path = assemble(program(statements), `${BUILD} -DBASE=53248 -struth.sym`);
    const alone = await load(path("game.lst"));
    expect(alone.warnings).toEqual([expect.stringContaining("(-s)")]);
    expect(alone.file.symbols.map(({ name }) => name)).toEqual(["Later"]);
    expect(new Set(alone.file.lines.map(({ address }) => address))).toEqual(new Set([0x1002]));

    renameSync(path("truth.sym"), path("game.sym"));
    const { symbols, warnings, textAt } = await load(path("game.lst"));
    expect([warnings, symbols.find("Here").address, textAt(0xd000)]).toEqual([[], 0xd001, "nop"]);
  });

  test("the table shows a RORG that LIST OFF hid", async () => {
    const statements = " org $1000| list off| rorg $d000| list on| inx|Here iny";
    const path = assemble(program(statements), `${BUILD} -sgame.sym`);
    const { textAt } = await load(path("game.lst"));
    expect([textAt(0xd000), textAt(0xd001)]).toEqual(["inx", "Here iny"]);
  });

  test("a table from an earlier build moves nothing", async () => {
    const path = assemble(program(" org $f000|Here iny"), `${BUILD} -sgame.sym`);
    writeFileSync(path("game.asm"), program(" org $f000| inx|Here iny")["game.asm"]);
    buildIn(path(), BUILD);
    const { symbols, warnings } = await load(path("game.lst"));
    expect(symbols.find("Here").address).toBe(0xf001);
    expect(warnings).toEqual([expect.stringMatching(/^game.sym has another value for "Here"/)]);

    writeFileSync(path("game.asm"), program(" org $f100|Here iny")["game.asm"]);
    buildIn(path(), BUILD);
    expect((await load(path("game.lst"))).symbols.find("Here").address).toBe(0xf100);
  });

  test("expressions have the values that DASM gives them", () => {
    const expressions =
      `1+2*3 [1+2]*3 (7-2)%3 017 %101+$1f 'a+1 "b" 6&3==3 1|2^3&4 1<<2+1 -7/2 -8>>1 ~5 !0+!7
      <$1234+1 >$1234 3>2 2>=3 1<2 2<=2 4=4 4!=4 1&&0||5 3?9 0?9 $10000*$100 .+1 *-2 * Ten*Ten`.split(
        /\s+/,
      );
    const equates = expressions.map((text, i) => `E${i} = ${text}`).join("\n");
    const path = assemble(
      { "game.asm": ` processor 6502\n org 100\nTen = 10\n${equates}\n` },
      `${BUILD} -sgame.sym`,
    );
    const table = tableIn(path("game.sym"));
    const valueOf = (name) => ({ ".": 100, "*": 100, Ten: 10 })[name];
    expect(expressions.map((text) => [text, evaluate(text, valueOf)])).toEqual(
      expressions.map((text, i) => [text, table[`E${i}`]]),
    );
    for (const text of ["", "Other&1", "1/0", "(1", "1 2", "1+", '"ab"', "(".repeat(9999)]) {
      expect(evaluate(text, valueOf), text).toBeUndefined();
    }
  });

  test("a damaged row costs that row", async () => {
    const path = assemble(program(" org $f000| inx| iny| dex"));
    const listing = readFileSync(path("game.lst"), "latin1");
    writeFileSync(path("game.lst"), listing.replace("c8", "?!"));
    const { warnings, linesAt } = await load(path("game.lst"));
    expect(warnings).toEqual([expect.stringContaining("expected a line of a DASM listing")]);
    expect(linesAt([0xf000, 0xf001, 0xf002])).toEqual(["game.asm:3", undefined, "game.asm:5"]);
  });

  test("every byte of a long row is on its line", async () => {
    const { linesAt } = await open(" org $f000| .byte 1,2,3,4,5,6| ds 1025| .word 1,2,3");
    expect(linesAt([0xf005, 0xf006, 0xf406, 0xf40c, 0xf40d])).toEqual([
      ...[3, 4, 4, 5].map((line) => `game.asm:${line}`),
      undefined,
    ]);
  });
});

test("a listing agrees with its symbol table, and adds banks and lines", async () => {
  const [listing, table] = [await debugBanks(), await debugBanks("banks.sym")];
  const addresses = ({ symbols }) => symbols.all.map(({ address }) => address).sort();
  expect(addresses(listing)).toEqual(addresses(table));
  expect(["First", "Second"].map((name) => listing.symbols.find(name).bank)).toEqual([0, 1]);
  expect(listing.symbols.lineAt({ address: 0x1003, bank: 1 })).toEqual({
    file: "banks.asm",
    line: 42,
  });
  expect(table.symbols.labelAt({ address: 0xd003, bank: 0 })).toBe("First");
});
