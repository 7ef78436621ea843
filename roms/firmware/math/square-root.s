; The square root, found a bit at a time by the method that looks like long division.
;
; Each step brings down two more bits of the number. If the root so far is r, a 1 after it would add
; 4r + 1 to its square, so the next bit is 1 when the remainder has that much to give. Nothing is
; approximated, and so the root of a perfect square is exact.

.include "math/internal.inc"

ROOT_BITS = 33                          ; one more than a float holds, to round by
WIDTH     = 5

; Highest byte first. `root` is kept doubled, which leaves room for the 1 in 4r + 1.
root      = function_scratch
remainder = root + WIDTH

.segment "MATH"

; fac = the square root of fac. A negative number is an ILLEGAL QUANTITY. Keeps arg.
.proc float_sqr
        jsr float_sign
        beq done
        bpl positive
        jmp illegal_quantity
done:   rts
positive:
        ldx #2 * WIDTH - 1
clear:  stz root,x
        dex
        bpl clear

        ldy #ROOT_BITS
        lda fac_exponent
        lsr
        php
        adc #EXPONENT_BIAS / 2          ; halves it, rounding up
        adc #8 * WIDTH - (ROOT_BITS + 1) ; the zeros at the top of `root`, which normalising takes off
        sta fac_exponent
        plp
        bcs second_bit                  ; an odd exponent leaves the top bit without a partner

next:   jsr bring_down
second_bit:
        jsr bring_down
        asl root + WIDTH - 1
        .repeat ::WIDTH - 1, i
        rol root + WIDTH - 2 - i
        .endrepeat

        ldx #<-WIDTH
compare:
        lda z:root + WIDTH,x
        cmp z:remainder + WIDTH,x
        bne compared
        inx
        bne compare
compared:
        bcs bit_done
        ldx #WIDTH - 1                  ; C is clear, which takes off the 1 as well
subtract:
        lda remainder,x
        sbc root,x
        sta remainder,x
        dex
        bpl subtract
        lda #%10
        tsb root + WIDTH - 1
bit_done:
        dey
        bne next

        ldx #WIDTH - 2
copy:   lda root,x
        sta fac_mantissa,x
        dex
        bpl copy
        lda root + WIDTH - 1
        sta fac_extra
        jmp float_normalise
.endproc

; Shifts the top bit of fac's mantissa into the remainder. Keeps A, X and Y.
.proc bring_down
        asl fac_mantissa+3
        .repeat 3, i
        rol fac_mantissa + 2 - i
        .endrepeat
        .repeat ::WIDTH, i
        rol remainder + WIDTH - 1 - i
        .endrepeat
        rts
.endproc
