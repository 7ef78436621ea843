import { describe, expect, test } from "vitest";
import { tokensOf } from "../../../../web/ui/debugger/languages/index.ts";
import { pointedAt } from "../../../../web/ui/debugger/languages/pointed-at.ts";
import { pointedAtInBasic, readX16Basic } from "../../../../web/ui/debugger/languages/x16-basic.ts";

/** The expression under the character that follows `▸`. */
function hover(file: string, marked: string) {
  return pointedAt(tokensOf(file, marked.replace("▸", "")), marked.indexOf("▸"))?.expression;
}

function ofKind(file: string, text: string, wanted: string) {
  return tokensOf(file, text).flatMap(({ kind, text }) => (kind === wanted ? text : []));
}

describe("the expression under the mouse", () => {
  test.each([
    ["n = balls[1].▸x + 1;", "balls[1].x"],
    ["n = bal▸ls[1].x;", "balls"],
    ["n = ball->▸speed;", "ball->speed"],
    ["n = a.b->▸c.d;", "a.b->c"],
    ["n = grid[y][x▸];", "grid[y][x]"],
    ["n = grid[y▸][x];", "grid[y]"],
    ["n = grid[y][▸x];", "x"],
    ["n = rows[order[i + 1]].▸top;", "rows[order[i + 1]].top"],
    ["return (*p).▸x;", "(*p).x"],
    ["n = ((struct ball *)p)->▸x;", "((struct ball *)p)->x"],
    ["n = ball /* ours */\n  .▸x;", "ball .x"],
    ["struct ball { char x; } ▸first;", "first"],
    ["struct ball b = { ▸x, y };", "x"],
    ["struct ball *f(void) { ▸x; }", "x"],
    ['puts("\\""); ▸n++;', "n"],
    ["c = '\"'; ▸n++;", "n"],
    ["  *▸p = 1;", "p"],
    ["  * ▸p = 1;", "p"],
    ["n = next()->▸x;", undefined],
    ["n = balls[--i].▸x;", undefined],
    ["struct ball b = { .▸x = 1 };", undefined],
    ["struct ball { char ▸x; };", undefined],
    ["typedef struct { char ▸x; } ball;", undefined],
    ["struct ▸ball b;", undefined],
    ["▸return n;", undefined],
    ["n = 0x▸FF;", undefined],
    ["n▸ = 1;", undefined],
    ["n = 1; // ▸n", undefined],
    ["/* the\n   ▸total\n*/", undefined],
    ['puts("a \\" ▸total");', undefined],
    ["#include <▸stdio.h>", undefined],
  ])("in C: %j", (marked, expected) => expect(hover("a.c", marked)).toBe(expected));

  test.each([
    ["  bne @lo▸op", "@loop"],
    ["▸@loop: dex", "@loop"],
    ["  bne ▸.loop", ".loop"],
    [".▸next\n  dex\n  bne .next", ".next"],
    [".▸1 dex", ".1"],
    ["  jmp ▸deal::next", "deal::next"],
    ["  jmp deal::▸next", "deal::next"],
    ["  lda ::▸frame", "::frame"],
    ["  jsr main.▸start", "main.start"],
    ["  lda #<▸table", "table"],
    ["  lda a:▸table", "table"],
    ["  lda table,▸X", "@x"],
    ["  lda (ptr), ▸y", "@y"],
    ["  lda ▸x", "x"],
    ["  .byte 1,▸x", "x"],
    ["  lda ▸sec", "sec"],
    ["▸LINES = 192", "LINES"],
    ["  ▸LINES := 192", "LINES"],
    ["▸Score ds 2", "Score"],
    ["  ▸score .byte 0", "score"],
    ["  ▸score !byte 0", "score"],
    ["  .if !▸DEBUG", "DEBUG"],
    ["  .byte .lobyte(▸table)", "table"],
    ["  +move ▸score", "score"],
    ["  lda #'; : sta ▸score", "score"],
    ['  .byte "\\", ▸score', "score"],
    ["  ▸lda score", undefined],
    ["▸lda score", undefined],
    ["start ▸lda.w score", undefined],
    ["- ▸dex", undefined],
    [": ▸dex", undefined],
    ["  lda #1 : ▸sta score", undefined],
    ["  lda ▸a:table", undefined],
    [".▸proc deal", undefined],
    [".▸word .target", undefined],
    ["table .▸byte 1", undefined],
    ["  .byte .▸lobyte(table)", undefined],
    ["!▸zone main", undefined],
    ["+▸move score", undefined],
    ["  #▸move score", undefined],
    ["Score ▸ds 2", undefined],
    ["  ▸SLEEP 5", undefined],
    ["  lda #$▸FF", undefined],
    ["  lda $▸face", undefined],
    ["  lda #'▸a'", undefined],
    ['  .byte "▸score"', undefined],
    ["  .text 'the ▸score'", undefined],
    ["  lda #'a ; it's the ▸score", undefined],
    ["  rts // ▸score", undefined],
    ["/*\n  lda ▸score\n*/", undefined],
    [".comment\n  lda ▸score\n.endcomment", undefined],
  ])("in assembly: %j", (marked, expected) => expect(hover("a.asm", marked)).toBe(expected));

  test.each([
    ["a.lst", "    442  f0c4\t\t       95 a7\t\t      sta\tcolours,▸x", "@x"],
    ["a.lst", "    442  f0c4\t\t       95 ▸a7\t\t      sta\tcolours,x", undefined],
    ["a.lst", "    197 U0084\t\t       00\t   ▸fire ds 1", "fire"],
    ["a.p8", "  txt.print_ub(main.▸score)", "main.score"],
    ["a.p8", "  n = n %▸size", "size"],
    ["a.p8", "  %asm {{\n  lda table,▸x\n  }}", "@x"],
    ["a.p8", "  %asm {{\n  rts\n  }}\n  ▸score++", "score"],
    ["a.p8", "; %asm {{\n  ▸score++", "score"],
    ["a.p8", "  %asm {{\n  ▸lda score\n  }}", undefined],
    ["a.p8", "  ubyte @▸zp score", undefined],
    ["a.p8", "  n++ ; ▸score", undefined],
    ["a.p8", "/*\n  ▸score++\n*/", undefined],
    ["a.bas", " if joy0up then ▸y = y - 1", "y"],
    ["a.bas", " ▸remaining = 3", "remaining"],
    ["a.bas", " asm\n lda table,▸x\nend", "@x"],
    ["a.bas", " asm\n rts\nend\n ▸a = 1", "a"],
    ["a.bas", " a = 1 : rem the ▸score", undefined],
    ["a.BAS", " a = 1 ; the ▸score", undefined],
    ["a.bas", " playfield:\n X..▸X....\nend", undefined],
  ])("in %s: %j", (file, marked, expected) => expect(hover(file, marked)).toBe(expected));
});

describe("colouring", () => {
  test("a dotted word is a directive, unless the file uses it as a label", () => {
    const text = ".proc wait\n.end\n  bne .end\n.endproc\n!byte 1";
    expect(ofKind("a.s", text, "label")).toEqual(["wait", ".end"]);
    expect(ofKind("a.s", text, "directive")).toEqual([".proc", ".endproc", "!", "byte"]);
  });

  test("a header is DASM's or C's by what it holds", () => {
    expect(ofKind("vcs.h", "VSYNC ds 1 ; sync", "comment")).toEqual(["; sync"]);
    expect(ofKind("macro.h", "  MAC SLEEP\n  nop ; wait", "comment")).toEqual(["; wait"]);
    expect(ofKind("game.h", "extern int n; /* count */", "comment")).toEqual(["/* count */"]);
  });
});

describe("the X16's BASIC", () => {
  const read = (text: string) => readX16Basic(text, 0, text.length);

  test("finds keywords with no spaces around them, but not in text", () => {
    const text = '10 FORI=1TO$FF:?"IF";TAB(A1$):DATA TO,"A:B":NEXT\n20 rem goto x\n30 x=1e3';
    expect(
      read(text).flatMap(({ kind, text }) => (kind === "other" ? [] : `${kind} ${text}`)),
    ).toEqual([
      ...["directive 10", "keyword FOR", "name I", "number 1", "keyword TO", "number $FF"],
      ...["keyword ?", 'string "IF"', "keyword TAB", "name A1$"],
      ...["keyword DATA", "string TO", 'string "A:B"', "keyword NEXT"],
      ...["directive 20", "comment rem goto x", "directive 30", "name x", "number 1e3"],
    ]);
  });

  test.each([
    ["10 IFA▸B%THEN20", "AB%"],
    ["10 X=▸B(I, C(2))+1", "B(I,C(2))"],
    ["10 X=B(▸I,2)", "I"],
    ["10 X=FN ▸F(2)", "FN F"],
    ["10 X=▸B(I\n20 Y=2)", undefined],
    ["1▸0 X=1", undefined],
    ["10 PRI▸NT X", undefined],
  ])("points at %j", (marked, expected) => {
    const pointed = pointedAtInBasic(read(marked.replace("▸", "")), marked.indexOf("▸"));
    expect(pointed?.expression).toBe(expected);
  });
});
