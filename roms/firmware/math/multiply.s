; Multiplication and division, done a bit at a time as they are on paper.
;
; The exponents are added or subtracted, and the mantissa is built up in `partial`.

.include "math/internal.inc"

.segment "MATH"

fac_guard = arg_extra                   ; which only addition needs
remainder = arg_mantissa
divisor   = fac_mantissa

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

; fac = arg / fac.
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
        ; falls through
.endproc

; Long division of arg's mantissa by fac's. The quotient has two bits more than a float holds: one
; because its first may be 0, and one to round by.
.proc divide_mantissas
        lda remainder
        clc
        .repeat 4, i
        ldx #i
        ldy #8
        jsr find_quotient_bits
        .endrepeat
        stz partial+4
        inx
        ldy #2
        jsr find_quotient_bits
        lda partial+4                   ; those two belong at the top of their byte
        lsr
        ror
        ror
        sta partial+4
        jmp take_partial
.endproc

; Shifts the quotient's next Y bits into byte X of `partial`. A bit is 1 if the divisor can be taken
; from the remainder, which then doubles. In and out: C and A = the remainder's top nine bits. Keeps X.
.proc find_quotient_bits
next:   bcs take
        cmp divisor                     ; the top bytes nearly always decide it
        bcc record
        beq close
take:   sta remainder
        .repeat 3, i
        lda remainder + 3 - i
        sbc divisor + 3 - i
        sta remainder + 3 - i
        .endrepeat
        lda remainder
        sbc divisor
        sec
record: rol partial,x
        asl remainder+3
        rol remainder+2
        rol remainder+1
        rol
        dey
        bne next
        rts

close:  .repeat 3, i
        lda remainder + 3 - i
        sbc divisor + 3 - i
        .endrepeat
        lda divisor                     ; which was in A
        bcs take
        bra record
.endproc
