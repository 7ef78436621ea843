; The blinking cursor, which the default interrupt handler draws while the editor waits for a key.

.include "firmware.inc"

.import seek_column
.export cursor_blink, blink_enable, iso_cursor_char

BLINK_FRAMES = 20

.code

; Call once a frame. Clobbers A, X and Y.
.proc cursor_blink
        lda cursor_off
        bne done
        dec blink_countdown
        beq flip_cursor
done:   rts
.endproc

; Starts (X = 0) or stops the blinking. Stopping puts the cell back as it was. Clobbers A, X and Y.
.proc blink_enable
        stx cursor_off
        txa
        bne stop
        lda #1
        sta blink_countdown
        rts
stop:   lda cursor_shown
        bne flip_cursor
        rts
.endproc

.proc flip_cursor
        lda #BLINK_FRAMES
        sta blink_countdown
        push_vera_port
        ldy cursor_column
        jsr seek_column
        lda cursor_shown
        eor #1
        sta cursor_shown
        beq hide

        lda VERA_DATA0
        sta code_under_cursor
        lda VERA_DATA0
        sta color_under_cursor
        jsr seek_column
        ldx color
        lda iso_cursor
        bit editor_mode
        bvs draw
        lda code_under_cursor
        eor #REVERSED
        bra draw

hide:   lda code_under_cursor
        ldx color_under_cursor
draw:   sta VERA_DATA0
        stx VERA_DATA0
        pull_vera_port
        rts
.endproc

; Gets (C = 1) or sets (C = 0) ISO mode's cursor glyph in X.
.proc iso_cursor_char
        bcs get
        stx iso_cursor
get:    ldx iso_cursor
        rts
.endproc
