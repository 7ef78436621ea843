; Moves numbers between memory, fac and arg, and rounds them on the way out of fac.

.include "math/internal.inc"

.segment "MATH"

float_one:  .byte $81, $00, $00, $00, $00
float_pi:   .byte $82, $49, $0F, $DA, $A2

; Unpacks the float at A/Y into a register. Out: A = its exponent. Keeps X.
.macro unpack register
        sta float_pointer
        sty float_pointer+1
        ldy #4
        .repeat 3, i
        lda (float_pointer),y
        sta register + Float::mantissa + 3 - i
        dey
        .endrepeat
        lda (float_pointer),y
        sta register + Float::sign
        ora #TOP_BIT
        sta register + Float::mantissa
        lda (float_pointer)
        sta register + Float::exponent
.endmacro

; fac = the packed float at A/Y. Keeps X and arg.
.proc float_load
        unpack fac
        stz fac_extra
        rts
.endproc

; arg = the packed float at A/Y. Keeps X and fac.
.proc float_load_arg
        unpack arg
        rts
.endproc

; Rounds fac, and packs it at X/Y. Keeps X and arg.
.proc float_store
        stx float_pointer
        sty float_pointer+1
        jsr float_round
        ldy #4
        .repeat 3, i
        lda fac_mantissa + 3 - i
        sta (float_pointer),y
        dey
        .endrepeat
        lda fac_sign
        ora #<~TOP_BIT
        and fac_mantissa
        sta (float_pointer),y
        lda fac_exponent
        sta (float_pointer)
        stz fac_extra
        rts
.endproc

; Rounds fac to 32 bits, halves away from zero. Keeps X, Y and arg.
; The top bit of fac_extra is shifted out and the rest stay, as programs see on the official ROM.
.proc float_round
        lda fac_exponent
        beq done
        asl fac_extra
        bcc done
        .repeat 4, i
        inc fac_mantissa + 3 - i
        bne done
        .endrepeat
        jmp shift_in_carry
done:   rts
.endproc

; Rounds fac, and copies it to arg. Keeps Y.
.proc float_copy_to_arg
        jsr float_round
        ; falls through
.endproc

; The same, but drops fac's extra bits instead.
.proc copy_unrounded_to_arg
        ldx #.sizeof(Float) - 1
next:   lda fac,x
        sta arg,x
        dex
        bpl next
        stz fac_extra
        rts
.endproc

; fac = arg. Keeps Y and arg.
.proc float_copy_from_arg
        ldx #.sizeof(Float) - 1
next:   lda arg,x
        sta fac,x
        dex
        bpl next
        stz fac_extra
        rts
.endproc
