; Logical lines and scrolling.
;
; Text that runs off the end of a row joins the next row to it, until the line has 80 columns or
; more. The cursor's column counts from the start of its logical line; its row is the screen's.
; Unless they say otherwise, these routines clobber A, X and Y.

.include "firmware.inc"

.import seek_row, blank_row, copy_row
.export plot, place_cursor, split_column, seek_column, move_to_column, next_line, enter_row
.export extend_line, open_row, clear_screen, home, find_text_end

LONGEST_LINE = 80
ROW_MASK     = 63

.rodata

row_bits: .byte $01, $02, $04, $08, $10, $20, $40, $80

.code

.proc clear_screen
        stz VERA_CTRL
        ldx rows
next:   dex
        jsr clear_row
        txa
        bne next
        ; falls through
.endproc

.proc home
        ldx #0
        ldy #0
        clc
        ; falls through
.endproc

; PLOT: gets (C = 1) or sets (C = 0) the cursor's row in X and column in Y. Clobbers A.
.proc plot
        bcs get
        jsr place_cursor
        clc
get:    ldx cursor_row
        ldy cursor_column
        rts
.endproc

; Puts the cursor on column Y of screen row X, and finds the logical line around it.
.proc place_cursor
        stx cursor_row
        sty cursor_column
up:     txa
        beq top
        jsr starts_line
        bne top
        lda cursor_column
        clc
        adc columns
        sta cursor_column
        dex
        bra up

top:    stx line_top
        lda #$FF
down:   clc
        adc columns
        sta line_last
        inx
        cpx rows
        bcs done
        jsr starts_line
        bne done
        lda line_last
        bra down
done:   rts
.endproc

; Moves the cursor to column A of its logical line.
.proc move_to_column
        sta cursor_column
        jsr split_column
        stx cursor_row
        rts
.endproc

; In: A = a column of the cursor's logical line. Out: X = its screen row, A = its column there. Keeps Y.
.proc split_column
        ldx line_top
next:   cmp columns
        bcc done
        sbc columns
        inx
        bra next
done:   rts
.endproc

; Points data port 0 at column Y of the cursor's logical line. Keeps Y.
.proc seek_column
        stz VERA_CTRL
        tya
        jsr split_column
        asl
        jmp seek_row
.endproc

; Out: Y = the column after the logical line's last character that is not a space.
.proc find_text_end
        ldy line_last
next:   jsr seek_column
        lda VERA_DATA0
        cmp #' '
        bne found
        dey
        cpy #$FF
        bne next
found:  iny
        rts
.endproc

; Moves the cursor to the start of the next logical line.
.proc next_line
        ldx cursor_row
next:   inx
        jsr enter_row
        jsr starts_line
        beq next
        ldy #0
        bra place_cursor
.endproc

; Joins another row to the cursor's logical line. In: C = 1 to push the rows below down first.
; Out: C = 1 if the line is as long as it can be.
.proc extend_line
        php
        lda line_last
        cmp #LONGEST_LINE - 1
        bcs full
        inc
        jsr split_column
        plp
        bcc join
        cpx rows
        bcs join
        jsr open_row
join:   jsr enter_row
        jsr locate_bit
        eor #$FF
        and line_starts,y
        sta line_starts,y
        inx
        jsr mark_start
        lda line_last
        clc
        adc columns
        sta line_last
        clc
        rts
full:   plp
        sec
        rts
.endproc

; If row X is below the screen, scrolls a whole logical line off the top. Out: X = where that row is now.
.proc enter_row
        cpx rows
        bcc done
        ldx rows
next:   phx
        jsr scroll_up
        plx
        dex
        lda line_starts
        lsr
        bcc next
done:   rts
.endproc

.proc scroll_up
        ldx #0
next:   txa
        tay
        iny
        cpy rows
        bcs last
        jsr move_row
        inx
        bra next
last:   dec line_top
        dec cursor_row
        dec input_top
        bra clear_row
.endproc

; Pushes row X and those below it down, leaving it blank. Keeps X.
.proc open_row
        stx scratch
        ldx rows
next:   dex
        cpx scratch
        beq clear_row
        txa
        tay
        dey
        jsr move_row
        bra next
.endproc

; Blanks row X and makes it a line of its own. Keeps X.
.proc clear_row
        stz VERA_CTRL
        jsr blank_row
        ; falls through
.endproc

; Keeps X.
.proc mark_start
        jsr locate_bit
        ora line_starts,y
        sta line_starts,y
        rts
.endproc

; Copies row Y to row X, with its bit. Keeps X.
.proc move_row
        phy
        jsr copy_row
        stx scratch+1
        plx
        jsr starts_line
        php
        ldx scratch+1
        jsr mark_start
        plp
        bne done
        jsr locate_bit
        eor line_starts,y
        sta line_starts,y
done:   rts
.endproc

; Out: Z = 1 if row X continues the row above. Keeps X.
.proc starts_line
        jsr locate_bit
        and line_starts,y
        rts
.endproc

; Out: A = row X's bit, Y = its byte of line_starts. Keeps X.
.proc locate_bit
        txa
        and #7
        tay
        lda row_bits,y
        pha
        txa
        and #ROW_MASK
        lsr
        lsr
        lsr
        tay
        pla
        rts
.endproc
