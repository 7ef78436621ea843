import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { KEYWORDS } from "../../../../../web/emulator/x16/basic/keywords.ts";
import { linesIn, linesOfPrg, prgOf } from "../../../../../web/emulator/x16/basic/lines.ts";
import { listProgram } from "../../../../../web/emulator/x16/basic/list.ts";

const bytes = (text) => Uint8Array.from(Buffer.from(text, "latin1"));
const PRG = bytes('\x01\x08\x0c\x08\x0a\0\x99"\x93HI"\0\x13\x08\x00\x01\xce\x90\0\0\0');

test("the keywords are the firmware's", () => {
  const source = readFileSync("roms/firmware/basic/keywords.inc", "utf8");
  const listed = [...source.matchAll(/^ +\w+ +\$(\w+), "(.+?)"/gm)];
  expect(KEYWORDS).toEqual(listed.map(([, token, name]) => ({ name, token: parseInt(token, 16) })));
});

test("a PRG's lines have their numbers, addresses and text, and make the same PRG", () => {
  const lines = linesOfPrg(PRG);
  expect(lines.map(({ address }) => address)).toEqual([0x801, 0x80c]);
  expect(listProgram(lines)).toEqual(['10 PRINT"{clr}HI"', "256 CLS"]);
  expect(prgOf(lines)).toEqual(PRG);
});

test("a link that leads in a circle is passed over, and a line that is cut off is left out", () => {
  const damaged = bytes("\x01\x08\x0a\0\x80\0\x01\x08\x14\0\x90\0\x01\x08\x1e\0\x99");
  expect(listProgram(linesIn(damaged))).toEqual(["10 END", "20 STOP"]);
  expect(linesIn(new Uint8Array())).toEqual([]);
});

test.each([
  ['\x99"\xc8ELLO \xb0\xc0\xae\xff\x1c\x02"\xac\xff', 'PRINT"hELLO ┌─┐π{red}{$02}"*π'],
  ["\x8f \x99:\x83", "REM {light green}:{$83}"],
  ['\x83 \x99,":":\x99', 'DATA {light green},":":PRINT'],
  ['\x99\xc7(15)"Caf\xe9"', 'PRINTCHR$(15)"Café"'],
  ["MODE\xb21:\xce\xff:\xcc", "{$4d}ODE=1:{$ce}π:{$cc}"],
])("%j lists as %s", (text, listed) => {
  expect(listProgram([{ number: 1, bytes: bytes(text) }])).toEqual([`1 ${listed}`]);
});
