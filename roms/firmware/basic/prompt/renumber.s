; REN, which gives the lines new numbers. It goes through the program four times:
;
;   1. It checks that the new numbers fit, and keep the lines in order.
;   2. It rehearses step 3, to learn how much the program may grow and that no line gets too long.
;   3. It moves the program up by that much, and copies it back with each GOTO and its like rewritten.
;   4. It changes the lines' own numbers.
;
; Only the first two can fail, and they change nothing.

.include "prompt.inc"

.import move_tail, relink_from_cursor, follow_link, format_decimal, abandon_loops

DEFAULT_STEP = 10

first_new = locals
step      = locals+2
first_old = locals+4
growth    = locals+6

; REN forgets the variables, so it is free to borrow what expressions use. It reads through `text`.
output    = variable
line      = descriptor                  ; the start of the line that is being written
number    = string                      ; the new number of the line at `cursor`
line_size = string_length
rehearsal = variable_name               ; bit 7: nothing is to be written

        annex_statement do_ren, renumber, abandon_loops

.segment "ANNEX"

; REN [first new number [, step [, first old number]]]
.proc renumber
        lda current_line+1
        cmp #DIRECT_MODE
        beq typed
        raise_far ILLEGAL_DIRECT        ; the official ROM's word for it, though it is the reverse
typed:  jsr read_arguments
        jsr check_numbers
        push16 text
        stz growth
        stz growth+1
        lda #$80
        sta rehearsal
        copy16 program_start, text
        jsr copy_program
        lda #DIRECT_MODE
        sta current_line+1

        copy16 program_start, cursor
        add16 program_start, growth, limit
        jsr move_tail
        stz rehearsal
        add16 program_start, growth, text
        copy16 text, cursor
        jsr relink_from_cursor
        jsr copy_program
        copy16 text, cursor             ; the end mark, and any machine code after it
        copy16 output, limit
        jsr move_tail

        jsr first_renumbered
        bra test
next:   ldy #Line::number
        lda number
        sta (cursor),y
        iny
        lda number+1
        sta (cursor),y
        jsr next_renumbered
test:   bne next
        lda #DIRECT_MODE
        sta current_line+1
        pull16 text
        rts
.endproc

; Out: first_new, step and first_old.
.proc read_arguments
        set16 first_new, DEFAULT_STEP
        set16 step, DEFAULT_STEP
        stz first_old
        stz first_old+1
        jsr_far this_char
        beq done
        jsr_far read_word
        stx first_new
        sty first_new+1
        jsr_far accept_comma
        bcc ended
        jsr_far read_word
        stx step
        sty step+1
        jsr_far accept_comma
        bcc ended
        jsr_far read_word
        stx first_old
        sty first_old+1
ended:  jsr_far this_char
        bne left_over
done:   rts
left_over:
        raise_far SYNTAX
.endproc

; Step 1.
.proc check_numbers
        lda step
        ora step+1
        beq bad
        jsr first_renumbered
        beq done
        push16 cursor                   ; the lines that keep their numbers must all come first
        ldx first_new
        ldy first_new+1
        jsr_far find_line
        pull16 limit
        compare16 cursor, limit
        bcc bad

        jsr first_renumbered
next:   lda number+1
        cmp #>FIRST_BAD_LINE
        .assert <FIRST_BAD_LINE = 0, error
        bcs bad
        jsr next_renumbered
        beq done
        bcc next
bad:    raise_far ILLEGAL_QUANTITY
done:   rts
.endproc

; These two go through the lines that get new numbers. Out: `cursor` and `number`, with Z = 1 after
; the last line; and from next_renumbered, C = 1 if the number has overflowed.
.proc first_renumbered
        ldx first_old
        ldy first_old+1
        jsr_far find_line
        copy16 first_new, number
        bra is_end
.endproc

.proc next_renumbered
        jsr follow_link
        add16 number, step, number
        ; falls through
.endproc

.proc is_end
        ldy #Line::next + 1
        lda (cursor),y
        rts
.endproc

; Copies the lines from `text` to program_start. A line's link is first copied as it is, and so
; leads to the lines that are yet to be copied: the program can be searched all the while.
.proc copy_program
        copy16 program_start, output
next:   ldy #Line::next + 1
        lda (text),y
        beq done
        iny
        lda (text),y                    ; for an error to name
        sta current_line
        iny
        lda (text),y
        sta current_line+1
        copy16 output, line
        stz line_size
  .repeat ::LINE_HEADER
        jsr copy_byte
  .endrepeat
        jsr copy_text
        bit rehearsal
        bmi next
        ldy #Line::next + 1
        lda output+1
        sta (line),y
        lda output
        sta (line)
        bra next
done:   rts
.endproc

; Copies the rest of the line, with its zero.
.proc copy_text
next:   jsr copy_byte
        beq done
        cmp #QUOTE
        beq quoted
        cmp #TOKEN_REM
        beq remark
        cmp #TOKEN_ESCAPE
        beq escaped
        cmp #TOKEN_GO
        beq go_to
        ldx #JUMP_COUNT - 1
search: cmp jumps,x
        beq targets
        dex
        bpl search
        bra next

go_to:  jsr copy_spaces
        cmp #TOKEN_TO
        bne next
target: jsr copy_byte
targets:
        jsr copy_spaces
        jsr copy_target
        jsr copy_spaces
        cmp #','
        beq target
        bra next

quoted: jsr copy_byte
        beq done
        cmp #QUOTE
        bne quoted
        bra next
escaped:
        jsr copy_byte
        bne next
        rts
remark: jsr copy_byte
        bne remark
done:   rts

jumps:  .byte TOKEN_GOTO, TOKEN_GOSUB, TOKEN_THEN, TOKEN_RUN, TOKEN_RESTORE
JUMP_COUNT = * - jumps
.endproc

; Copies the line number at `text`, if there is one, as its line's new number if it gets one.
.proc copy_target
        start = temp+2
        jsr_far this_char
        bcs done
        copy16 text, start
        jsr_far read_line_number
        jsr find_new_number
        bcs changed
        ldx text
        copy16 start, text
same:   jsr copy_byte
        cpx text
        bne same
done:   rts

changed:
        ldx number
        ldy number+1
        jsr format_decimal
        bit rehearsal
        bpl digit
        tya                             ; how many more digits it has than before
        clc
        adc start
        sec
        sbc text
        bmi digit
        add_a_to growth
digit:  lda NUMBER_TEXT-1,y
        jsr put_byte
        dey
        bne digit
        rts
.endproc

; In: X/Y = a line's old number. Out: C = 1 and `number`, if there is such a line and it gets a new one.
.proc find_new_number
        wanted = temp
        stx wanted
        sty wanted+1
        jsr first_renumbered
        bra test
next:   ldy #Line::number
        lda (cursor),y
        cmp wanted
        bne other
        iny
        lda (cursor),y
        cmp wanted+1
        beq done
other:  jsr next_renumbered
test:   bne next
        clc
done:   rts
.endproc

; Out: A = the first character that is no space, which is not copied.
.proc copy_spaces
next:   lda (text)
        cmp #' '
        bne done
        jsr copy_byte
        bra next
done:   rts
.endproc

; These two keep X and Y. Out: A = the byte, with Z.
.proc copy_byte
        lda (text)
        inc16 text
        ; falls through
.endproc

.proc put_byte
        inc line_size
        beq too_long
        bit rehearsal
        bmi done
        sta (output)
        inc16 output
done:   ora #0
        rts
too_long:
        raise_far LINE_TOO_LONG
.endproc
