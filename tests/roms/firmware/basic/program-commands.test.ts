import { describe, expect, test } from "vitest";
import { basicProgram } from "../api.ts";
import { basicCases } from "./cases.ts";
import { freshPrompt, lowerMemoryTop, type Prompt } from "./prompt.ts";

const ABC = "10 A\n20 B\n30 C\n";
const [GOTO, REM] = "\x89\x8f";
const VARIABLES_START = 0x3e1;

/** The prompt with these tokenised lines in memory, numbered from 10 in tens. */
async function withProgram(lines: string[]) {
  const x16 = await freshPrompt();
  x16.putFile("P", basicProgram(lines));
  x16.enter('LOAD "P"');
  return x16;
}

const programOf = (x16: Prompt) => x16.read(0x801, x16.peekWord(VARIABLES_START) - 0x801);

basicCases("LIST", {
  "of nothing": "LIST\nLIST 10",
  "of one line": `${ABC}LIST 20\nLIST 30\nLIST 15\nLIST 0`,
  "of a range": `${ABC}LIST -20\nLIST 20-\nLIST 11-29\nLIST -\nLIST 20-0\nLIST 30-10`,
  "with a bad range": `${ABC}LIST A\nLIST 10,20\nLIST 10-20X\nLIST 70000`,
  "ends the line, or the program": "10 LIST:PRINT 1\n20 PRINT 2\nLIST 10:PRINT 3\nRUN",
  "keeps the variables": `${ABC}A=4:LIST\nPRINT A`,
  "to a file": `${ABC}OPEN 1,8,1,"L":CMD 1:LIST\nPRINT#1:CLOSE 1`,
});

basicCases("NEW and OLD", {
  "NEW forgets the program and its variables": `${ABC}A=1\nNEW\nLIST\nPRINT A`,
  "NEW ends the line, or the program": "NEW:PRINT 1\n10 PRINT 2:NEW:PRINT 3\nRUN\nLIST",
  "OLD brings the program back": `${ABC}NEW\nOLD:PRINT 3\nLIST\n15 D\nLIST`,
  "OLD forgets the variables": `${ABC}A=1:OLD\nPRINT A`,
  "OLD in a program": "10 PRINT 1:OLD:PRINT 2\n20 PRINT 3\nRUN",
  "neither takes an argument": `${ABC}NEW X\nOLD X\nLIST`,
});

const JUMPS = `
  1 GOTO 2:GOSUB3:RUN 2:RESTORE 3:LIST 2
  2 IF A THEN 1:ON A GOTO 1, 2,3,99,1:ONAGOSUB1,2
  3 REM GOTO 1
  4 PRINT"GOTO 1":GOTO:GOTO 15:IF A THEN A=1:IF A GOTO 004
`;

/** Where a line's length changes, the official REN leaves unused bytes after the program. */
const textOnly = (typed: string) => ({ typed, ignoresMemory: true });

basicCases("REN", {
  "counts in tens": textOnly(`${JUMPS}REN\nLIST`),
  "makes lines longer and shorter": textOnly(`${JUMPS}REN 10000,500\nLIST\nREN 0,1\nLIST`),
  "from a line on": textOnly(`${JUMPS}REN 100,5,3\nLIST\nREN 200,1,101\nLIST\nREN 1,1,999\nLIST`),
  "takes expressions": `${ABC}REN 5+5,2*2\nLIST`,
  "leaves the arguments of the X16's keywords": "1 FRAME 1,2:RECT 1:COLOR 2\n2 MOUSE 1\nREN\nLIST",
  "leaves a program that runs": textOnly(
    "1 GOSUB 3:IF I<3 THEN 1\n2 END\n3 I=I+1:?I:RETURN\nREN 995\nRUN",
  ),
  "forgets the variables, and goes on": `${ABC}A=5:REN:PRINT A`,
  "of nothing": "REN\nLIST",
  "with bad arguments": `${ABC}REN 100,0\nREN 65530\nREN ,5\nREN -1\nREN "A"\nLIST`,
  "in a program": "1 REN\nRUN\nLIST",
});

basicCases("the other commands", {
  "GEOS and CODEX are gone": "GEOS\nCODEX",
  "HELP and BANNER let a program go on": {
    typed: "1 A=1:HELP:B=2:BANNER:C=3\nRUN",
    // Each ROM has its own words.
    run: (x16) => void (x16.printed = ""),
  },
});

describe("unlike the official ROM, REN", () => {
  test("follows GO TO, and numbers with spaces in them", async () => {
    const x16 = await freshPrompt();
    expect(x16.enter("11 GO TO 11:GOTO 1 1\nREN 5\nLIST")).toContain("5 GO TO 5:GOTO 5\n");
  });

  test.each([
    ["numbers that could not be typed", "REN 63990", "?ILLEGAL QUANTITY ERROR"],
    ["numbers that wrap round", "REN 10,65535", "?ILLEGAL QUANTITY ERROR"],
    ["lines out of order", "REN 10,1,20", "?ILLEGAL QUANTITY ERROR"],
    ["a line that would be too long", "REN 10000", "?LINE TOO LONG ERROR IN 20"],
    ["a program that would not fit", `${lowerMemoryTop(0x900)}:REN 100`, "?OUT OF MEMORY ERROR"],
  ])("refuses %s, and changes nothing", async (_, command, error) => {
    const x16 = await withProgram([`${GOTO}20`, `${GOTO}10:`.repeat(50), REM]);
    const before = programOf(x16);
    expect(x16.enter(command)).toContain(`${error}\n`);
    expect(programOf(x16)).toEqual(before);
  });
});

test("REN takes a long program there and back", async () => {
  const target = (i) => ((i * 37) % 200) + 1;
  const x16 = await withProgram(Array.from({ length: 200 }, (_, i) => GOTO + 10 * target(i)));
  const before = programOf(x16);
  const listing = Array.from({ length: 200 }, (_, i) => `${i + 1} GOTO${target(i)}\n`).join("");
  expect(x16.enter("REN 20000,7\nREN 1,1\nLIST")).toContain(listing);
  x16.enter("REN");
  expect(programOf(x16)).toEqual(before);
});

test("OLD finds no program where there never was one", async () => {
  const x16 = await freshPrompt();
  x16.enter("OLD");
  expect(programOf(x16)).toEqual([0, 0]);
});

test("OLD finds the program after a reset", async () => {
  const x16 = await freshPrompt();
  x16.enter(ABC);
  x16.machine.send({ type: "button", name: "reset", down: true });
  x16.machine.send({ type: "button", name: "reset", down: false });
  x16.frames(30);
  expect(x16.enter("LIST\nOLD\nLIST")).toBe(`\n\nREADY.\n\n\nREADY.\n\n\n${ABC}READY.\n`);
});

test("LIST shows a byte that is no token as it is", async () => {
  const x16 = await withProgram(["\xcc\xce\xfa\xce"]);
  expect(x16.enter("LIST")).toContain("10 \xcc\xce\xfa\xce\n");
});

describe("during a listing", () => {
  async function listing() {
    const x16 = await withProgram(Array(900).fill(REM));
    const linesAfter = (text: string, frames = 40) => {
      const before = x16.printed.length;
      x16.machine.send({ type: "text", text });
      x16.frames(frames);
      return x16.printed.slice(before).split("REM").length - 1;
    };
    const hold = (code: string) => x16.machine.send({ type: "key", code, down: true });
    linesAfter("LIST\n", 20);
    return { x16, linesAfter, hold };
  }

  test("space pauses, and then cursor down shows a line and page down a screenful", async () => {
    const { linesAfter } = await listing();
    linesAfter(" ");
    expect(["", "A", "\\X11", "\\X02"].map((key) => linesAfter(key, 90))).toEqual([0, 0, 1, 59]);
    expect(linesAfter(" ", 90)).toBeGreaterThan(59);
  });

  test.each(["", " "])("the STOP key breaks, after %j", async (key) => {
    const { x16, linesAfter, hold } = await listing();
    linesAfter(key, 5);
    hold("Pause");
    expect(linesAfter("")).toBeLessThan(20);
    expect(x16.printed).toMatch(/REM\nBREAK\nREADY\.\n$/);
  });

  test("Ctrl slows it down", async () => {
    const { linesAfter, hold } = await listing();
    hold("ControlLeft");
    linesAfter("", 10);
    expect(linesAfter("", 120)).toBe(4);
  });
});

test.each([
  ["MON", "THE MONITOR"],
  ["MONITOR", "THE MONITOR"],
  ["\\X8B", "THE MONITOR"],
  ['EDIT "NOTES"', "X16 EDIT"],
  ['BASLOAD "GAME.BASL"', "BASLOAD"],
  ["MENU", "THE MENU"],
  ["TEST", "TEST"],
])("%s says what it needs, and keeps the program", async (command, need) => {
  const x16 = await freshPrompt();
  const answer = x16.enter(`${ABC}${command}`);
  expect(answer).toContain(`\n${need} NEEDS THE OFFICIAL X16 ROM.\n`);
  expect(answer).toMatch(/--ROM ROM\.BIN\.\n\nREADY\.\n+$/);
  expect(x16.enter("LIST")).toContain(ABC);
});

test("HELP fits 40 columns, and the line goes on after it", async () => {
  const answer = (await freshPrompt()).enter("HELP:PRINT 77");
  expect(answer).toMatch(/PRINT 2\+2[^]*\nDIR [^]* 77/);
  expect(answer).not.toMatch(/.{40}/);
});

test("BANNER shows the banner again, and keeps the program", async () => {
  const x16 = await freshPrompt();
  expect(x16.enter(`${ABC}BANNER\nLIST`)).toMatch(/BEAM65 BASIC[^]*BYTES FREE[^]*30 C/);
});

test("a program goes on after BANNER", async () => {
  const x16 = await freshPrompt();
  expect(x16.enter('10 BANNER:PRINT "A"\n20 PRINT "B"\nRUN')).toMatch(/BYTES FREE[^]*\nA\nB\n/);
});
