; The two clocks. TI counts frames. TI$ ("HHMMSS") and DA$ ("YYYYMMDD") belong to the battery-backed
; clock, so setting one does not change the other.

.include "x16.inc"

.import read_jiffies, set_jiffies, clock_get_date_time, clock_set_date_time
.export get_timer, set_timer, get_time, set_time, get_date, set_date

TIMER_EXPONENT = 128 + 24               ; of a float whose mantissa starts with 24 whole bits
TIME_LENGTH    = 6
DATE_LENGTH    = 8
FIRST_CENTURY  = 19                     ; the KERNAL counts years from 1900

; As the KERNAL's clock calls have them.
year    = r0L
month   = r0H
day     = r1L
hours   = r1H
minutes = r2L
seconds = r2H

.segment "BASIC"

; These six are the readers and writers in interpreter/built-ins.s.
.proc get_timer
        jsr_far read_jiffies
        sty fac + Float::mantissa
        stx fac + Float::mantissa + 1
        sta fac + Float::mantissa + 2
        stz fac + Float::mantissa + 3
        stz fac_extra
        stz fac + Float::sign
        lda #TIMER_EXPONENT
        sta fac + Float::exponent
        jsr float_normalise
        jmp return_number
.endproc

.proc set_timer
        jsr float_sign
        bmi out_of_range
        lda fac + Float::exponent
        cmp #TIMER_EXPONENT + 1
        bcs out_of_range
        jsr float_to_long
        ldy fac + Float::mantissa + 1
        ldx fac + Float::mantissa + 2
        lda fac + Float::mantissa + 3
        jsr_far set_jiffies
        rts
out_of_range:
        jmp illegal_quantity
.endproc

.proc get_time
        lda #TIME_LENGTH
        jsr new_string
        jsr_far write_time
        rts
.endproc

.proc get_date
        lda #DATE_LENGTH
        jsr new_string
        jsr_far write_date
        rts
.endproc

.proc set_time
        jsr take_string
        jsr_far read_time
        rts
.endproc

.proc set_date
        jsr take_string
        jsr_far read_date
        rts
.endproc

.segment "ANNEX"

; These two fill in `string`.
.proc write_time
        jsr_far clock_get_date_time
        ldy #0
        lda hours
        jsr write_pair
        lda minutes
        jsr write_pair
        lda seconds
        bra write_pair
.endproc

.proc write_date
        jsr_far clock_get_date_time
        lda year
        ldx #FIRST_CENTURY - 1
        sec
century:
        inx
        sbc #100
        bcs century
        adc #100
        pha
        ldy #0
        txa
        jsr write_pair
        pla
        jsr write_pair
        lda month
        jsr write_pair
        lda day
        ; falls through
.endproc

; Writes A as two digits at (string),Y, and moves Y on.
.proc write_pair
        ldx #'0' - 1
        sec
tens:   inx
        sbc #10
        bcs tens
        adc #'0' + 10
        pha
        txa
        sta (string),y
        iny
        pla
        sta (string),y
        iny
        rts
.endproc

; These two set the clock from `string`.
.proc read_time
        lda #TIME_LENGTH
        jsr begin_reading
        ldx #24
        jsr read_pair
        sta hours
        ldx #60
        jsr read_pair
        sta minutes
        jsr read_pair
        sta seconds
        bra set_clock
.endproc

.proc read_date
        lda #DATE_LENGTH
        jsr begin_reading
        ldx #FIRST_CENTURY + 3
        jsr read_pair
        sec
        sbc #FIRST_CENTURY
        bcc refuse
        tax
        lda centuries,x
        sta year
        ldx #100
        jsr read_pair
        adc year
        bcs refuse
        sta year
        ldx #12 + 1
        jsr read_pair
        beq refuse
        sta month
        ldx #31 + 1
        jsr read_pair
        beq refuse
        sta day
        ; falls through
.endproc

.proc set_clock
        jsr_far clock_set_date_time
        rts
.endproc

centuries:
        .byte 0, 100, 200

.proc refuse
        raise_far ILLEGAL_QUANTITY
.endproc

; Reads the clock, for the half that will stay. In: A = the length that `string` must have. Out: Y = 0.
.proc begin_reading
        cmp string_length
        bne refuse
        jsr_far clock_get_date_time
        ldy #0
        rts
.endproc

; Reads two digits at (string),Y, which must be below X, and moves Y on. Out: A, with Z and C = 0. Keeps X.
.proc read_pair
        value = temp
        jsr read_digit
        asl
        sta value
        asl
        asl
        adc value
        sta value
        jsr read_digit
        adc value
        stx value
        cmp value
        bcs refuse
        ora #0
        rts
.endproc

; Out: A, with C = 0.
.proc read_digit
        lda (string),y
        iny
        eor #'0'
        cmp #10
        bcs refuse
        rts
.endproc
