; The fields of a typed line or of a DATA statement, which commas separate. They are not tokenised.

.include "basic/basic.inc"
.include "basic/strings/strings.inc"
.include "io.inc"

.segment "BASIC"

; Assigns the field at `source` to the target, and moves `source` past it.
; Out: C = 1 if anything follows but a comma, a colon or the line's end.
.proc read_field
        jsr skip_spaces
        bit target_type
        bpl number
        jsr read_text
        bra store
number: ldx source
        ldy source+1
        lda #LONGEST_STRING
        jsr float_parse
        jsr advance_source
        jsr return_number
store:  jsr assign
        jsr skip_spaces
        jsr is_separator
        sec
        bne done
        clc
done:   rts
.endproc

; Makes the field at `source` the string value. In: A = its first character.
.proc read_text
        ldy #$FF
        cmp #QUOTE
        beq quoted
plain:  iny
        lda (source),y
        jsr is_separator
        bne plain
        bra take_text

quoted: inc16 source
next:   iny
        lda (source),y
        beq take_text
        cmp #QUOTE
        bne next
        jsr take_text
        inc16 source
        rts
.endproc

; Makes the Y characters at `source` the string value, and moves past them. Those in the program
; stay there, and take no room in the heap.
.proc take_text
        sty new_length
        copy16 source, new_body
        jsr advance_source
        ldy new_body+1
        cpy #>LINE_BUFFER
        beq copy
        jmp finish_string
copy:   ldx new_body
        lda new_length
        jmp copy_string
.endproc

; Out: Z = 1 if A ends a field.
.proc is_separator
        cmp #','
        beq done
        cmp #':'
        beq done
        cmp #0
done:   rts
.endproc

; Out: A = the character at `source`.
.proc skip_spaces
        ldy #$FF
next:   iny
        lda (source),y
        cmp #' '
        beq next
        jsr advance_source
        lda (source)
        rts
.endproc

; Adds Y to `source`.
.proc advance_source
        tya
        add_a_to source
        rts
.endproc
