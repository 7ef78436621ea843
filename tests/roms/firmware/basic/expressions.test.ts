import { expect, test } from "vitest";
import { basicCases } from "./cases.ts";
import { freshPrompt } from "./prompt.ts";

basicCases("operators", {
  "+ - * / ^ and their precedence": `
    ?1+2*3-4;(1+2)*3;7-2-1;8/4/2;2^3^2;2*3^2
    ?-2^2;2^-1;2^-1*3;--1;+-+1;1--1;-2*-3`,
  "comparisons, in any spelling": `
    ?1<2;2<1;1=1;1<>1;1<=1;2>=3
    ?1=<2;1><2;1< >2;2=>2;1<=>2;1<2<3;3>2>1
    ?1<<2
    ?1==1`,
  "AND, OR and NOT": `
    ?12AND10;12OR10;NOT0;NOT-1;NOT1=2;1+NOT1+1;1OR2AND4;NOT1AND3
    ?-1AND255;-32768OR1;2.9AND3;-2.1AND-1;1<2AND2<3
    ?65535AND1
    ?1OR32768
    ?NOT32768`,
  literals: `
    ?.;1E;1E+;.E5;-.;1 2 3;1.5E-3;1E+3;1.2.3
    ?$1F;%101;$;%;$1F.8;$1 F;$FFFFFFFFFF;\\XFF`,
  "a missing or stray part": `
    ?1+
    ?(1
    ?1)
    ?*2
    ?()
    ?TO
    A=1 B`,
  "mixed types": `
    ?1+"A"
    ?"A"+1
    ?"A"-"B"
    ?1<"A"
    ?"A"<1
    ?"A"*2
    ?SIN("A")
    ?LEN(1)
    A=""
    A$=1
    A%="1"`,
  "an overflow, and division by zero": `
    ?1E38*10
    ?1/0
    ?1E-38/1E10`,
  "twenty pairs of brackets": `?${"(".repeat(20)}1${")".repeat(20)}`,
  "a function that calls itself": `
    1 DEF FNA(X)=FNA(X)+1:?FNA(1)
    RUN`,
});

basicCases("functions of numbers", {
  "SGN, INT and ABS": "?SGN(-3);SGN(0);SGN(.1);INT(2.7);INT(-2.2);INT(1E10);ABS(-4);ABS(4)",
  MOD: `
    ?MOD(17,5);MOD(-17,5);MOD(17,-5);MOD(-17,-5);MOD(5.9,2)
    ?MOD(-4,2);MOD(32767,256)
    ?MOD(-32768,-1);MOD(-32768,7);MOD(3,-32768);MOD(MOD(29,10),MOD(9,5))
    ?MOD(42,0)
    ?MOD(65000,101)
    ?MOD(1)`,
  "DEF and FN": `
    10 DEF FNSQ(X)=X*X:DEF FN H(Y)=FNSQ(Y)+FNSQ(X)
    20 X=3:Y=9:?FNSQ(5);FNH(4);X;Y
    30 DEF FNSQ(Z)=Z+1:?FNSQ(1)
    RUN
    ?FNH(1)`,
  "DEF and FN, misused": `
    DEF FNA(X)=1
    ?FNB(1)
    1 DEF FNA$(X)=1
    RUN
    1 DEF FNA%(X)=1
    RUN
    1 DEF FNA(X$)=1
    RUN
    1 DEF FNA(X%)=1
    RUN
    1 DEF FNA(X)="A"
    2 ?FNA(1)
    RUN
    1 DEF FNA(X)=1)
    RUN
    ?FNA("A")`,
});

test("a hex number may contain DEF, which the official ROM takes for the keyword", async () => {
  expect((await freshPrompt()).enter("?$0DEF;$DEF1")).toContain(" 3567\x1d 57073\x1d");
});
