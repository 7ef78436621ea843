; RND. Each number is made from the last, the seed: multiply it, add a little, and then turn the
; mantissa's bytes around, so that the bits that changed most count for most.
;
; The two constants are those long known for Commodore's BASICs. No others give the same sequence.

.include "math/internal.inc"

ENTROPY_GET = $FECF

.bss

random_seed:    .res PACKED_SIZE

.segment "MATH"

multiplier:     .byte $98, $35, $44, $7A, $00           ; 11879546
increment:      .byte $68, $28, $B1, $46, $00           ; 3.92767774E-08
first_seed:     .byte $80, $4F, $C7, $52, $58           ; .811635157

; Gives RND the seed that it has at power-on. Clobbers fac.
.proc init_random
        point_at first_seed
        jsr float_load
        bra keep_seed
.endproc

; fac = RND(fac): a negative number starts a sequence, a positive one goes on, and 0 takes entropy.
.proc float_rnd
        jsr float_sign
        bmi random_from_fac
        bne random_next
        jsr ENTROPY_GET
        ; falls through
.endproc

; fac = a number from 0 up to 1, made from A, X and Y. This and the next two make it the seed.
.proc random_from_bytes
        sta fac_mantissa
        stx fac_mantissa+1
        sty fac_mantissa+2
        sta fac_mantissa+3
        bra make_fraction
.endproc

.proc random_next
        point_at random_seed
        jsr float_load
        point_at multiplier
        jsr float_multiply_memory
        point_at increment
        jsr float_add_memory
        ; falls through
.endproc

.proc random_from_fac
        .repeat 2, i
        lda fac_mantissa + i
        ldx fac_mantissa + 3 - i
        stx fac_mantissa + i
        sta fac_mantissa + 3 - i
        .endrepeat
        ; falls through
.endproc

; Makes fac a number from 0 up to 1. Its old exponent serves as eight more bits.
.proc make_fraction
        lda fac_exponent
        sta fac_extra
        lda #EXPONENT_BIAS
        sta fac_exponent
        stz fac_sign
        jsr float_normalise
        ; falls through
.endproc

.proc keep_seed
        ldx #<random_seed
        ldy #>random_seed
        jmp float_store
.endproc
