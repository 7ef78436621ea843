import { describe, expect, test } from "vitest";
import { listProgram } from "../../../../../web/emulator/x16/basic/list.ts";
import { describeProblems, parseListing } from "../../../../../web/emulator/x16/basic/listing.ts";

const stored = (text) =>
  parseListing(text).lines.map(({ bytes }) => Buffer.from(bytes).toString("latin1"));
const problems = (text) => parseListing(text).problems;

test.each([
  ["small letters", '10 print "hi":a=-1\n20 end'],
  ["tabs, blank lines and indents", '\n\t10\tPRINT "HI":A=-1\t\n \n  20 END\n'],
  ["CR endings", '10 PRINT "HI":A=-1\r20 END\r'],
  ["a word processor's punctuation", "\ufeff10\u00a0PRINT “HI”:A=−1\n20 END"],
  ["lines that are repeated and out of order", '20 STOP\n10 PRINT "HI":A=-1\n20 END\n30 X\n30'],
  ["commands around it", 'NEW\n10 PRINT "HI":A=-1\n20 END\nSAVE "A"\nRUN\n20\n123456'],
])("a listing with %s is the same program", (_name, text) => {
  const { lines, problems } = parseListing(text);
  expect([listProgram(lines), problems]).toEqual([['10 PRINT "HI":A=-1', "20 END"], []]);
});

test("each line knows where it is in the file", () => {
  const { lines } = parseListing("NEW\n20 A\n\n10 B\n20 C");
  expect(lines.map(({ number, fileLine }) => [number, fileLine])).toEqual([
    [10, 4],
    [20, 5],
  ]);
});

test.each([
  ["Unicode", '1 ?"┌─┐♥←"π↑2', '\x99"\xb0\xc0\xae\xd3\x5f"\xff\xae2'],
  ["ISO's letters, as in x16emu", '1 ?"£€Õ"', '\x99"\xa3\xa4\xd5"'],
  ["names", '1 ?"{CLR}{Light Blue}{rvon}{$0d}{065}"', '\x99"\x93\x9a\x12\rA"'],
  ["repeats and keys", '1 ?"{2 down}{left*2}{CBM-A}{shift-*}"', '\x99"\x11\x11\x9d\x9d\xb0\xc0"'],
  ["petcat's letters", '1 print"{swlc}Hi"', '\x99"\x0e\xc8I"'],
  ["a program that turns ISO mode on", '1 a$=CHR$(15)+"Hi {x}"', 'A$\xb2\xc7(15)\xaa"Hi {x}"'],
])("%s are stored as their codes", (_name, text, bytes) => {
  expect([stored(text), problems(text)]).toEqual([[bytes], []]);
});

describe("a line is named by its place and its number", () => {
  const rem = (number, bytes) => `${number} REM${"X".repeat(bytes - 1)}`;
  const big = Array.from({ length: 160 }, (_, i) => rem(i, 250)).join("\n");

  test.each([
    [
      "refused",
      big,
      /^line 152 \(BASIC line 151\) does not fit in memory: the program takes 40800 bytes/,
    ],
    ["refused", 'PRINT "HI"\nAGAIN:\nGOTO AGAIN', /^line 2 is written for BASLOAD.*official ROM/],
    [
      "left out",
      `${rem(5, 250)}\n\n${rem(10, 251)}`,
      /^line 3 \(BASIC line 10\) .* too long, at 251 bytes/,
    ],
    ["left out", "63999 END\n64000 END", /^line 2 \(BASIC line 64000\) .* end at 63999$/],
    ["left out", `10 END\nPRINT "${"X".repeat(80)}"`, /^line 2 is left out: it has no number/],
    [
      "differs",
      "10 IF A≠1 THEN 10",
      /^line 1 \(BASIC line 10\) has "≠", a character that the X16 lacks/,
    ],
    ["differs", '10 PRINT "🙂"', /^line 1 \(BASIC line 10\) has "🙂".*typed as "\?"$/],
    ["differs", '10 PRINT "{clera}"', /has \{clera\}, which names no code/],
    ["differs", '10 PRINT "A LONG\nLINE"\n20 END', /^line 2 has no number.* BASIC line 10, join/],
    ["differs", "10 IF A THEN\nGOTO 30\n20 END", /^line 2 has no number/],
  ])("%s (%#)", (outcome, text, message) => {
    expect(problems(text)).toMatchObject([{ outcome, message: expect.stringMatching(message) }]);
  });

  test("and the worst comes first", () => {
    expect(describeProblems(problems('1 ?"🙂"\n70000 END\n70010 END'))).toMatch(
      /^line 2 .*\(see also lines 3, 1\)$/,
    );
  });
});

test("commands with no numbers are not taken for BASLOAD's source", () => {
  expect(problems('# MAKES A FOLDER\nCLS:\nDOS"MD:A"\nGOTO 10')).toEqual([]);
});

test("source that is typed into the editor is not refused", () => {
  expect(problems("EDIT\nAGAIN:\nGOTO AGAIN")).toEqual([]);
});

test("commands between a program's lines are not taken for broken lines", () => {
  expect(problems('10 END\nLIST\n20 END\nSAVE "A"\n30 END\nCLS\n10 END\nRUN\n40')).toEqual([]);
});
