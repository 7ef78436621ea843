import { expect, it } from "vitest";
import { bytesOf } from "../api.ts";
import { basicCases } from "./cases.ts";
import { withFiles } from "./drive-files.ts";
import { freshPrompt } from "./prompt.ts";

/** Runs a program once for each list of answers. */
const answering = (program: string, ...runs: string[][]) => ({
  typed: program,
  run: (x16) => void x16.enter(runs.flatMap((answers) => ["RUN", ...answers]).join("\n")),
});

const THREE = `10 INPUT A,B$,C%:PRINT A;B$;C%`;
const OPEN = `10 OPEN 1,8,2,"T"`;
const lineOf = (length: number) => ({ T: bytesOf(`${"A".repeat(length)}\rB\r`) });

basicCases("INPUT", {
  "each type": answering(THREE, ["1.5, HI THERE ,-3"], ['$1F,A"B,1 2 E 1'], [",,"], ['-,"A,B:",.']),
  "a prompt, an element and the clock": answering(`10 INPUT "HI";A(1),TI$:PRINT A(1)LEFT$(TI$,4)`, [
    "1,010203",
  ]),
  "too few answers": answering(THREE, ["1", "X", "3"], ["1:2", '"AB', "4"]),
  "too many answers": answering(THREE, ["1,A,2,3"], ["1,A,2:"]),
  "a bad answer": answering(`10 INPUT "N";A,B$:PRINT A;B$`, ["X", '"1",A', '1,"A"B', "2X", "3,C"]),
  "an empty answer": answering(`10 A=7:B$="Q":INPUT A,B$:PRINT A;B$`, [""], ["1", ""]),
  "numbers out of range": answering(THREE, ["1E99,A,1"], ["1,A,40000"]),
  "bad statements": `
    INPUT A
    10 INPUT "A",B
    RUN
    10 INPUT "A"+"B";B
    RUN
    10 INPUT A$;B
    RUN
    X
    10 INPUT
    RUN
    X`,
  "under CMD": answering(`10 OPEN 1,8,2,"O,S,W":CMD 1:INPUT "HI";A$:PRINT#1,A$:CLOSE 1`, ["Y"]),
});

basicCases("INPUT#", {
  "a line at a time, and past the end": withFiles(`
    ${OPEN}:A$="?"
    20 FOR I=1 TO 7:INPUT#1,A$:PRINT "<"A$">"ST:NEXT
    RUN`),
  "fields across lines": withFiles(`
    ${OPEN}:INPUT#1,A$,B,C$,D$,E$,F$,G$,H$,I$,J
    RUN
    PRINT A$;B;C$"/"D$"/"E$"/"F$"/"G$"/"H$"/"I$;J`),
  "FILE DATA": withFiles(`${OPEN}:INPUT#1,A\nRUN`),
  "the longest line": withFiles(`${OPEN}:INPUT#1,A$:PRINT LEN(A$)\nRUN`, lineOf(80)),
  "a line too long": withFiles(`${OPEN}:INPUT#1,A$\nRUN`, lineOf(81)),
  "a missing file, and the drive's status": `
    ${OPEN}:INPUT#1,A$:PRINT ST:OPEN 2,8,15:INPUT#2,A,B$,C,D
    RUN
    PRINT A;B$;C;D`,
  "from the keyboard": answering(`10 OPEN 1,0:INPUT#1,A$,B:PRINT A$;B`, ["A", "1,2"]),
  "no open file, and no program": `
    10 INPUT#1,A
    RUN
    OPEN 1,0:INPUT#1,A`,
});

it("ends INPUT# at an empty last line, where the official ROM hangs", async () => {
  const x16 = await freshPrompt();
  x16.putFile("T", bytesOf("A\r\r"));
  expect(x16.enter(`${OPEN}:INPUT#1,A$:INPUT#1,A$:PRINT A$;ST\nRUN`)).toContain("A 64");
});

basicCases("GET", {
  "with no key": `
    10 A=1:A$="X":GET A$,A:PRINT LEN(A$)A
    RUN`,
  keys: {
    typed: `10 GET A$:IF A$="" THEN 10\n20 SLEEP 9:GET A:PRINT A$;A:GET A:PRINT A:GET B$`,
    run: (x16) => void x16.enter("RUN\rX5,"),
  },
  "every character of a file": withFiles(`
    ${OPEN}
    20 FOR I=1 TO 33:GET#1,A$:PRINT LEN(A$)ASC(A$+"!")ST:NEXT
    RUN`),
  "numbers from a file": withFiles(`${OPEN}:FOR I=1 TO 5:GET#1,A,B%:PRINT A;B%:NEXT\nRUN`, {
    T: bytesOf("12,:E-. X"),
  }),
  "bad statements": `
    GET A
    10 GET
    RUN
    10 GET#1
    RUN
    10 GET#1,A
    RUN`,
});

basicCases("READ and RESTORE", {
  "each kind of field": `
    10 DATA 1, AB C ,"X,Y" ,,  2 ,:DATA"Z
    20 READ A,B$,C$,D$,E%,F,G$,H$,I,J,K
    30 IF 0 THEN PRINT "A:": DATA A"B":DATA -1E2,$10,%11
    RUN
    PRINT A;B$"/"C$"/"D$"/"E%;F;G$;H$;I;J;K`,
  "OUT OF DATA": `
    10 DATA 1:REM:DATA 2
    20 READ A,B
    RUN
    READ C:PRINT C`,
  "a bad field names its own line": `
    20 READ A,A$
    10 DATA X
    RUN
    READ A
    10 DATA "1"
    RUN
    10 DATA 1,"A"B
    RUN
    10 DATA 1+2
    RUN`,
  "a bad value names the READ": `
    10 DATA 1E99,40000
    20 READ A
    RUN
    20 READ A$,A%
    RUN`,
  RESTORE: `
    10 DATA 1,2
    20 REM
    30 DATA 3
    READ A,B:RESTORE:READ C:RESTORE 20:READ D:RESTORE 10:READ E:PRINT A;B;C;D;E
    RESTORE 15
    RESTORE 40
    RESTORE A
    RESTORE 64000`,
  "bad statements": `
    10 DATA 1,2
    READ
    READ A,
    READ A;B`,
});

basicCases("LINPUT, LINPUT# and BINPUT#", {
  LINPUT: answering(`10 LINPUT A$:PRINT A$;LEN(A$)`, [' HI, "X":  '], [""]),
  "LINPUT, typed": `LINPUT A$\nHI\nPRINT A$\nLINPUT A\nLINPUT "X";A$`,
  "LINPUT#": withFiles(`
    ${OPEN}:FOR I=1 TO 7:LINPUT#1,A$:PRINT A$;LEN(A$)ST:NEXT
    RUN`),
  "LINPUT# with a delimiter": withFiles(`
    OPEN 1,8,2,"T":LINPUT#1,A$,34:LINPUT#1,B$,0:PRINT A$"/"B$
    LINPUT#1,A$,"A"`),
  "LINPUT#'s longest line": withFiles(`${OPEN}:LINPUT#1,A$:PRINT LEN(A$)\nRUN`, lineOf(254)),
  "LINPUT# with a line too long": withFiles(`${OPEN}:LINPUT#1,A$\nRUN`, lineOf(255)),
  "BINPUT#": withFiles(`
    ${OPEN}:FOR I=1 TO 3:BINPUT#1,A$,20:PRINT A$;LEN(A$)ST:NEXT
    RUN`),
  "BINPUT#'s errors": withFiles(`
    OPEN 1,8,2,"T":BINPUT#1,A$,0
    BINPUT#1,A$,256
    BINPUT#1,A$
    BINPUT#1,A,1
    BINPUT#2,A$,1`),
});
