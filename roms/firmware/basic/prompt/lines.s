; Changing the program: storing and deleting lines, NEW and OLD. The lines lie one after another in
; the order of their numbers, so each change moves all that follows, and mends the links.

.include "prompt.inc"

.import abandon_loops
.export store_line, forget_program, move_tail, relink_from_cursor, follow_link, do_new

        annex_statement do_old, recover_program, abandon_loops

.segment "BASIC"

; NEW
.proc do_new
        bne done
        jsr_far forget_program
        empty_stack
        jmp report_no_error
done:   rts
.endproc

; Makes each line's link point at the line after it. Out: X/Y = the address after the end mark.
.proc relink_program
        jsr_far relink
        rts
.endproc

.segment "ANNEX"

; Only the first link is overwritten, so OLD can undo this.
.proc forget_program
        lda #0
        ldy #Line::next + 1
        sta (program_start),y
        sta (program_start)
        copy16 program_start, cursor
        jsr pass_end_mark
        ; falls through
.endproc

; In: X/Y = where the program now ends.
.proc set_program_end
        stx variables_start
        sty variables_start+1
        jsr_far clear_variables
        rts
.endproc

; OLD
.proc recover_program
        bne done
        ldy #Line::text
        lda (program_start),y
        beq linked                      ; no line was ever here
        ldy #Line::next + 1
        lda program_start+1             ; any link will do that is not an end mark
        sta (program_start),y
linked: jsr relink
        lda #0                          ; a program that relink gave up on must still end
        sta (cursor)
        ldy #Line::next + 1
        sta (cursor),y
        jsr pass_end_mark
        bra set_program_end
done:   rts
.endproc

; Puts the tokenised line in LINE_BUFFER in place of line X/Y. An empty one only deletes.
.proc store_line
        number = locals
        place  = locals+2
        size   = locals+4               ; of the new line
        after  = locals+5               ; the line that is to follow it
        stx number
        sty number+1
        jsr_far find_line
        copy16 cursor, place
        bcc found
        jsr follow_link
found:  copy16 cursor, after

        ldx #<-1
measure:
        inx
        lda LINE_BUFFER,x
        bne measure
        txa
        beq sized
        clc
        adc #LINE_HEADER + 1
sized:  sta size

        copy16 place, limit
        lda size
        add_a_to limit
        copy16 after, cursor
        jsr move_tail
        ldy size
        beq stored
        dey
copy:   lda LINE_BUFFER - LINE_HEADER,y
        sta (place),y
        dey
        cpy #LINE_HEADER
        bcs copy
        lda number+1
        sta (place),y
        dey
        lda number
        sta (place),y
        dey
        lda place+1                     ; any link will do that is not an end mark
        sta (place),y
stored: copy16 place, cursor
        jmp relink_from_cursor
.endproc

; Moves `cursor` from a line to the next. Keeps X.
.proc follow_link
        ldy #Line::next + 1
        lda (cursor),y
        tay
        lda (cursor)
        sta cursor
        sty cursor+1
        rts
.endproc

; Moves the part of the program from `cursor` on to `limit`, and forgets the variables. If there is
; no room, the error comes before the program has changed.
.proc move_tail
        from  = cursor
        to    = limit
        count = temp
        jsr_far clear_variables
        sub16 variables_start, from, count
        bcs counted
        stz count                       ; the variables were moved down into the program
        stz count+1
counted:
        clc
        lda to
        adc count
        tax
        lda to+1
        adc count+1
        tay
        jsr_far make_room
        phx
        phy
        compare16 from, to
        jsr move_bytes
        ply
        plx
        jmp set_program_end

; In: C = 1 to move them down, which must start with the first byte, as up must with the last.
move_bytes:
        ldx count+1
        bcc up
        ldy #0
down:   cpy count
        bne lower
        txa
        beq done
lower:  lda (from),y
        sta (to),y
        iny
        bne down
        inc from+1
        inc to+1
        dex
        bra down

up:     txa
        adc from+1
        sta from+1
        txa
        adc to+1
        sta to+1
        ldy count
next:   tya
        bne higher
        txa
        beq done
        dex
        dec from+1
        dec to+1
higher: dey
        lda (from),y
        sta (to),y
        bra next
done:   rts
.endproc

; As relink_program. It also leaves `cursor` at the end mark.
.proc relink
        copy16 program_start, cursor
        ; falls through
.endproc

; In a damaged program this stops, and writes nothing more, at what cannot be a line.
.proc relink_from_cursor
next:   ldy #Line::next + 1
        lda (cursor),y
        beq pass_end_mark
        ldy #Line::text                 ; a line has at least one character, even if that is a zero
scan:   iny
        beq pass_end_mark
        lda (cursor),y
        bne scan
        tya
        sec
        adc cursor
        tax
        lda cursor+1
        adc #0
        cmp #>IO_PAGE
        bcs pass_end_mark
        ldy #Line::next + 1
        sta (cursor),y
        txa
        sta (cursor)
        jsr follow_link
        bra next
.endproc

; Out: X/Y = the address after the end mark at `cursor`.
.proc pass_end_mark
        lda cursor
        ldy cursor+1
        clc
        adc #END_MARK_SIZE
        tax
        bcc done
        iny
done:   rts
.endproc
