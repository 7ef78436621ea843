; Signs and comparisons. All of these keep arg.

.include "math/internal.inc"

.segment "MATH"

; Out: A = -1, 0 or 1, with N and Z, as fac is below, at or above the packed float at A/Y.
.proc float_compare
        sta float_pointer
        sty float_pointer+1
        lda (float_pointer)
        beq float_sign
        ldy #Float::mantissa
        lda (float_pointer),y
        eor fac_sign
        bmi sign_of_fac
        ; falls through
.endproc

; Two numbers with the same sign are told apart by the first byte in which they differ.
.proc compare_sizes
        ldy #0
next:   lda (float_pointer),y
        ora hidden_bits,y
        cmp fac,y
        bne judge
        iny
        cpy #PACKED_SIZE - 1
        bne next

        lda fac_extra                   ; the official ROM's answers show only fac's last byte as rounded
        asl
        lda fac_mantissa+3
        adc #0
        eor (float_pointer),y
        beq done
        clc                             ; so if the two were the same, rounding has made fac the larger
        lda (float_pointer),y
        sbc fac_mantissa+3

judge:  ror                             ; bit 7: fac is nearer to zero
        eor fac_sign
        bmi below
        bra above
done:   rts

hidden_bits:
        .byte 0, TOP_BIT, 0, 0
.endproc

; Out: A = -1, 0 or 1, with N and Z, as fac is below, at or above zero. Keeps X and Y.
.proc float_sign
        lda fac_exponent
        bne sign_of_fac
        rts
.endproc

sign_of_fac:
        bit fac_sign
        bmi below
above:  lda #1
        rts
below:  lda #<-1
        rts

; fac = -1, 0 or 1, by its sign.
.proc float_sgn
        jsr float_sign
        jmp float_from_byte
.endproc

; fac = -fac. Keeps X and Y.
.proc float_negate
        lda fac_exponent
        beq done
        lda fac_sign
        eor #$FF
        sta fac_sign
done:   rts
.endproc

; fac = its size. Keeps A, X and Y.
.proc float_abs
        lsr fac_sign
        rts
.endproc
