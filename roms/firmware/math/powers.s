; LOG, EXP and ^. A float's exponent is already most of its logarithm to base 2, so LOG and EXP work
; in that base, and need a polynomial only for the mantissa. polynomial.s says where the tables come from.

.include "math/internal.inc"
.include "math/functions.inc"

; The exponents from which a float is at least 128, and has no bit for the units.
EXPONENT_OF_128 = EXPONENT_BIAS + 8
ALWAYS_EVEN     = EXPONENT_BIAS + 33

; What EXP adds to fac_extra in its power of two, as the official ROM is seen to. The steps before
; that all lose a little, and without this lean away from zero INT(2^N) would often be one too low.
LEAN = $50

.segment "MATH"

root_half:      .byte $80, $35, $04, $F3, $34
root_two:       .byte $81, $35, $04, $F3, $34
minus_half:     .byte $80, $80, $00, $00, $00
log_of_two:     .byte $80, $31, $72, $17, $F8
log2_of_e:      .byte $81, $38, $AA, $3B, $29

; The logarithm to base 2 of (1 + z) / (1 - z), in odd powers of z, for z within 0.172 of zero.
log2_table:
        .byte 3
        .byte $7F, $5E, $56, $CB, $79   ;  0.4342559419
        .byte $80, $13, $9B, $0B, $64   ;  0.5765845412
        .byte $80, $76, $38, $93, $16   ;  0.9618007592
        .byte $82, $38, $AA, $3B, $20   ;  2.885390073

; 2 to the power of a fraction from 0 to 1.
exp2_table:
        .byte 7
        .byte $71, $34, $58, $3E, $5F   ;  0.00002149876376
        .byte $74, $16, $7E, $B3, $1A   ;  0.0001435231403
        .byte $77, $2F, $EE, $E3, $85   ;  0.001342263482
        .byte $7A, $1D, $84, $1C, $2A   ;  0.009614017014
        .byte $7C, $63, $59, $58, $0A   ;  0.05550512686
        .byte $7E, $75, $FD, $E7, $C6   ;  0.2402263846
        .byte $80, $31, $72, $18, $10   ;  0.6931471862
        .byte $81, $00, $00, $00, $00   ;  1

; fac = the natural logarithm of fac. Zero or less is an ILLEGAL QUANTITY.
; For a mantissa m, z = 1 - SQR(2) / (m + SQR(1/2)) makes (1 + z) / (1 - z) equal to m * SQR(2).
.proc float_log
        jsr float_sign
        dec
        bne not_positive
        lda fac_exponent
        eor #EXPONENT_BIAS
        pha
        lda #EXPONENT_BIAS
        sta fac_exponent
        point_at root_half
        jsr float_add_memory
        point_at root_two
        jsr float_divide_memory
        point_at float_one
        jsr float_subtract_memory
        point_at log2_table
        jsr float_odd_polynomial
        point_at minus_half             ; takes the SQR(2) out again
        jsr float_add_memory
        pla
        jsr float_add_byte
        point_at log_of_two
        jmp float_multiply_memory
not_positive:
        jmp illegal_quantity
.endproc

; fac = arg to the power of the packed float at A/Y.
.proc float_power_memory
        jsr float_load
        ; falls through
.endproc

; fac = arg to the power of fac, which is EXP(fac * LOG(arg)). Anything to the power 0 is 1, and 0 to
; any other power is 0. A negative number has only whole powers: the rest are an ILLEGAL QUANTITY.
.proc float_power
        lda fac_exponent
        beq float_exp
        lda arg_exponent
        bne not_zero
        jmp float_zero
not_zero:
        push_fac
        lda #0
        bit arg_sign
        bpl sign_known
        jsr parity
        stz arg_sign
sign_known:
        pha
        jsr float_copy_from_arg
        jsr float_log
        ply
        pull_arg
        phy
        jsr float_multiply
        jsr float_exp
        pla
        beq done
        jmp float_negate
done:   rts
.endproc

; Out: A = 1 if fac is odd, or 0 if it is even. A fraction is an ILLEGAL QUANTITY. Clobbers fac; keeps arg.
.proc parity
        lda fac_exponent
        cmp #ALWAYS_EVEN
        bcs even
        sbc #EXPONENT_BIAS - 1          ; C is clear
        bcc fraction
        beq fraction
        tax
shift:  asl fac_mantissa+3              ; the last bit out is the units
        rol fac_mantissa+2
        rol fac_mantissa+1
        rol fac_mantissa
        dex
        bne shift
        lda fac_mantissa
        .repeat 3, i
        ora fac_mantissa + 1 + i
        .endrepeat
        bne fraction
        rol
        rts
even:   lda #0
        rts
fraction:
        jmp illegal_quantity
.endproc

; fac = e to the power of fac. Above 88.03 that is an OVERFLOW, and below -88.03 it is zero.
.proc float_exp
        minus_whole = function_scratch
        low_bits = minus_whole + PACKED_SIZE

        point_at log2_of_e
        jsr float_multiply_memory
        lda fac_extra
        clc
        adc #LEAN
        tay
        ror fac_extra                   ; rounding takes the carry up into the mantissa
        jsr float_copy_to_arg
        lda fac_exponent
        cmp #EXPONENT_OF_128
        bcs out_of_range

        sty low_bits
        jsr float_to_signed             ; the whole part of its first 32 bits, for the result's exponent
        txa
        cmp #<-128
        beq zero
        pha
        jsr float_from_byte
        jsr float_negate
        store_fac minus_whole
        jsr float_copy_from_arg         ; the fraction is found in fac, which has room for 40 bits
        lda low_bits
        sta fac_extra
        point_at minus_whole
        jsr float_add_memory
        point_at exp2_table
        jsr float_polynomial
        pla
        clc
        bmi scale_down
        adc fac_exponent
        bcs overflow
        sta fac_exponent
        rts
scale_down:
        adc fac_exponent
        sta fac_exponent
        rts

out_of_range:
        bit fac_sign
        bmi zero
overflow:
        jmp float_overflow
zero:   jmp float_zero
.endproc
