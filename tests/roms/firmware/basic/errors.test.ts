import { expect, test } from "vitest";
import { OP, word } from "../api.ts";
import { basicCases } from "./cases.ts";
import { PROGRAM } from "./drive-files.ts";
import { freshPrompt } from "./prompt.ts";

const IERROR = 0x300;
const CODE = 0x400;
const NOTE = 0x420;
const [LDX, STX, TXA, BMI, JMP_INDIRECT] = [0xa2, 0x8e, 0x8a, 0x30, 0x6c];
const BREAK = 30;
const OFFICIAL_ERRORS = 40;

function raise(x16, error: number) {
  x16.write(CODE, [LDX, error, JMP_INDIRECT, ...word(IERROR)]);
  x16.enter(`SYS ${CODE}`);
}

const numbers = Array.from({ length: OFFICIAL_ERRORS }, (_, i) => i + 1).filter((n) => n !== BREAK);

basicCases("the message", {
  ...Object.fromEntries(numbers.map((n) => [`of error ${n}`, { run: (x16) => raise(x16, n) }])),
  [`of error ${BREAK}`]: {
    run(x16) {
      raise(x16, BREAK);
      x16.printed = "";
      return x16.screen(6);
    },
  },
  "of no error, from $80 up": { run: (x16) => raise(x16, 0x80) },
});

basicCases("an error", {
  "names its line": "63999 PRINT 1;:X\nRUN",
  "names line 0": "0 X\nRUN",
  "keeps the variables": "10 A=5:X\nRUN\nPRINT A",
  "ends loops and subroutines": "10 FOR I=1 TO 2:GOSUB 20\n20 X\nRUN\nRETURN\nNEXT",
  "rules out CONT, even when typed": "10 STOP:PRINT 1\nRUN\nX\nCONT",
  "frees the temporary strings": `${'PRINT "A"+("B"+1)\n'.repeat(4)}PRINT "A"+("B"+"C")`,
  "ends CMD": { typed: 'OPEN 1,8,1,"F":CMD 1:X\nPRINT 2\nCLOSE 1' },
  "goes through IERROR": {
    run(x16) {
      const noteError = [TXA, BMI, 3, OP.STA, ...word(NOTE)];
      x16.write(CODE, [...noteError, OP.JMP, ...x16.read(IERROR, 2)]);
      x16.write(IERROR, word(CODE));
      x16.enter("PRINT 1/0");
      return x16.peek(NOTE);
    },
  },
  "is not all that goes through IERROR: so does a good end": {
    files: { P: PROGRAM },
    run(x16) {
      x16.write(CODE, [STX, ...word(NOTE), OP.JMP, ...x16.read(IERROR, 2)]);
      x16.write(IERROR, word(CODE));
      return ["A=1", "1 END", "RUN", "LIST", "STOP", "NEW", 'LOAD "P"', "RUN", "@"].map((line) => {
        x16.write(NOTE, [0]);
        x16.enter(line);
        return `${line}: ${x16.peek(NOTE)}`;
      });
    },
  },
});

basicCases("a break", {
  "names its line": "10 STOP\nRUN\nSTOP",
  "keeps loops and subroutines for CONT": `
    10 FOR I=1 TO 2:GOSUB 30:NEXT:PRINT "DONE"
    20 END
    30 STOP:PRINT I:RETURN
    RUN
    LIST 20
    CONT
    PRINT I
    CONT`,
});

test("an error that has no message says so", async () => {
  const x16 = await freshPrompt();
  for (const error of [0, 0x7f]) raise(x16, error);
  expect(x16.printed).toBe("\n\n?UNKNOWN ERROR\nREADY.\n".repeat(2));
});
