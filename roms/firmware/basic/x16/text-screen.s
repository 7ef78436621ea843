; The text screen: SCREEN, CLS, COLOR and LOCATE. CLS and COLOR only print control codes, so they
; follow CMD into a file.

.include "x16.inc"

.import screen_mode, plot
.export do_screen, do_cls, do_color, do_locate

MODE_80_BY_60 = 0
MODE_40_BY_30 = 3
MODE_TOGGLE   = $FF
COLOR_COUNT   = 16

.segment "BASIC"

; SCREEN mode
.proc do_screen
        jsr read_mode
        cmp #MODE_TOGGLE
        bne set
        lda #MODE_40_BY_30
        cmp current_mode
        bne set
        lda #MODE_80_BY_60
set:    clc
        jsr_far screen_mode
        bcs out_of_range
        rts
.endproc

.proc do_cls
        lda #CODE_CLEAR
        jmp CHROUT
.endproc

; COLOR foreground[,background]
.proc do_color
        jsr read_color
        jsr CHROUT
        jsr accept_comma
        bcc done
        jsr read_color
        pha
        jsr swap
        pla
        jsr CHROUT
swap:   lda #CODE_SWAP_COLORS
        jmp CHROUT
done:   rts
.endproc

; Out: A = the control code for the colour.
.proc read_color
        read_limited COLOR_COUNT, ILLEGAL_QUANTITY
        lda codes,x
        rts

codes:  .byte CODE_BLACK, CODE_WHITE, CODE_RED, CODE_CYAN
        .byte CODE_PURPLE, CODE_GREEN, CODE_BLUE, CODE_YELLOW
        .byte CODE_ORANGE, CODE_BROWN, CODE_LIGHT_RED, CODE_DARK_GRAY
        .byte CODE_GRAY, CODE_LIGHT_GREEN, CODE_LIGHT_BLUE, CODE_LIGHT_GRAY
.endproc

.proc out_of_range
        jmp illegal_quantity
.endproc

; LOCATE row[,column], both counted from 1.
.proc do_locate
        row = locals
        jsr read_byte
        dec
        cmp rows
        bcs out_of_range
        sta row
        ldy cursor_column
        jsr accept_comma
        bcc move
        jsr read_byte
        dec
        cmp columns
        bcs out_of_range
        tay
move:   ldx row
        clc
        jsr_far plot
        rts
.endproc
