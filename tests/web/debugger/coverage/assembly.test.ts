import { describe, expect, it } from "vitest";
import { lacks } from "../../../support/toolchains.ts";
import { CA65, covers, DASM } from "./support.ts";

const STUB = "$0b, $08, $01, $00, $9e, $32, $30, $36, $31, 0, 0, 0";

describe.skipIf(lacks("cl65"))("coverage of ca65", () => {
  it("counts lines, each way of a branch, and calls", async () => {
    const source = `
        ldx #3          => 1
        jsr down        => 1
        lda #2          => 1
        sta $22         => 1
        bbs1 $22, :+    => 1 1/0
        nop             => 0
:       bbr1 $22, never => 1 0/1
        bbr0 $22, :+    => 1 1/0
:       beq :+          => 1 0/1
:       bne :+          => 1 1/0
:       clv             => 1
        bvs never       => 1 0/1
        sec             => 1
        bcc never       => 1 0/1
        bmi never       => 1 0/1
        .byte $2c
        lda #1          => 0
        bra :+          => 1
table:  .res 3
:       rts             => 1
.proc down
        dex             => 3
        bne down        => 3 2/1
        rts             => 1
.endproc
.proc never
        bcs never       => 0 0/0
.endproc`;
    expect(await covers({ "game.s": source }, CA65, "game.prg")).toEqual({ down: 1, never: 0 });
  });

  it("takes a label for a function if it is called, or if nothing leads to it", async () => {
    const source = `
start:  ldx #2          => 1
        jsr down        => 1
        beq done        => 1 1/0
        jmp start       => 0
done:   rts             => 1
down:   dex             => 2
        bne down        => 2 1/1
        rts             => 1
spare:  rts             => 0`;
    expect(await covers({ "game.s": source }, CA65, "game.prg")).toEqual({
      start: 1,
      down: 1,
      spare: 0,
    });
  });

  it("counts every copy of a macro or a repeated line, and none of cc65's own", async () => {
    const macros = `
.macro wait turns
        .local loop
        ldx #turns      => 3
loop:   dex             => 6
        bne loop        => 6
.endmacro
.macro spin
        .local loop
loop:   dey             => 4
        bne loop        => 4
.endmacro
.macro table
        .byte 1, 2
        .word 3
.endmacro
.macro unused
        nop
.endmacro`;
    const source = `
.macpack longbranch
.include "macros.inc"
        wait 4          => 1 3/1
        .repeat 2
        iny             => 2
        wait 1          => 2 0/1 0/1
        .endrepeat
        ldy #4          => 1
        spin            => 1 3/1
        jne done        => 1 1/0
done:   rts             => 1
        table`;
    await covers({ "game.s": source, "macros.inc": macros }, CA65, "game.prg");
  });

  it("is not misled by interrupts that come just after a branch", async () => {
    const source = `
        ldy #0          => 1
        lda #4          => 1
        sta $22         => 1
outer:  ldx #0          => 1024
inner:  dex             => 262144
        bne inner       => 262144 261120/1024
        dey             => 1024
        bne outer       => 1024 1020/4
        dec $22         => 4
        bne outer       => 4 3/1
        rts             => 1`;
    await covers({ "game.s": source }, CA65, "game.prg", 15);
  });

  it("follows code that changes its own operands and opcodes", async () => {
    const source = `
        ldx #4          => 1
loop:   lda #0          => 4
        inc loop+1      => 4
patch:  nop             => 4
        lda #$18        => 4
        sta patch       => 4
        dex             => 4
        bne loop        => 4 3/1
        rts             => 1`;
    await covers({ "game.s": source }, CA65, "game.prg");
  });

  const CONFIG = `
SYMBOLS { __LOADADDR__: type = import; }
MEMORY {
  HEAD: file = %O, start = $7ff, size = 2;
  MAIN: file = %O, start = $801, size = $1000;
  LOW:  file = "", start = $400, size = $100;
  ONE:  file = "ONE.BIN", start = $a000, size = $100;
  TWO:  file = "TWO.BIN", start = $a000, size = $100;
}
SEGMENTS {
  LOADADDR: load = HEAD; EXEHDR: load = MAIN; CODE: load = MAIN;
  MOVED: load = MAIN, run = LOW, define = yes, optional = yes;
  ONE: load = ONE, optional = yes; TWO: load = TWO, optional = yes;
}`;
  const LINKED = CA65.replace("cx16-asm.cfg", "game.cfg");

  it.each([1, 2])("tells overlays apart when the second is loaded into bank %i", async (bank) => {
    const overlay = (name, calls, last) => `
.segment "${name}"
.proc ${name}
        .repeat 9
        nop             => ${9 * calls}
        .endrepeat
        ${last}         => ${calls}
        rts             => ${calls}
.endproc`;
    const source = `
        lda #1          => 1
        ldx #<one       => 1
        jsr fetch       => 1
        jsr ONE         => 1
        lda #${bank}    => 1
        ldx #<two       => 1
        jsr fetch       => 1
        jsr TWO         => 1
        jmp TWO         => 1
fetch:  sta 0           => 2
        lda #7          => 2
        ldy #>one       => 2
        jsr $ffbd       => 2
        ldx #8          => 2
        ldy #2          => 2
        jsr $ffba       => 2
        lda #0          => 2
        tax             => 2
        ldy #$a0        => 2
        jmp $ffd5       => 2
one:    .byte "one.bin"
two:    .byte "two.bin"
${overlay("ONE", 1, "lda #1")}
${overlay("TWO", 2, "lda #2")}`;
    const calls = await covers({ "game.s": source, "game.cfg": CONFIG }, LINKED, "game.prg", 10);
    expect(calls).toMatchObject({ ONE: 1, TWO: 2 });
  });

  it("counts code that is copied, whether or not the linker knew where to", async () => {
    const source = `
.import __MOVED_LOAD__
        ldx #15         => 1
:       lda __MOVED_LOAD__,x => 16
        sta $400,x      => 16
        lda free,x      => 16
        sta $500,x      => 16
        dex             => 16
        bpl :-          => 16 15/1
        jsr moved       => 1
        jsr $500        => 1
        rts             => 1
free:   ldy #2          => 1
:       dey             => 2
        bne :-          => 2 1/1
        rts             => 1
.segment "MOVED"
moved:  inc $22         => 1
        rts             => 1`;
    await covers({ "game.s": source, "game.cfg": CONFIG }, LINKED, "game.prg");
  });

  it("does not take the firmware's code for the program's at the same address", async () => {
    const source = `
        rts             => 1
.segment "MOVED"
        .repeat 80
        inx             => 0
        .endrepeat
.segment "ONE"
        .repeat 200
        iny             => 0
        .endrepeat`;
    const config = CONFIG.replace("$400", "$b0").replace("$a000", "$ff38");
    await covers({ "game.s": source, "game.cfg": config }, LINKED, "game.prg");
  });
});

describe.skipIf(lacks("dasm"))("coverage of DASM", () => {
  it("tells two banks apart, even where they are the same, and follows mirrors and RAM", async () => {
    const source = `
        processor 6502
        include "macro.h"
        mac pause
        nop             => 3
        endm
        org 0
        rorg $f000
        lda $1ff9       => 0
        jmp Zero        => 1
Zero    ldx #2          => 1
.turn   pause           => 2
        dex             => 2
        bne .turn       => 2 1/1
        jsr Twice & $1fff => 1
        ldx #6          => 1
.copy   lda Quick,x     => 7
        sta $80,x       => 7
        dex             => 7
        bpl .copy       => 7 6/1
        jmp $80         => 1
Twice   repeat 2
        iny             => 2
        repend
        pause           => 1
        CLEAR           => 1
        rts             => 1
Quick   inc $90         => 1
        inc $91         => 1
        jmp Rest        => 1
Rest    .byte $4c, <Rest, >Rest
        org $ffc
        .word $f000, $f000
        org $1000
        rorg $f000
        lda $1ff8       => 1
        jmp Zero        => 0
        ldx #2          => 0
        org $1ffc
        .word $f000, $f000`;
    const macros = "VERSION_MACRO = 109\n mac CLEAR\n clc\n endm\n";
    await covers({ "game.asm": source, "macro.h": macros }, DASM, "game.bin");
  });

  it("finds a 2K cartridge's code in its other half", async () => {
    const source = `
        processor 6502
        org $f800
Start   nop             => 1
        jmp Again - $800 => 1
Again   nop             => 1
Rest    .byte $4c, <Rest, >Rest
        org $fffc
        .word Start, Start`;
    await covers({ "game.asm": source }, DASM, "game.bin");
  });
});

it.skipIf(lacks("acme"))("covers ACME", async () => {
  const source = `
!macro bump .word {
        inc .word       => 3
        bne +           => 3
        inc .word + 1   => 0
+
}
* = $0801
        !byte ${STUB}
start   ldx #3 : ldy #2 => 1
loop    +bump count     => 3 3/0
        dex             => 3
        bne loop        => 3 2/1
-       dey : bne -     => 2 1/1
        rts             => 1
count   !word 0
`;
  await covers({ "game.asm": source }, "acme -f cbm -o game.prg -r game.rep game.asm", "game.prg");
});

it.skipIf(lacks("64tass"))("covers 64tass", async () => {
  const source = `
bump    .macro
        inc \\1         => 3
        .endm
* = $0801
        .byte ${STUB}
        jsr tick        => 1
        .rept 2
        nop             => 2
        .next
        rts             => 1
        .include "tick.asm"
`;
  const tick = `
tick    .proc
        ldx #3          => 1
_loop   #bump count     => 3
        dex             => 3
        bne _loop       => 3 2/1
        rts             => 1
        .pend
count   .word 0
`;
  const command = "64tass -q -o game.prg --list game.lst game.asm";
  const calls = await covers({ "game.asm": source, "tick.asm": tick }, command, "game.prg");
  expect(calls).toEqual({ tick: 1 });
});
