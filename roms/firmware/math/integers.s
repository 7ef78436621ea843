; Conversions between floats and integers. All but float_add_byte keep arg.

.include "math/internal.inc"

; The exponents at which the binary point comes after 16 and 32 bits of the mantissa.
WORD_EXPONENT = EXPONENT_BIAS + 16
LONG_EXPONENT = EXPONENT_BIAS + 32
LONGEST_SHIFT = 135                     ; the official ROM leaves fac_extra alone beyond this

.segment "MATH"

lowest_word:    .byte $90, $80, $00, $00, $00           ; -32768

; fac = the signed byte in A.
.proc float_from_byte
        tay
        ldx #0
        lda #EXPONENT_BIAS + 8
        bra from_signed
.endproc

; fac = the signed word in X/Y.
.proc float_from_signed
        lda #WORD_EXPONENT
        ; falls through
.endproc

; fac = the signed fraction in X/Y, with the exponent in A.
.proc from_signed
        cpy #TOP_BIT
        bra from_word
.endproc

; fac = the unsigned word in X/Y.
.proc float_from_unsigned
        lda #WORD_EXPONENT
        clc
        ; falls through
.endproc

; In: X/Y, with A and C as for float_from_mantissa.
.proc from_word
        sty fac_mantissa
        stx fac_mantissa+1
        stz fac_mantissa+2
        stz fac_mantissa+3
        ; falls through
.endproc

; Makes a float of the bits in fac's mantissa. In: A = the exponent, C if they are a negative number's.
.proc float_from_mantissa
        sta fac_exponent
        stz fac_extra
        stz fac_sign
        bcc positive
        jsr negate_mantissa
positive:
        jmp float_normalise
.endproc

; fac = fac + the signed byte in A.
.proc float_add_byte
        tay
        jsr float_copy_to_arg
        tya
        jsr float_from_byte
        jmp float_add
.endproc

; fac = the greatest whole number that is not above it, once it is rounded.
.proc float_int
        lda fac_exponent
        cmp #LONG_EXPONENT
        bcs done                        ; it has no fraction
        jsr float_round
        jsr float_to_long
        asl fac_sign
        lda #LONG_EXPONENT
        bra float_from_mantissa
done:   rts
.endproc

; Out: X/Y = INT(fac), from -32768 to 32767.
.proc float_to_signed
        lda fac_exponent
        cmp #WORD_EXPONENT
        bcc to_word
        point_at lowest_word
        jsr float_compare
        beq to_word
        jmp illegal_quantity
.endproc

; Out: X/Y = INT(fac), from 0 to 65535.
.proc float_to_unsigned
        bit fac_sign
        bmi illegal
        lda fac_exponent
        cmp #WORD_EXPONENT + 1
        bcc to_word
illegal:
        jmp illegal_quantity
.endproc

; Out: X/Y = the low word of INT(fac).
.proc to_word
        jsr float_to_long
        ldx fac_mantissa+3
        ldy fac_mantissa+2
        rts
.endproc

; Turns fac's mantissa into INT(fac), as 32 signed bits, highest byte first.
; From 2^31 up there is no room, and it gives 0, or -1 if negative, as on the official ROM.
.proc float_to_long
        lda fac_exponent
        beq clear_mantissa
        bit fac_sign
        bpl drop_fraction
        jsr negate_mantissa
        jsr invert                      ; ones must come in at the top, so shift zeros into the inverse
        jsr drop_fraction
invert: .repeat 4, i
        lda fac_mantissa + i
        eor #$FF
        sta fac_mantissa + i
        .endrepeat
        lda fac_extra
        eor #$FF
        sta fac_extra
        lda #$FF
        sta fac_sign
        rts
.endproc

; Shifts fac's mantissa right until the binary point is at its end.
; The last whole byte to go stays in fac_extra, as on the official ROM: Prog8 goes on to round by it.
.proc drop_fraction
        lda #LONG_EXPONENT
        sec
        sbc fac_exponent
        beq clear_mantissa
        cmp #LONGEST_SHIFT + 1          ; which a negative count is above too
        bcs clear_mantissa
        tay
        ldx #fac_mantissa
        cpy #8
        bcc bits
        jsr shift_bytes_right
        sta fac_extra
bits:   jmp shift_right
.endproc

; Keeps A, X and Y.
.proc clear_mantissa
        .repeat 4, i
        stz fac_mantissa + i
        .endrepeat
        rts
.endproc
