; Writing line numbers, and other words, in decimal.

.include "prompt.inc"

.export print_decimal, format_decimal

.segment "BASIC"

; Prints X/Y, with no space on either side.
.proc print_unsigned
        jsr_far print_decimal
        rts
.endproc

.segment "ANNEX"

; As print_unsigned.
.proc print_decimal
        jsr format_decimal
next:   lda NUMBER_TEXT-1,y
        jsr CHROUT
        dey
        bne next
        rts
.endproc

; Writes the digits of X/Y at NUMBER_TEXT, last first. Out: Y = how many. Keeps `cursor` and `limit`.
.proc format_decimal
        number = temp
        stx number
        sty number+1
        ldy #0
digit:  lda #0
        ldx #16
divide: asl number                      ; by 10, which leaves the last digit in A
        rol number+1
        rol
        cmp #10
        bcc step
        sbc #10
        inc number
step:   dex
        bne divide
        ora #'0'
        sta NUMBER_TEXT,y
        iny
        lda number
        ora number+1
        bne digit
        rts
.endproc
