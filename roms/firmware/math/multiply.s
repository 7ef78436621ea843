; Multiplication and division, done a bit at a time as they are on paper.
;
; The exponents are added or subtracted, and the mantissa is built up in `partial`.

.include "math/internal.inc"

.segment "MATH"

fac_guard = arg_extra                   ; which only addition needs

ten:    .byte $84, $20, $00, $00, $00

; Adds fac's 48 bits to the product's, `places` bytes to the right. What hangs over the end is left out.
; Both numbers have a sixth byte, their guard, which takes up most of that error.
.macro add_to_product places
        .local done
        clc
        lda product_guard
        adc_byte_of_fac 5 - places
        sta product_guard
        .repeat 5 - places, i
        lda partial + 4 - i
        adc_byte_of_fac 4 - places - i
        sta partial + 4 - i
        .endrepeat
        .if places > 0
        bcc done
        .repeat places, i
        inc partial + places - 1 - i
        .if i < places - 1
        bne done
        .endif
        .endrepeat
        .endif
done:
.endmacro

.macro adc_byte_of_fac byte
        .if byte = 5
        adc fac_guard
        .elseif byte = 4
        adc fac_extra
        .else
        adc fac_mantissa + byte
        .endif
.endmacro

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
        bcc zero
        bne multiply_mantissas
zero:   jmp float_zero
done:   rts
.endproc

; Each set bit of arg adds fac to the product, shifted right by that bit's place. Shifting by whole
; bytes is free, so eight shifts are enough: each serves one bit from each of arg's four bytes.
.proc multiply_mantissas
        .repeat 5, i
        stz partial + i
        .endrepeat
        stz product_guard
        stz fac_guard
        ldx #8
next:   lsr fac_mantissa
        .repeat 3, i
        ror fac_mantissa + 1 + i
        .endrepeat
        ror fac_extra
        ror fac_guard
        .repeat 4, byte
        asl arg_mantissa + byte
        bcc :+
        add_to_product byte
:
        .endrepeat
        dex
        beq take_partial
        jmp next
.endproc

; Makes the five bytes of `partial` fac's mantissa.
.proc take_partial
        .repeat 4, i
        lda partial + i
        sta fac_mantissa + i
        .endrepeat
        lda partial+4
        sta fac_extra
        jmp float_normalise
.endproc

; Gives fac the sign of a product or a quotient, and its exponent.
; In: C and A = the nine bits of the exponent, with the bias in it twice.
; Out: C clear if it would be below 0, and Z if it is 0.
.proc set_exponent_and_sign
        bcs large
        bmi fits
        rts
large:  bmi overflow
fits:   tax
        lda fac_sign
        eor arg_sign
        sta fac_sign
        txa
        eor #EXPONENT_BIAS
        sta fac_exponent
        sec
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
        bcc zero
        bne scale
        stz fac_sign                    ; the official ROM's smallest quotients are all positive
scale:  inc fac_exponent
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
        sta partial+4
        jmp take_partial
.endproc
