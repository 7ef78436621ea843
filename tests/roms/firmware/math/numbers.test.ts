import { expect, test } from "vitest";
import { basicCases } from "../basic/cases.ts";
import { freshPrompt } from "../basic/prompt.ts";

basicCases("numbers in BASIC", {
  "plain and exponent forms": `
    PRINT 0;1;-1;.5;.01;.0099;100000000;999999999;999999999.4;1E9;-1.5E-10
    PRINT 1.70141183E38;2.94E-39;1E-39;123456.7891;1/3;2/3;\\XFF`,
  "literals with spaces, points and signs": `
    PRINT 1 2 . 5 E - 1;.;1E;1E+2;1.2.3;007;1E0002;1E-1000
    A=0:B=.:C=1E-99:D=.1`,
  "hexadecimal and binary": `
    PRINT $FF;$;$1 F;$1E2;%101;%;-$10;$1F+1;$123456789;$FFFFFFFFFF
    PRINT $1G
    PRINT %12`,
  // The official VAL leaves a copy of its text among the strings.
  VAL: {
    typed: `
    PRINT VAL("");VAL(" -1 2X");VAL("+.5E1");VAL("--1");VAL("$1F");VAL("-$1F")
    PRINT VAL("%11");VAL("E5");VAL("1:2");VAL("1E-2");VAL("-0")`,
    ignoresMemory: true,
  },
  "the rounding byte in chains": `
    A=1/3:B=3:C=-1:PRINT A*B+C;C+A*B;1/3*3-1;.1*10-1;1-.1*10;1/7*7=1;.1+.2=.3
    FOR I=1 TO 9:X=I/7*1.1+I/65536-1E-7:PRINT X;X*X-X/3;:NEXT`,
  "INT and integers": `
    PRINT INT(1.9);INT(-1.1);INT(-1);INT(.1*10);INT(-1E-30);INT(1E10+.5);INT(1/3*3)
    A%=32767.4:B%=-32768:C%=-.5:PRINT A%;B%;C%
    A%=32768`,
  "zero has no sign": `A=0:B=-A:C=-1*0:D=1-1:PRINT -0;B;C;D;SGN(B);-1E-30*1E-30`,
  overflow: `
    PRINT 1E38*2
    PRINT 1E38+1E38
    PRINT 1E38/.1
    PRINT 2E38
    PRINT 1E100`,
  "division by zero": `PRINT 1/0\nPRINT 0/0`,
  "RND from power-on": `PRINT RND(1);RND(1);RND(5)`,
  "RND after a negative seed": `
    PRINT RND(-1);RND(1);RND(1);RND(-1234.5);RND(1)
    FOR I=1 TO 500:S=S+RND(1):NEXT:PRINT S`,
});

test("RND(0) gives a new fraction each time", async () => {
  const x16 = await freshPrompt();
  const printed = x16.enter("FOR I=1 TO 20:PRINT RND(0):NEXT");
  const numbers = printed.match(/^ [.\d].*/gm).map(parseFloat);
  expect(new Set(numbers).size).toBe(20);
  expect(numbers.filter((number) => number < 0 || number >= 1)).toEqual([]);
});
