; Multiplication and division, done a bit at a time as they are on paper.

.include "math/internal.inc"

.segment "MATH"

ten:    .byte $84, $20, $00, $00, $00

; fac = the packed float at A/Y * fac.
.proc float_multiply_memory
        jsr float_load_arg
        ; falls through
.endproc

; fac = arg * fac.
.proc float_multiply
        lda fac_exponent
        beq done
        lda arg_exponent
        beq zero
        clc
        adc fac_exponent
        jsr set_exponent_and_sign
        beq zero

        stz partial
        stz partial+1
        stz partial+2
        stz partial+3
        lda #0
        ldx #3
next_byte:
        sec
        ror arg_mantissa,x
next_bit:
        bcc shift
        tay
        clc
        lda partial+3
        adc fac_extra
        sta partial+3
        .repeat 3, i
        lda partial + 2 - i
        adc fac_mantissa + 3 - i
        sta partial + 2 - i
        .endrepeat
        tya
        adc fac_mantissa
shift:  ror
        .repeat 4, i
        ror partial + i
        .endrepeat
        lsr arg_mantissa,x
        bne next_bit
        dex
        bpl next_byte
        sta fac_mantissa
        .repeat 3, i
        lda partial + i
        sta fac_mantissa + 1 + i
        .endrepeat
        lda partial+3
        sta fac_extra
        jmp float_normalise
zero:   jmp float_zero
done:   rts
.endproc

; Gives fac the sign of a product or a quotient, and its exponent.
; In: C and A = the nine bits of the exponent, with the bias in it twice. Out: Z if that is too small.
.proc set_exponent_and_sign
        bcs large
        bmi fits
        lda #0
        rts
large:  bmi overflow
fits:   tax
        lda fac_sign
        eor arg_sign
        sta fac_sign
        txa
        eor #EXPONENT_BIAS
        sta fac_exponent
        rts
overflow:
        jmp float_overflow
.endproc

; fac = fac * 10, which is (4 * fac + fac) * 2.
.proc float_times_ten
        jsr float_copy_to_arg
        lda fac_exponent
        beq done
        clc
        adc #2
        bcs overflow
        sta fac_exponent
        jsr float_add
        inc fac_exponent
        beq overflow
done:   rts
overflow:
        jmp float_overflow
.endproc

; fac = the size of fac / 10.
.proc float_divide_by_ten
        jsr float_copy_to_arg
        stz arg_sign
        point_at ten
        jsr float_load
        bra float_divide
.endproc

; fac = the packed float at A/Y / fac.
.proc float_divide_memory
        jsr float_load_arg
        ; falls through
.endproc

; fac = arg / fac. The quotient has 34 bits, and arg's mantissa holds the remainder as it goes.
.proc float_divide
        lda fac_exponent
        bne not_by_zero
        raise DIVISION_BY_ZERO
zero:   jmp float_zero
not_by_zero:
        jsr float_round
        lda arg_exponent
        beq zero
        sec
        sbc fac_exponent
        jsr set_exponent_and_sign
        beq zero
        inc fac_exponent
        beq float_times_ten::overflow

        ldx #<-5                        ; counts up through `partial`
        lda #1                          ; collects bits, and is full when this one comes out
compare:
        .repeat 3, i
        ldy arg_mantissa + i
        cpy fac_mantissa + i
        bne compared
        .endrepeat
        ldy arg_mantissa+3
        cpy fac_mantissa+3
compared:
        bcc collect
subtract:
        tay
        .repeat 4, i
        lda arg_mantissa + 3 - i
        sbc fac_mantissa + 3 - i
        sta arg_mantissa + 3 - i
        .endrepeat
        tya
        sec
collect:
        rol
        bcs byte_full
double: asl arg_mantissa+3
        rol arg_mantissa+2
        rol arg_mantissa+1
        rol arg_mantissa
        bcs subtract
        bmi compare
        bra collect                     ; without its top bit, it is less than fac

byte_full:
        sta z:partial+5,x
        lda #1
        inx
        beq finish
        cpx #<-1
        bne double
        lda #%01000000                  ; only two bits are wanted of the last byte
        bra double

finish: lda partial+4
        lsr
        ror
        ror
        sta fac_extra
        .repeat 4, i
        lda partial + i
        sta fac_mantissa + i
        .endrepeat
        jmp float_normalise
.endproc
