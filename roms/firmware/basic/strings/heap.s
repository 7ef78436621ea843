; Where strings live. A variable holds only a descriptor. The characters are in the program, if they
; came from a literal, or else in a heap that grows down from strings_end towards the arrays. Nothing
; records which parts of the heap are dead: when it is full, collector.s works that out.
;
; A string that no variable holds yet has its descriptor in `temporaries`, which is a small stack.

.include "basic/basic.inc"
.include "strings.inc"

.export read_literal, empty_string, store_string

.segment "BASIC"

; Makes a string of A characters the value, for the caller to fill in. Out: string, string_length.
.proc new_string
        jsr reserve
        sta string_length
        copy16 new_body, string
        bra finish_string
.endproc

; Makes a copy of the A characters at X/Y the value. They must not be in the heap.
.proc copy_string
        stx string
        sty string+1
        jsr reserve
        sta string_length
        lda #0
        jsr copy_part
        bra finish_string
.endproc

; A string in quotes, as an operand. The closing quote may be left off at the end of a line.
.proc read_literal
        inc16 text
        ldx text
        lda text+1
        pha
        ldy #$FF
next:   iny
        lda (text),y
        beq ended
        cmp #QUOTE
        bne next
ended:  sty new_length
        jsr advance_text
        lda (text)
        beq unclosed
        jsr next_char
unclosed:
        ply
        lda new_length
        cpy #>LINE_BUFFER               ; the next typed line will overwrite this one
        beq copy_string
        stx new_body
        sty new_body+1
        ; falls through
.endproc

; Makes the string at new_body, of new_length, the value.
.proc finish_string
        ldx temporary_end
        cpx #temporaries + TEMPORARY_COUNT * .sizeof(Descriptor)
        bcs too_complex
        stx descriptor
        stz descriptor+1
        lda new_length
        sta Descriptor::length,x
        lda new_body
        sta Descriptor::body,x
        lda new_body+1
        sta Descriptor::body + 1,x
        inx
        inx
        inx
        stx temporary_end
        bra is_string
too_complex:
        raise FORMULA_TOO_COMPLEX
.endproc

; Makes the empty string the value, without using a temporary.
.proc empty_string
        set16 descriptor, nothing
        bra is_string
nothing:
        .res .sizeof(Descriptor)
.endproc

.proc is_string
        lda #TYPE_STRING
        sta value_type
        rts
.endproc

; Uses up the string value. Its characters can still be read until another string is made.
; Out: string and X/Y = where they are; string_length and A = how many, with Z. Keeps the scratch.
.proc take_string
        jsr look_at_string
        jsr drop_temporary
        bcc done
        lda string                      ; the newest string's room can be had back at once
        cmp strings_start
        bne done
        lda string+1
        cmp strings_start+1
        bne done
        lda string_length
        add_a_to strings_start
done:   ldx string
        ldy string+1
        lda string_length
        rts
.endproc

; Copies the value's descriptor to string and string_length.
.proc look_at_string
        ldy #Descriptor::body + 1
        lda (descriptor),y
        sta string+1
        dey
        lda (descriptor),y
        sta string
        lda (descriptor)
        sta string_length
        rts
.endproc

; Out: C = 1 if the value's descriptor was a temporary one, which is now free again.
.proc drop_temporary
        lda descriptor+1
        clc
        bne done
        lda descriptor
        sta temporary_end
        sec
done:   rts
.endproc

; Stores the string value at `target`. No two variables may share a body in the heap, since the
; collector would move it for one of them only.
.proc store_string
        jsr look_at_string
        lda descriptor+1
        beq store
        compare16 string, strings_start
        bcc store
        lda string_length
        jsr reserve
        jsr look_at_string              ; which may have moved
        lda #0
        jsr copy_part
        copy16 new_body, string

store:  jsr drop_temporary
        copy16 target, cursor
        lda string_length
        sta (cursor)
        ldy #Descriptor::body
        lda string
        sta (cursor),y
        iny
        lda string+1
        sta (cursor),y
        rts
.endproc

; Copies string_length characters from `string` into the new string, from its position A on.
.proc copy_part
        ldy new_body+1
        clc
        adc new_body
        sta cursor
        bcc same_page
        iny
same_page:
        sty cursor+1
        ldy string_length
        beq done
next:   dey
        lda (string),y
        sta (cursor),y
        tya
        bne next
done:   rts
.endproc

; Takes A bytes from the heap, which may move every string in it. Out: new_body, new_length and A.
.proc reserve
        sta new_length
        jsr try
        bcs fits
        jsr_far collect_strings
        jsr try
        bcc out_of_memory
fits:   copy16 new_body, strings_start
        lda new_length
        rts

try:    lda strings_start
        sec
        sbc new_length
        sta new_body
        lda strings_start+1
        sbc #0
        sta new_body+1
        compare16 new_body, arrays_end
        rts
.endproc

; Makes sure that the program, variables and arrays may grow up to X/Y. Keeps X, Y and the scratch.
.proc make_room
        jsr try
        bcc fits
        phx
        phy
        jsr_far collect_strings
        ply
        plx
        jsr try
        bcs out_of_memory
fits:   rts

try:    cpx strings_start
        tya
        sbc strings_start+1
        rts
.endproc

.proc out_of_memory
        raise OUT_OF_MEMORY
.endproc
