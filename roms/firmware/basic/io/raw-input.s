; LINPUT, LINPUT# and BINPUT#, which put characters into a string just as they come.
;
; Each makes a string as long as it could need, reads straight into that, and then shortens it.

.include "basic/basic.inc"
.include "io.inc"

.export do_linput, do_linput_file, do_binput_file

delimiter = locals

.segment "BASIC"

; LINPUT variable
.proc do_linput
        jsr read_string_target
        lda #LINE_LIMIT + 1
        jsr new_string
        ldy #0
next:   jsr CHRIN
        cmp #CODE_RETURN
        beq done
        jsr append
        bra next
done:   ldx channel                     ; under CMD the RETURN would go to the file
        bne store
        jsr CHROUT
        bra store
.endproc

; LINPUT# file, variable [,delimiter]
.proc do_linput_file
        jsr take_input_from
        jsr read_string_target
        ldx #CODE_RETURN
        jsr accept_comma
        bcc read
        jsr read_byte
read:   stx delimiter
        lda #LONGEST_STRING
        jsr new_string
        ldy #0
next:   jsr CHRIN
        cmp delimiter
        beq end_of_input
        jsr append
        lda status
        beq next
        bra end_of_input
.endproc

; BINPUT# file, variable, length
.proc do_binput_file
        jsr take_input_from
        jsr read_string_target
        jsr read_next_byte
        beq nothing
        jsr new_string
        ldy #0
next:   jsr CHRIN
        sta (string),y
        iny
        cpy string_length
        beq end_of_input
        lda status
        beq next
        bra end_of_input
nothing:
        jmp illegal_quantity
.endproc

; In: Y = how many characters were read.
.proc end_of_input
        phy
        jsr reset_io
        ply
        ; falls through
.endproc

; Cuts the new string down to Y characters, and assigns it.
.proc store
        tya
        sta (descriptor)
        .assert Descriptor::length = 0, error
        jmp assign
.endproc

; Puts A at position Y of the string, and moves Y on. To fill the string is an error.
.proc append
        sta (string),y
        iny
        cpy string_length
        beq full
        rts
full:   raise STRING_TOO_LONG
.endproc

; As read_target, for what must be a string.
.proc read_string_target
        jsr read_target
        bit target_type
        bpl mismatch
        rts
mismatch:
        jmp type_mismatch
.endproc
