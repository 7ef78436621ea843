; SIN, COS, TAN and ATN. polynomial.s says where the tables come from.
;
; The first three measure their angle in turns, so that taking off whole turns is only dropping the
; whole part. The division that gives the turns is rounded to 32 bits, and so a large angle has few
; bits left for its fraction: from about 1.3E10 up it has none, and the sine is 0.

.include "math/internal.inc"
.include "math/functions.inc"

EXPONENT_OF_ONE = EXPONENT_BIAS + 1

.segment "MATH"

quarter:        .byte $7F, $00, $00, $00, $00
half_pi:        .byte $81, $49, $0F, $DA, $A2
two_pi:         .byte $83, $49, $0F, $DA, $A2

; The sine, in odd powers of an angle within a quarter of a turn of zero.
sine_table:
        .byte 5
        .byte $84, $E6, $1A, $2D, $1E   ; -14.38139068
        .byte $86, $28, $07, $FB, $F8   ;  42.00779712
        .byte $87, $99, $68, $89, $01   ; -76.70417026
        .byte $87, $23, $35, $DF, $E1   ;  81.60522369
        .byte $86, $A5, $5D, $E7, $28   ; -41.3417021
        .byte $83, $49, $0F, $DA, $A2   ;  6.283185307

; The arctangent, in odd powers of a number from -1 to 1.
arctangent_table:
        .byte 11
        .byte $76, $B3, $83, $88, $93   ; -0.0006847908123
        .byte $79, $1E, $F4, $86, $45   ;  0.004850926935
        .byte $7B, $83, $FC, $9F, $46   ; -0.01611167057
        .byte $7C, $0C, $1F, $5E, $76   ;  0.0342096033
        .byte $7C, $DE, $53, $C5, $B7   ; -0.05427911026
        .byte $7D, $14, $64, $6F, $29   ;  0.07245718807
        .byte $7D, $B7, $EA, $51, $3F   ; -0.08980239366
        .byte $7D, $63, $30, $88, $79   ;  0.1109324133
        .byte $7E, $92, $44, $99, $3A   ; -0.1428398077
        .byte $7E, $4C, $CC, $91, $C7   ;  0.1999991205
        .byte $7F, $AA, $AA, $AA, $13   ; -0.3333333157
        .byte $81, $00, $00, $00, $00   ;  1

; fac = the cosine of fac radians.
.proc float_cos
        point_at half_pi
        jsr float_add_memory
        ; falls through
.endproc

; fac = the sine of fac radians.
.proc float_sin
        jsr fold
        ; falls through
.endproc

; fac = the sine of fac turns, from -1/4 to 1/4. Leaves those turns in odd_variable.
.proc sine_of_turns
        point_at sine_table
        jmp float_odd_polynomial
.endproc

; Turns an angle in radians into the one from -1/4 to 1/4 of a turn that has the same sine.
; Out: the top bit of A is set if the first angle's cosine is negative.
.proc fold
        jsr float_copy_to_arg
        point_at two_pi
        jsr float_load
        jsr float_divide
        jsr float_copy_to_arg
        jsr float_int
        jsr float_subtract
        jsr complement                  ; how far short of the sine's peak it is
        bit fac_sign
        bmi past_peak
        jsr complement
        lda #0
        rts
past_peak:
        jsr float_add_half              ; how far short of the trough
        lda fac_sign
        pha
        jsr complement
        jsr float_negate
        pla
        eor #TOP_BIT
        rts
.endproc

; fac = a quarter of a turn - ABS(fac).
.proc complement
        jsr float_abs
        point_at quarter
        jmp float_subtract_memory
.endproc

; fac = the tangent of fac radians. Where the cosine comes to 0, that is a DIVISION BY ZERO.
.proc float_tan
        jsr fold
        pha
        jsr sine_of_turns
        pla
        eor fac_sign                    ; takes on the cosine's sign, which leaves only its size to find
        sta fac_sign
        push_fac
        point_at odd_variable
        jsr float_load
        jsr complement
        jsr sine_of_turns
        pull_arg
        jmp float_divide
.endproc

; fac = the angle whose tangent is fac, in radians from -pi/2 to pi/2.
.proc float_atn
        lda fac_sign
        pha
        jsr float_abs
        lda fac_exponent
        cmp #EXPONENT_OF_ONE
        bcs steep
        jsr gentle
        bra give_sign
steep:  point_at float_one              ; ATN(x) = pi/2 - ATN(1/x)
        jsr float_divide_memory
        jsr gentle
        point_at half_pi
        jsr float_subtract_memory
give_sign:
        pla
        bpl done
        jmp float_negate
done:   rts

gentle: point_at arctangent_table
        jmp float_odd_polynomial
.endproc
