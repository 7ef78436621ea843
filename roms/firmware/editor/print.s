; Printing: turns a character into a glyph on the screen, or hands a control code to its routine.
;
; Inside quotes, and in the gap that INSERT opens, most control codes show as reversed glyphs
; instead of acting, so that they can be typed into a string.

.include "firmware.inc"

.import obey_control, seek_column, move_to_column, extend_line, next_line
.export editor_print, print_character, toggle_quote, ran_over

SCREEN_PI = $5E

.segment "BASIC_BSS"

ran_over: .res 1                        ; bit 7: typing has run over from a full line into the cursor's

.rodata

; What to add to each run of 32 PETSCII codes to get its screen codes.
screen_offsets: .byte $80, $00, $C0, $E0, $40, $C0, $80, $80

.code

; Prints A, and enables interrupts as the official editor does. Out: C = 0. Keeps A, X and Y.
.proc editor_print
        pha
        phx
        phy
        stz line_pending
        jsr print_character
        ply
        plx
        pla
        clc
        cli
        rts
.endproc

; Prints A. Clobbers A, X and Y.
.proc print_character
        asl verbatim
        bcs literal
        bit #%01100000
        beq control
        jsr toggle_quote
        bra put_character

control:
        cmp #CODE_VERBATIM
        beq obey
        cmp #CODE_RETURN
        beq obey
        cmp #CODE_SHIFT_RETURN
        beq obey
        ldx quote_mode
        cmp #CODE_INSERT
        beq if_none
        ldx insert_count
        bne put_control
        cmp #CODE_BACKSPACE
        beq obey
        ldx quote_mode
if_none:
        cpx #0
        bne put_control
obey:   ldx cursor_column
        beq moved
        cmp #CODE_BACKSPACE
        beq stayed
moved:  stz ran_over
stayed: jmp obey_control

literal:
        jsr put_literal
        stz reverse                     ; as on the official ROM, these two modes end here
        stz quote_mode
        rts
.endproc

.proc put_literal
        bit #%01100000
        bne put_character
        ; falls through
.endproc

.proc put_control
        bit editor_mode
        bvs put_glyph
        jsr to_screen_code
        ora #REVERSED
        bra put_glyph
.endproc

.proc put_character
        bit editor_mode
        bvs encoded
        jsr to_screen_code
encoded:
        ldx reverse
        beq put_glyph
        ora #REVERSED
        ; falls through
.endproc

; Writes screen code A at the cursor, and moves on.
.proc put_glyph
        pha
        ldy cursor_column
        jsr seek_column
        pla
        sta VERA_DATA0
        lda color
        sta VERA_DATA0
        lda insert_count
        beq advance
        dec insert_count

advance:
        cpy line_last
        bcc step
        lda typing                      ; typing makes room; printing writes over what is there
        asl
        jsr extend_line
        bcc step
        lda typing
        sta ran_over
        jmp next_line
step:   lda cursor_column
        inc
        jmp move_to_column
.endproc

; Converts A from PETSCII. Clobbers X.
.proc to_screen_code
        cmp #PETSCII_PI
        beq pi
        pha
  .repeat 5
        lsr
  .endrepeat
        tax
        pla
        clc
        adc screen_offsets,x
        rts
pi:     lda #SCREEN_PI
        rts
.endproc

; Enters or leaves quote mode if A is a quotation mark. Keeps A, X and Y.
.proc toggle_quote
        cmp #QUOTE
        bne done
        lda quote_mode
        eor #1
        sta quote_mode
        lda #QUOTE
done:   rts
.endproc
