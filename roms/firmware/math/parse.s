; Reads a number from text: decimal with a point and an exponent, $hexadecimal or %binary.
;
; The digits are gathered as a whole number, which is then multiplied or divided by ten as often as
; the point and the exponent ask. Each step rounds, so the order of the steps decides the last bit.

.include "math/internal.inc"
.include "basic/tokens.inc"

LARGEST_POWER = 100                     ; a negative exponent of three digits or more counts as this

length            = function_scratch
position          = function_scratch + 1        ; of the character last fetched
source            = function_scratch + 2        ; two bytes
is_negative       = function_scratch + 4        ; these three are 0 or $FF
is_past_point     = function_scratch + 5
is_power_negative = function_scratch + 6
places            = function_scratch + 7        ; how many digits follow the point
power             = function_scratch + 8        ; of ten
digit_bits        = function_scratch + 9        ; 4 in hexadecimal, and 1 in binary
radix             = function_scratch + 10

.segment "MATH"

; fac = the number at X/Y, which ends after A characters at most. Out: Y = how many it took.
.proc float_parse
        sta length
        stx source
        sty source+1
        ldx #power - is_negative
clear:  stz is_negative,x
        dex
        bpl clear
        jsr float_zero
        jsr clear_mantissa
        ldy #0
        jsr fetch
        cmp #'$'
        beq hexadecimal
        cmp #'%'
        beq binary
        cmp #'+'
        beq next
        cmp #'-'
        bne examine
        dec is_negative
next:   jsr fetch_next
examine:
        jsr decimal_value
        bcs not_digit
        pha
        bit is_past_point
        bpl gather
        inc places
gather: jsr float_times_ten
        pla
        jsr float_add_byte
        bra next

not_digit:
        cmp #'.'
        bne not_point
        bit is_past_point
        bmi scale
        dec is_past_point
        bra next
not_point:
        cmp #'E'
        bne scale
        jsr read_power
scale:  jsr apply_power
        bit is_negative
        bpl done
        jsr float_negate
done:   ldy position
        rts

hexadecimal:
        lda #4
        ldx #16
        bra read_bits
binary: lda #1
        ldx #2
        ; falls through
.endproc

; Reads digits of A bits each, in the radix X. A letter or a digit too large for it is a SYNTAX error.
.proc read_bits
        sta digit_bits
        stx radix
next:   jsr fetch_next
        jsr decimal_value
        bcc digit
        cmp #TOKEN_DEF
        beq keyword
        cmp #'A'
        bcc done
        cmp #'Z' + 1
        bcs done
        sbc #'A' - 10 - 1               ; C is clear
digit:  jsr add_digit
        bra next
done:   ldy position
        rts

keyword:                                ; the tokeniser finds DEF in $0DEF too
        lda #$D
        jsr add_digit
        lda #$E
        jsr add_digit
        lda #$F
        bra digit
.endproc

; Shifts the digit in A into fac.
.proc add_digit
        cmp radix
        bcs malformed
        tay
        lda fac_exponent
        beq add
        adc digit_bits
        bcs overflow
        sta fac_exponent
add:    tya
        jmp float_add_byte
malformed:
        jmp syntax_error
overflow:
        jmp float_overflow
.endproc

; Reads what follows an E into `power`. In a program, its sign has become a token.
.proc read_power
        jsr fetch_next
        cmp #'+'
        beq next
        cmp #TOKEN_PLUS
        beq next
        cmp #'-'
        beq minus
        cmp #TOKEN_MINUS
        bne examine
minus:  dec is_power_negative
next:   jsr fetch_next
examine:
        jsr decimal_value
        bcs done
        ldx power
        cpx #10
        bcs too_long
        asl power                       ; the digit + 2 * power + 8 * power
        adc power
        asl power
        asl power
        adc power
        sta power
        bra next
too_long:
        bit is_power_negative
        bpl add_digit::overflow
        lda #LARGEST_POWER
        sta power
        bra next
done:   rts
.endproc

; Multiplies fac by ten to the `power`, less the `places`.
.proc apply_power
        lda power
        bit is_power_negative
        bpl signed
        eor #$FF
        inc
signed: sec
        sbc places
        sta power
        beq done
        bmi down
up:     jsr float_times_ten
        dec power
        bne up
done:   rts
down:   jsr float_divide_by_ten
        inc power
        bne down
        rts
.endproc

; Out: A = the next character that is not a space, or 0 at the end. `fetch` starts at the Yth.
.proc fetch_next
        ldy position
skip:   iny
        ; falls through
.endproc

.proc fetch
        lda #0
        cpy length
        bcs done
        lda (source),y
        cmp #' '
        beq fetch_next::skip
done:   sty position
        rts
.endproc

; Out: C clear and A = its value, if A is a digit. Any other character is kept.
.proc decimal_value
        eor #'0'
        cmp #10
        bcc done
        eor #'0'
done:   rts
.endproc
