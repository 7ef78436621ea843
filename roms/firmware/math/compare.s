; Signs and comparisons. All of these keep arg.

.include "math/internal.inc"

.segment "MATH"

; Out: A = -1, 0 or 1, with N and Z, as fac is below, at or above the packed float at A/Y.
.proc float_compare
        sta float_pointer
        sty float_pointer+1
        lda (float_pointer)
        beq float_sign
        tax
        ldy #1
        lda (float_pointer),y
        eor fac_sign
        bmi sign_of_fac
        cpx fac_exponent
        bne differ
        lda (float_pointer),y
        ora #TOP_BIT
        cmp fac_mantissa
        bne differ
        .repeat 2, i
        iny
        lda (float_pointer),y
        cmp fac_mantissa + 1 + i
        bne differ
        .endrepeat
        iny
        lda #TOP_BIT - 1                ; borrows if fac would round up
        cmp fac_extra
        lda (float_pointer),y
        sbc fac_mantissa+3
        bne differ
        rts
differ: bcc sign_of_fac                 ; fac is further from zero
        bit fac_sign
        bmi above
        bra below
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
