import { expect, test } from "vitest";
import { basicCases } from "./cases.ts";
import { freshPrompt } from "./prompt.ts";

basicCases("strings", {
  "joining and comparing": `
    A$="AB"+"CD":B$=A$+A$+"":?A$;B$;"OPEN
    ?"A"<"B";"A"<"AB";"AB"<"A";""="";"B">"AB";"A"<>"A";A$<="AB"+"CD";CHR$(200)>"Z"`,
  "LEN, ASC, CHR$ and VAL": `
    ?LEN("");LEN("ABC");ASC("AB");ASC("");CHR$(65);CHR$(66.9);ASC(CHR$(255))
    ?VAL("");VAL(" 1 2X");VAL("-1.5E2");VAL("X");VAL("$1F");VAL(LEFT$("123",2))
    ?CHR$(256)
    ?CHR$(-1)`,
  STR$: 'A$=STR$(1.5):B$=STR$(-1E20):?"<"A$"><"B$">"',
  "LEFT$, RIGHT$ and MID$": `
    A$="ABCDE":?LEFT$(A$,2);"/";LEFT$(A$,0);"/";LEFT$(A$,9)
    ?RIGHT$(A$,2);"/";RIGHT$(A$,0);"/";RIGHT$(A$,9)
    ?MID$(A$,2);"/";MID$(A$,2,2);"/";MID$(A$,5,9);"/";MID$(A$,6);"/";MID$(A$,99,1)
    ?MID$(A$,0)
    ?LEFT$(A$,256)
    ?LEFT$(A$)
    ?RIGHT$(1,1)
    ?MID$(A$,1,-1)`,
  RPT$: `
    A$=RPT$(33,10):?A$;LEN(RPT$(0,255))
    ?RPT$(65,0)
    ?RPT$(65,256)
    ?RPT$("A",2)`,
  "HEX$ and BIN$": `
    A$=HEX$(200):B$=BIN$(5)
    ?A$" "HEX$(0)" "HEX$(256)" "HEX$(45231.9)" "B$" "BIN$(45231)
    ?HEX$(65536)
    ?BIN$(-1)
    ?HEX$("A")`,
  "too long": `
    A$=RPT$(65,255):?LEN(A$+"")
    ?A$+"B"`,
  "too complex": `
    ?"A"+("B"+"C")
    ?"A"+("B"+("C"+"D"))`,
  "where they lie": `
    1 A$="X"+"Y":B$=A$:C$=LEFT$(A$,1):D$=STR$(1):E$=CHR$(3)
    2 F$=MID$(A$+A$,2,2):?5;STR$(3):G$=""+"":H$=HEX$(5):J$=RPT$(3,4)
    3 K$="LITERAL":L$=K$:M$=RIGHT$(K$,0):N$=Z$:A$=A$
    RUN
    O$="TYPED"`,
});

basicCases("collecting strings", {
  "keeps their order, and leaves literals in the program": `
    1 DIM A$(3),B(1),C$(1,1):DEF FNA(X)=1:A%=1
    2 FOR I=1 TO 30:A$(I AND 3)=STR$(I):C$(1,I AND 1)=RPT$(64+I,I*8):NEXT
    3 K$="LITERAL":L$=K$+"!":?FRE(0);A$(0);A$(1);K$;L$;LEFT$(C$(1,1),3)
    RUN`,
  "happens in the middle of expressions": `
    1 DIM P%(18500),A$(9)
    2 FOR I=1 TO 200:J=MOD(I*7,10)
    3 A$(J)=RIGHT$(A$(MOD(I,10))+STR$(I)+MID$(RPT$(65+J,40),J+1),50+J):NEXT
    4 FOR I=0 TO 9:?A$(I):NEXT
    RUN`,
  "makes room for a variable or an array": `
    1 FOR I=1 TO 150:A$=RPT$(65,255):NEXT:DIM B(5000):?LEN(A$);FRE(0)
    RUN`,
  "cannot always": `
    1 DIM A$(200):FOR I=0 TO 200:A$(I)=RPT$(65,255):NEXT
    RUN
    ?I`,
});

test("thousands of strings, in a scattered order, come through collections unharmed", async () => {
  const x16 = await freshPrompt();
  x16.enter(
    [
      "1 N=3001:DIM A$(N):FOR K=1 TO 3:FOR I=1 TO N:J=I*1237-INT(I*1237/N)*N",
      "2 A$(J)=STR$(J*K):NEXT I,K:F=FRE(0)",
      "3 FOR J=0 TO N-1:L=L+LEN(A$(J)):IF VAL(A$(J))<>J*3 THEN STOP",
      "4 NEXT:F=FRE(0):?$9F00-PEEK($3E7)-256*PEEK($3E8)-L",
    ].join("\n"),
  );
  expect(x16.enter("RUN", 3000)).toBe("\n 0\x1d\n\nREADY.\n");
});
