; Addition and subtraction, and the shifts that keep a mantissa's top bit set.
;
; To add two numbers, shift the smaller one's mantissa right until the exponents are equal, add or
; subtract the mantissas, and then normalise. All this is done in 40 bits: what falls off the end is lost.

.include "math/internal.inc"

.segment "MATH"

shifted_out = partial                   ; which only multiplication and division need

half:   .byte $80, $00, $00, $00, $00

; fac's 40 bits = those of one register - those of the other. Out: C clear if that is negative.
.macro subtract_mantissas one, one_extra, other, other_extra
        sec
        lda one_extra
        sbc other_extra
        sta fac_extra
        .repeat 4, i
        lda one + Float::mantissa + 3 - i
        sbc other + Float::mantissa + 3 - i
        sta fac_mantissa + 3 - i
        .endrepeat
.endmacro

; fac = the packed float at A/Y - fac.
.proc float_subtract_memory
        jsr float_load_arg
        ; falls through
.endproc

; fac = arg - fac.
.proc float_subtract
        lda fac_sign
        eor #$FF
        sta fac_sign
        bra float_add
.endproc

; fac = fac + 1/2.
.proc float_add_half
        point_at half
        ; falls through
.endproc

; fac = the packed float at A/Y + fac.
.proc float_add_memory
        jsr float_load_arg
        ; falls through
.endproc

; fac = arg + fac.
.proc float_add
        lda fac_exponent
        bne not_zero
        jmp float_copy_from_arg
not_zero:
        ldy arg_exponent
        bne neither_zero
        rts
neither_zero:
        stz arg_extra
        sec
        sbc arg_exponent
        beq aligned
        bcs arg_is_smaller

        sty fac_exponent
        eor #$FF
        inc
        tay
        ldx #fac_mantissa
        lda fac_extra
        jsr shift_right
        sta fac_extra
        lda fac_sign
        eor arg_sign
        bpl add
        subtract_mantissas arg, arg_extra, fac, fac_extra
        lda arg_sign
        sta fac_sign
        jmp float_normalise

arg_is_smaller:
        pha
        tay
        ldx #arg_mantissa
        lda #0
        jsr shift_right
        sta arg_extra
        ; The official ROM's sums show fac's extra byte in place of arg's, if arg has moved by
        ; exactly 2 to 17 bytes. The last printed digit can depend on it, so ours do too.
        pla
        sec
        sbc #16
        and #%10000111
        bne aligned
        lda fac_extra
        sta arg_extra

aligned:
        lda fac_sign
        eor arg_sign
        bmi take_arg_from_fac
add:    clc
        lda fac_extra
        adc arg_extra
        sta fac_extra
        .repeat 4, i
        lda fac_mantissa + 3 - i
        adc arg_mantissa + 3 - i
        sta fac_mantissa + 3 - i
        .endrepeat
        bcs shift_in_carry
        rts
.endproc

; Makes room for a carry out of the top of fac's mantissa. In: C set. Keeps A, X and Y.
.proc shift_in_carry
        .repeat 4, i
        ror fac_mantissa + i
        .endrepeat
        ror fac_extra
        inc fac_exponent
        beq float_overflow
        rts
.endproc

.proc float_overflow
        raise OVERFLOW
.endproc

; The end of float_add, for numbers whose signs differ.
.proc take_arg_from_fac
        subtract_mantissas fac, fac_extra, arg, arg_extra
        bcs float_normalise
        jsr negate_mantissa             ; arg was the larger
        ; falls through
.endproc

; Shifts fac's mantissa left until its top bit is set. A number too small to hold becomes zero. Keeps arg.
.proc float_normalise
        ldx #0                          ; how many places it has moved
        lda fac_mantissa
        bmi normal
        bne bits
bytes:  txa
        clc
        adc #8
        tax
        lda fac_mantissa+1
        .repeat 2, i
        ldy fac_mantissa + 2 + i
        sty fac_mantissa + 1 + i
        .endrepeat
        ldy fac_extra
        sty fac_mantissa+3
        stz fac_extra
        sta fac_mantissa
        cpx #32                         ; the extra byte alone does not make a number
        beq float_zero
        tay
        beq bytes
        bmi scale
bits:   inx
        asl fac_extra
        rol fac_mantissa+3
        rol fac_mantissa+2
        rol fac_mantissa+1
        rol
        bpl bits
        sta fac_mantissa
scale:  txa
        eor #$FF
        sec
        adc fac_exponent
        bcc float_zero
        sta fac_exponent
normal: lda fac_exponent
        beq float_zero
        rts
.endproc

; fac = 0. Keeps A, X, Y and arg.
.proc float_zero
        stz fac_exponent
        stz fac_sign
        rts
.endproc

; Takes the two's complement of fac's 40 bits, and changes its sign. Keeps X, Y and arg.
.proc negate_mantissa
        sec
        lda #0
        sbc fac_extra
        sta fac_extra
        .repeat 4, i
        lda #0
        sbc fac_mantissa + 3 - i
        sta fac_mantissa + 3 - i
        .endrepeat
        lda fac_sign
        eor #$FF
        sta fac_sign
        rts
.endproc

; Shifts 40 bits right by Y places: the four bytes at zero page address X, and then A. Keeps X.
.proc shift_right
        cpy #8
        bcc bits
        jsr shift_bytes_right
bits:   dey
        bmi done
next:   lsr 0,x
        ror 1,x
        ror 2,x
        ror 3,x
        ror
        dey
        bpl next
done:   rts
.endproc

; The same, for Y of 8 or more, but only by whole bytes. Out: Y = the places still to go.
.proc shift_bytes_right
        tya
        sec
next:   sbc #8
        ldy 3,x
        sty shifted_out
        .repeat 3, i
        ldy 2-i,x
        sty 3-i,x
        .endrepeat
        stz 0,x
        cmp #8
        bcs next
        tay
        lda shifted_out
        rts
.endproc
