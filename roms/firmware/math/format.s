; Writes a number as text, with nine significant digits at most.
;
; The number is multiplied or divided by ten until it has nine digits before its point, and rounded
; to a whole number. Those digits are then laid out around the point, or with an exponent.
; The two bounds on nine digits are those long known for Commodore's BASICs, whose digits these must be.

.include "math/internal.inc"

DIGITS       = 9
LOWEST_PLAIN = <-2                      ; .01 is the smallest power of ten that needs no exponent

position    = function_scratch          ; where the next character goes, from NUMBER_TEXT
power       = function_scratch + 1      ; of ten, that the first digit stands for
until_point = function_scratch + 2      ; how many more digits come before the point

.segment "MATH"

billion:        .byte $9E, $6E, $6B, $28, $00
nine_digits:    .byte $9E, $6E, $6B, $27, $FD           ; 999999999.25, the most that has nine
eight_digits:   .byte $9B, $3E, $BC, $1F, $FD           ; 99999999.9

; What each digit is worth, as four tables with the highest byte first.
.define PLACE_VALUES 100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1
place_values:
        .repeat 4, byte
        .repeat DIGITS, digit
        .byte <(.mid(2 * digit, 1, {PLACE_VALUES}) >> (24 - 8 * byte))
        .endrepeat
        .endrepeat

; Writes fac at NUMBER_TEXT, after a space or a minus, and ends it with a zero. Out: A = its length.
.proc float_format
        ldy #0
        ; falls through
.endproc

; The same, but starts Y bytes further on.
.proc float_format_at
        lda #' '
        bit fac_sign
        bpl sign
        lda #'-'
sign:   jsr put
        stz fac_sign
        lda fac_exponent
        bne not_zero
        lda #'0'
        jsr put
        bra finish

not_zero:
        sty position
        jsr scale_to_nine_digits
        ldy position
        jsr place_point
        jsr put_digits
        lda power
        beq finish
        jsr put_power
finish: lda #0
        sta NUMBER_TEXT,y
        tya
        rts
.endproc

; Leaves nine digits in fac's mantissa, as an integer, and sets `power`.
.proc scale_to_nine_digits
        lda #DIGITS - 1
        sta power
        lda fac_exponent
        cmp #EXPONENT_BIAS + 1
        bcs shrink
        point_at billion                ; a fraction gets most of the way in one step
        jsr float_multiply_memory
        lda #<-1
        sta power
shrink: point_at nine_digits
        jsr float_compare
        bmi grow
        beq whole
        jsr float_divide_by_ten
        inc power
        bra shrink
grow:   point_at eight_digits
        jsr float_compare
        dec
        beq round
        jsr float_times_ten
        dec power
        bra grow
round:  jsr float_add_half
whole:  jmp float_to_long
.endproc

; Sets `until_point`, and clears `power` if the number can do without an exponent.
; For a fraction, that means writing the point, and perhaps a zero, now.
.proc place_point
        ldx #1
        lda power
        cmp #DIGITS
        bcc plain
        cmp #LOWEST_PLAIN
        bcc done
        lda #'.'
        jsr put
        lda power
        cmp #LOWEST_PLAIN
        bne plain
        lda #'0'
        jsr put
plain:  ldx power
        inx
        stz power
done:   stx until_point
        rts
.endproc

; Writes the integer in fac's mantissa, with its point, and takes back the zeros that end the fraction.
.proc put_digits
        ldx #0
next:   phy
        ldy #'0' - 1
        sec
count:  iny                             ; how many times the digit's worth can be taken away
        .repeat 4, i
        lda fac_mantissa + 3 - i
        sbc place_values + DIGITS * (3 - i),x
        sta fac_mantissa + 3 - i
        .endrepeat
        bcs count
        .repeat 4, i                    ; that was once too often
        lda fac_mantissa + 3 - i
        adc place_values + DIGITS * (3 - i),x
        sta fac_mantissa + 3 - i
        .endrepeat
        tya
        ply
        jsr put
        dec until_point
        bne placed
        lda #'.'
        jsr put
placed: inx
        cpx #DIGITS
        bne next

trim:   dey
        lda NUMBER_TEXT,y
        cmp #'0'
        beq trim
        cmp #'.'
        beq done
        iny
done:   rts
.endproc

; Writes E, a sign, and two digits.
.proc put_power
        lda #'E'
        jsr put
        lda #'+'
        ldx power
        bpl sign
        txa
        eor #$FF
        tax
        inx
        lda #'-'
sign:   jsr put
        txa
        ldx #'0' - 1
        sec
tens:   inx
        sbc #10
        bcs tens
        adc #'0' + 10
        pha
        txa
        jsr put
        pla
        ; falls through
.endproc

; Writes A as the Yth character, and steps Y. Keeps A and X.
.proc put
        sta NUMBER_TEXT,y
        iny
        rts
.endproc
