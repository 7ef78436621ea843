import { expect, test } from "vitest";
import { basicCases } from "./cases.ts";
import { freshPrompt } from "./prompt.ts";

basicCases("variables", {
  "LET, and the three types": 'LET A=1.5:A%=-258:A$="X":B1=A+A%:?A;A%;A$;B1',
  "only two characters of a name count": "COUNT=1:CODE=2:C O=CO+1:A1B=4:?COUNT;A1",
  "reading one does not make it": "?A;B%;C$;LEN(C$)",
  "an integer is rounded down, and has a range": `
    A%=2.9:B%=-2.1:C%=32767.5:D%=-32768:E%=.99999999999:?A%;B%;C%;D%;E%
    A%=32768
    A%=-32768.5`,
  "a name that is none": `
    LET 1=1
    A
    A$$=""
    \\XFF=1`,
  CLR: `
    A=1:B$="X"+"Y":DIM C(3):CLR:?A;B$
    CLR 5
    1 GOSUB 2
    2 CLR:RETURN
    RUN`,
  "ST cannot be set": `
    ST=1
    DIM ST
    ST%=1:ST$="A":TI%=2:DA=3:ST(1)=4:?ST;ST%;ST$;TI%;DA;ST(1)`,
  POINTER: `
    A=1:B$="":DIM C%(5)
    ?POINTER(A);POINTER(B$);POINTER(C%(2));POINTER(NU);POINTER(C%(2))
    ?POINTER(1)`,
  STRPTR: `
    1 A$="MOO":B$=A$+"":C$=B$:D$=A$
    2 ?STRPTR(A$);STRPTR(B$);STRPTR(C$);STRPTR(D$);STRPTR(E$)
    RUN
    ?STRPTR(A)`,
  FRE: `
    ?FRE(0)
    A$="ABC"+"DEF":A$="":DIM B(100):?FRE("X")`,
  "lowering the top of memory": `
    POKE $30C,64:POKE $30D,0:POKE $30E,$50:POKE $30F,0:SYS $FF99
    CLR:A$="A":?STRPTR(A$)
    POKE $30E,$60:POKE $30F,0:SYS $FF99:?FRE(0);STRPTR(A$)`,
});

basicCases("arrays", {
  DIM: `
    DIM A(2),B%(1,2),C$(1,1,1),D
    A(2)=1.5:B%(1,0)=1:B%(0,1)=2:B%(1,2)=-3:C$(1,0,1)="X":?A(2);B%(1,2);C$(1,0,1)`,
  "one that is not dimensioned goes up to 10": `
    A(10)=1:?B%(1,1)
    A(11)=1
    C(11)=1`,
  "subscripts may use arrays, and are rounded down": "A(1)=2:A(A(1))=3:B(A(2),A(1.9))=7:?B(3,2)",
  "a new variable moves them up": `
    DIM A(200),B$(3):FOR I=0 TO 200:A(I)=I:NEXT:B$(3)="Z"
    X=1:Y=2:?A(0);A(51);A(200);B$(3)`,
  "bad subscripts": `
    DIM A(2,3)
    ?A(3,0)
    ?A(0,4)
    ?A(1)
    ?A(1,1,1)
    ?A(-1,0)
    ?A(-.5,0)
    ?A(32768,0)
    ?A("1",0)
    ?A(1,0
    ?A()`,
  "a second DIM": `
    DIM A(1):DIM A(1)
    B(1)=1:DIM B(5)
    DIM A%(1),A$(1)`,
  "too big": `
    DIM A(32767)
    DIM A(255,255)
    DIM A(8000)
    DIM A%(19000):?FRE(0)`,
});

test("an element is still found after POINTER has made a variable, and so moved the arrays", async () => {
  const x16 = await freshPrompt();
  expect(x16.enter("A(1)=POINTER(B):PRINT A(0);A(1)=POINTER(B)")).toMatch(/ 0\W-1/);
});
