; GRAPH_put_char: control codes, and whether a character fits in the window.
; The pen is r0, r1: the left edge of the next character, on its baseline.

.include "graphics.inc"

.import style_of_code, measure_glyph, draw_glyph, color_codes

COLOR_COUNT = 16
CODE_EXTRA  = $FF                       ; PETSCII's pi, which draws the glyph after that of $7F
EXTRA_GLYPH = $80

.segment "GRAPHICS_BSS"

text_style:     .res 1
last_width:     .res 1                  ; how far a backspace goes

.rodata

controls:
        on_code CODE_SWAP_COLORS,  swap_colors
        on_code CODE_REVERSE_ON,   reverse_on
        on_code CODE_RETURN,       return
        on_code CODE_SHIFT_RETURN, return
        on_code CODE_LINE_FEED,    line_feed
        on_code CODE_DOWN,         down
        on_code CODE_UP,           up
        on_code CODE_RIGHT,        right
        on_code CODE_LEFT,         backspace
        on_code CODE_BACKSPACE,    backspace
        on_code CODE_ASCII_BS,     backspace
        on_code CODE_HOME,         home
        on_code CODE_CLEAR,        clear
CONTROLS_SIZE = * - controls

.code

; In: A = a character or a control code; r0, r1 = the pen, which moves on.
; Out: C = 1 if the character was left out because it crosses a side of the window. At the right
; side the pen stays where it was.
.proc GRAPH_put_char
        bit #PRINTABLE_BITS
        bne put_printable
        jsr obey
        clc
        rts
.endproc

.proc put_printable
        cmp #CODE_EXTRA
        bne measure
        lda #EXTRA_GLYPH
measure:
        pha
        ldx text_style
        jsr measure_glyph
        stx last_width
        txa
        beq empty
        dec
        clc
        adc r0L
        sta scratch
        lda r0H
        adc #0
        sta scratch+1
        compare16 window_right, scratch
        bcc too_far

        compare16 r0, window_left
        pla
        bcc too_near
        jsr draw_glyph
        jsr advance
        clc
        rts

too_near:
        jsr advance
        sec
        rts
too_far:
        pla
        sec
        rts
empty:  pla
        rts
.endproc

.proc advance
        clc
        lda last_width
        adc_to r0
        rts
.endproc

; In: A = a control code.
.proc obey
        ldx text_style
        jsr style_of_code
        stx text_style

        ldx #COLOR_COUNT - 1
colors: cmp color_codes,x
        beq set_color
        dex
        bpl colors

        ldx #CONTROLS_SIZE - 3
next:   cmp controls,x
        beq found
        dex
        dex
        dex
        bpl next
        rts
found:  jmp (controls+1,x)
set_color:
        stx stroke_color
        rts
.endproc

.proc swap_colors
        lda stroke_color
        ldx fill_color
        sta fill_color
        stx stroke_color
        rts
.endproc

.proc reverse_on
        lda #STYLE_REVERSE
        tsb text_style
        rts
.endproc

.proc return
        stz text_style
        ; falls through
.endproc

.proc line_feed
        copy16 window_left, r0
        ; falls through
.endproc

; Lines are a pixel apart.
.proc down
        sec
        lda font_height
        adc_to r1
        rts
.endproc

; As in the official ROM, this is a pixel less than `down`.
.proc up
        sub8 r1, font_height, r1
        rts
.endproc

.proc right
        lda #' '
        jmp put_printable
.endproc

.proc backspace
        sub8 r0, last_width, r0
        rts
.endproc

.proc clear
        push_registers r2, r3
        jsr GRAPH_clear
        pull_registers r2, r3
        ; falls through
.endproc

.proc home
        copy16 window_left, r0
        copy16 window_top, r1
        clc
        lda font_height
        adc_to r1
        rts
.endproc
