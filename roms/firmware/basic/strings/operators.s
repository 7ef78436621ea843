; Joining and comparing strings. Temporaries are a stack, so the right side is always taken first.

.include "basic/basic.inc"
.include "strings.inc"

.export concatenate, compare_strings

.segment "BASIC"

; In: the left side as the value, and `text` on the +.
.proc concatenate
        left = variable
        push16 descriptor
        jsr next_char
        jsr evaluate_operand
        jsr require_string
        pull16 left
        lda (left)
        clc
        adc (descriptor)
        bcs too_long
        jsr reserve
        jsr take_string
        lda (left)
        jsr copy_part
        copy16 left, descriptor
        jsr take_string
        lda #0
        jsr copy_part
        jmp finish_string
too_long:
        raise STRING_TOO_LONG
.endproc

; Compares the value with the string whose descriptor is at X/Y, by their characters' codes.
; Out: A = -1, 0 or 1, as the value is below, equal to or above that string.
.proc compare_strings
        right        = cursor
        right_length = temp
        phy
        phx
        jsr take_string
        sta right_length
        stx right
        sty right+1
        pull16 descriptor
        jsr take_string

        ldy #0
next:   cpy string_length
        beq by_length
        cpy right_length
        beq by_length
        lda (right),y
        cmp (string),y
        bne differ
        iny
        bra next
by_length:
        lda right_length
        cmp string_length
        bne differ
        lda #0
        rts
differ: lda #1
        bcs done
        lda #$FF
done:   rts
.endproc
