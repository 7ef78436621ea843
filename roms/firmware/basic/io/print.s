; PRINT, and PRINT# and CMD, which send the same text to a file.
;
; Commas and TAB go by the cursor's column, even when the text is not going to the screen.

.include "basic/basic.inc"
.include "io.inc"

.export do_print, do_print_file, do_cmd, fn_pos

ZONE_WIDTH = 10

.segment "BASIC"

; PRINT# file [,items]
.proc do_print_file
        jsr do_cmd
        jmp reset_io
.endproc

; CMD file [,items] leaves the output going to the file.
.proc do_cmd
        jsr read_byte
        jsr this_char
        beq redirect
        jsr expect_comma
redirect:
        phx
        jsr CHKOUT
        jsr check_call
        plx
        stx channel
        jsr this_char
        ; falls through
.endproc

; PRINT [items] ends the line, unless the last item only moved the cursor or was a semicolon.
.proc do_print
        beq print_newline
item:   cmp #';'
        beq next
        cmp #','
        beq zone
        cmp #TOKEN_TAB
        beq tab
        cmp #TOKEN_SPC
        beq spaces
        jsr evaluate
        jsr print_value
        jsr this_char
        bra do_print

zone:   lda cursor_column
        sec
reduce: sbc #ZONE_WIDTH
        bcs reduce
        eor #$FF                        ; how far that went below zero is the way to the next zone
        inc
        bra move

tab:    jsr read_count
        sec
        sbc cursor_column
        bcs move
        bra next

spaces: jsr read_count
move:   tax
        beq next
gap:    jsr print_gap
        dex
        bne gap
next:   jsr next_char
        bne item
        rts
.endproc

; Reads the argument of TAB or SPC, and leaves `text` at its closing bracket. Out: A.
.proc read_count
        jsr next_char
        jsr read_byte
        jsr this_char
        cmp #')'
        bne bad
        txa
        rts
bad:    jmp syntax_error
.endproc

; Files numbered from 128 get a line feed too, for printers that need one. Keeps X and Y.
.proc print_newline
        lda #CODE_RETURN
        jsr CHROUT
        bit channel
        bpl done
        lda #CODE_LINE_FEED
        jmp CHROUT
done:   rts
.endproc

; Prints a string, or a number with a gap after it.
.proc print_value
        bit value_type
        bmi print_string
        jsr float_format
        ldy #0
next:   lda NUMBER_TEXT,y
        beq print_gap
        jsr CHROUT
        iny
        bra next
.endproc

; A space in a file. On the screen it is a step to the right, which erases nothing. Keeps X and Y.
.proc print_gap
        lda channel
        beq screen
        lda #' '
        jmp CHROUT
screen: lda #CODE_RIGHT
        jmp CHROUT
.endproc

; Prints the string value, and uses it up.
.proc print_string
        jsr take_string
        beq done
        ldy #0
next:   lda (string),y
        jsr CHROUT
        iny
        cpy string_length
        bne next
done:   rts
.endproc

; POS(anything) is the cursor's column, counted along a line that may span rows.
.proc fn_pos
        jsr read_unused_argument
        lda cursor_column
        jmp return_byte
.endproc
