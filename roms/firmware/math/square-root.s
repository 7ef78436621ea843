; The square root, found a bit at a time by the method that looks like long division.
;
; If the root so far is r, setting a further bit b adds 2b * (r + b/2) to its square. So the bit
; belongs if what is left of the number, divided by 2b, is at least r + b/2. `remainder` holds that
; quotient, and doubles as b halves. Nothing is estimated, and the root of a perfect square is exact.

.include "math/internal.inc"

ROOT_BITS = 33                          ; one more than a float holds, to round by
WIDTH     = 5

; Two fractions, highest byte first.
root      = function_scratch
remainder = root + WIDTH
half_bit  = remainder + WIDTH           ; b/2, within byte Y of the root
bits_left = half_bit + 1

.segment "MATH"

; fac = the square root of fac. A negative number is an ILLEGAL QUANTITY. Keeps arg.
.proc float_sqr
        jsr float_sign
        bmi negative
        beq done
        ldx #WIDTH - 1
load:   lda fac_mantissa,x
        sta remainder,x
        stz root,x
        dex
        bpl load

        ldy #0
        lda fac_exponent
        lsr
        bcc even
        iny                             ; an odd exponent goes up by one, and the mantissa is halved
even:   adc #EXPONENT_BIAS / 2
        sta fac_exponent
        ldx #remainder
        lda #0
        jsr shift_right
        sta remainder + WIDTH - 1

        jsr find_root
        ldx #WIDTH - 2
store:  lda root,x
        sta fac_mantissa,x
        dex
        bpl store
        lda root + WIDTH - 1
        sta fac_extra
done:   rts
negative:
        jmp illegal_quantity
.endproc

; In: `remainder`, from 1/4 up to 1, and a `root` of zero. Out: `root`, from 1/2 up to 1.
.proc find_root
        lda #ROOT_BITS
        sta bits_left
        lda #TOP_BIT >> 1
        sta half_bit
        ldy #0
        clc
next:   lda root,y
        ora half_bit
        sta root,y
        bcs belongs                     ; the remainder has doubled past 1
        ldx #<-WIDTH
compare:
        lda z:remainder + WIDTH,x
        cmp z:root + WIDTH,x
        bne compared
        inx
        bne compare
compared:
        bcs belongs
        lda root,y
        eor half_bit
        sta root,y
        bra move_on

belongs:
        ldx #WIDTH - 1
subtract:
        lda remainder,x
        sbc root,x
        sta remainder,x
        dex
        bpl subtract
        lda root,y                      ; a second b/2 makes b
        clc
        adc half_bit
        sta root,y
        bcc move_on
        lda root-1,y
        inc
        sta root-1,y

move_on:
        lsr half_bit
        bcc same_byte
        ror half_bit
        iny
same_byte:
        ldx #WIDTH - 1
double: rol remainder,x                 ; C is clear
        dex
        bpl double
        dec bits_left
        bne next
        rts
.endproc
