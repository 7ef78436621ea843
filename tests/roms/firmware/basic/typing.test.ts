import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { bytesOf, OP, word } from "../api.ts";
import { basicCases } from "./cases.ts";
import { freshPrompt, lowerMemoryTop } from "./prompt.ts";

const SCRIPT = 0x8000;
const CODE = 0x400;
const ISO = "\\X0F";
const [PHP, PLP, INC] = [0x08, 0x28, 0xee];
const [IMAIN, ICRNCH, IQPLOP] = [0x302, 0x304, 0x306];

const KEYWORDS = [
  ...readFileSync("roms/firmware/basic/keywords.inc", "utf8").matchAll(/\$\w+, "(.*?)"/g),
].map(([, name]) => name);

const shifted = (letter: string) => String.fromCharCode(letter.charCodeAt(0) | 0x80);

/** Plays text through EXEC, which can hold what the screen cannot. */
function script(text: string, typed = `EXEC ${SCRIPT}`) {
  return {
    run(x16) {
      x16.write(SCRIPT, bytesOf(`${text}\0`));
      x16.enter(typed);
    },
  };
}

const listed = (lines: string[]) =>
  script(`${lines.map((line, i) => `${i} ${line}\r`).join("")}LIST`);

const abbreviations = (length: number) =>
  listed(
    KEYWORDS.filter((name) => name.length > length).map(
      (name) => name.slice(0, length - 1) + shifted(name[length - 1]),
    ),
  );

basicCases("the tokeniser", {
  "knows every keyword": listed(KEYWORDS.map((name) => `${name}?A:?`)),
  "knows them in lower case": listed(KEYWORDS.map((name) => name.toLowerCase())),
  "takes abbreviations of two letters": abbreviations(2),
  "takes abbreviations of three letters": abbreviations(3),
  "finds keywords inside words": "10 SCORE:FORMAT:MONITOR:LINEINPUT:GO TO:TOTAL:POINTER\nLIST",
  "leaves quotes alone": '10 ?\\XFF;"?PRINT\\XFF\\XC1":?"OPEN END\nLIST',
  "leaves a remark alone": "10 REM ?PRINT:PRINT \\XC1\\XFF\nLIST",
  "leaves DATA alone, up to a colon": '10 DATA PRINT,"A:B?",?,\\XC1\\XFF:PRINT\nLIST',
  "drops shifted letters that abbreviate nothing": "10 A\\XC1B:EN\\XC4\n20 \\XC1\n30 \\XC1 B\nLIST",
  "keeps all spaces but the first": "10    A  = 1\nLIST",
  "in ISO mode": `${ISO}\n10 print "a":Print A:rem abc\n20 a=2~3\nlist\nrun`,
});

basicCases("a numbered line", {
  "goes in its place": "20 B\n10 A\n30 C\n15 D\n0 E\n63999 F\nLIST",
  "replaces a longer or shorter one": "10 AAAA\n20 B\n30 C\n10 A\n20 BBBBBB\n30 D\nLIST",
  "with no text deletes": "10 A\n20 B\n30 C\n40 D\n20\n10\n40\n25\nLIST\n30\nLIST",
  "may have spaces in its number": " 1 0 0 A\nLIST",
  "must be below 64000": "64000 A\n99999 A\nLIST",
  "forgets the variables, and what had stopped":
    "10 A=1:GOSUB 20\n20 STOP\nRUN\n30 B\nRETURN\nPRINT A\nCONT",
  "moves pages of program up and down": script(
    Array.from({ length: 30 }, (_, i) => `${(i * 7) % 31} REM ${"X".repeat(i + 30)}\r`).join("") +
      "0\r7 A\r1\r",
  ),
  "is refused when memory is full": `${lowerMemoryTop(0x820)}
    10 REM 0123456789
    20 REM 0123456789
    LIST`,
});

basicCases("the prompt", {
  "says nothing to an empty line": { run: (x16) => void x16.enter("\n   \n:") },
  "takes a line of 79 characters": `10 REM${"X".repeat(73)}\nLIST`,
  ...Object.fromEntries(
    Object.entries({ IMAIN, ICRNCH, IQPLOP }).map(([name, vector]) => [
      `goes through ${name}`,
      {
        run(x16) {
          const count = [PHP, INC, ...word(CODE + 16), PLP];
          x16.write(CODE, [...count, OP.JMP, ...x16.read(vector, 2)]);
          x16.write(vector, word(CODE));
          x16.enter("10 PRINT\nLIST");
          return x16.peek(CODE + 16) > 0;
        },
      },
    ]),
  ),
});

basicCases("EXEC", {
  "types lines that end in CR, LF or both": script(
    "10 ?1\r\n20 ?2\n30 ?3\rLIST\r?5",
    `EXEC ${SCRIPT}:?9`,
  ),
  "goes on after an error or a break": script("?1\rX\r?2\rSTOP\r?3\r"),
  "leaves INPUT to the keyboard": script("10 INPUT A\rRUN\r?A\r", `EXEC ${SCRIPT}\n7`),
  "takes 80 characters, and gives up at more": script(
    `10 REM${"X".repeat(74)}\r20 REM${"X".repeat(75)}\r?2\r`,
  ),
  "waits for the program to end": script("LIST\r", `10 EXEC ${SCRIPT}:?1\n20 NEW\nRUN`),
  "reads on into the next RAM bank": {
    run(x16) {
      x16.write(3 * 0x2000 - 3, bytesOf("?123456\r?PEEK(0)\0"), "ram");
      x16.enter("EXEC $BFFD,2\nBANK 2:EXEC $BFFD");
    },
  },
  "needs an address": "EXEC\nEXEC -1\nEXEC 1024,256",
});

const KEYS = { F1: 0x85, F2: 0x89, F3: 0x86, F4: 0x8a, F5: 0x87, F7: 0x88, F8: 0x8c };
const press = (key: number) => `\\X${key.toString(16).toUpperCase()}`;

basicCases(
  "the function key",
  Object.fromEntries(
    Object.entries(KEYS).map(([name, key]) => [
      name,
      {
        typed: "10 PRINT 5",
        run(x16) {
          x16.machine.send({ type: "text", text: press(key) });
          x16.frames(10);
          return x16.screen(8);
        },
      },
    ]),
  ),
);

describe("unlike the official ROM", () => {
  const TOO_LONG = "\n\n?LINE TOO LONG ERROR\nREADY.\n";

  test.each([
    ["80 characters", `10 REM${"X".repeat(74)}`],
    ["a tail that looks like a line", `10 REM${"X".repeat(74)}5 A`],
    ["a mended tail", `10 REM${"X".repeat(78)}\\X14Y`],
    ["control codes in its tail", `10 ?"${"X".repeat(78)}\\X11"`],
  ])("a typed line with %s is named, and no part of it is taken", async (_, line) => {
    const x16 = await freshPrompt();
    expect(x16.enter(line)).toBe(TOO_LONG);
    expect(x16.enter("LIST")).toBe("\n\nREADY.\n");
  });

  test("a line that was too long can be cut short and entered", async () => {
    const x16 = await freshPrompt();
    x16.enter(`10 REM${"X".repeat(75)}\\X14\\X91`);
    expect(x16.enter("LIST")).toContain(`10 REM${"X".repeat(74)}\n`);
  });

  test("a line that does not fit in memory leaves the one it was to replace", async () => {
    const x16 = await freshPrompt();
    x16.enter(`${lowerMemoryTop(0x820)}\n10 A`);
    expect(x16.enter(`10 REM${"X".repeat(40)}\nLIST`)).toMatch(/OUT OF MEMORY[^]*10 A\n/);
  });

  test("a command may be in capitals, or have hex digits in lower case", async () => {
    const x16 = await freshPrompt();
    x16.write(0x4ab, [OP.RTS]);
    expect(x16.enter("\\XD0\\XD2\\XC9\\XCE\\XD4 7")).toContain(" 7");
    expect(x16.enter(`${ISO}\nsys $04ab\nprint "$ab";$ab`)).toMatch(/^[^?]*\$ab 171/);
  });

  test("EXEC refuses an address in ROM", async () => {
    expect((await freshPrompt()).enter("EXEC $C000")).toContain("?ILLEGAL QUANTITY");
  });
});
