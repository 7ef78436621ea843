; Random numbers: George Marsaglia's 32-bit xorshift, with the shifts 8, 9 and 23, which are nearly
; whole bytes.

.include "solitaire.inc"

.export stir_random, random_below, random_state

DATE_BYTES = 6                  ; year, month, day, hours, minutes, seconds

.bss
random_state:   .res 4
bound:          .res 1

.code

; Mixes a timer, the KERNAL's entropy and the date and time into the generator. The KERNAL's own
; timer starts alike at every power-on, but nothing ever sets this one.
.proc stir_random
        lda VIA1_TIMER2
        jsr stir
        lda VIA1_TIMER2+1
        jsr stir
        jsr entropy_get
        jsr stir
        txa
        jsr stir
        tya
        jsr stir
        jsr clock_get_date_time
        ldx #DATE_BYTES - 1
next:   lda r0,x
        jsr stir
        dex
        bpl next
        rts
.endproc

; In: A = byte to mix in. Keeps X and Y.
.proc stir
        eor random_state
        bne store
        inc                     ; a state of all zeroes would never change
store:  sta random_state
        jmp random_byte
.endproc

; Out: A = a random byte. Keeps X and Y.
.proc random_byte
        .repeat 3, index        ; state ^= state << 8
        lda random_state+3-index
        eor random_state+2-index
        sta random_state+3-index
        .endrepeat

        lda random_state+3      ; state ^= state >> 9
        lsr
        pha
        lda random_state+2
        ror
        pha
        lda random_state+1
        ror
        eor random_state
        sta random_state
        pla
        eor random_state+1
        sta random_state+1
        pla
        eor random_state+2
        sta random_state+2

        lda random_state+1      ; state ^= state << 23
        lsr
        lda random_state
        ror
        eor random_state+3
        sta random_state+3
        lda #0
        ror
        eor random_state+2
        sta random_state+2

        clc                     ; a sum hides how linear the steps are
        adc random_state
        rts
.endproc

; In: A = bound, 1-64. Out: A = a number below it, each as likely as the next. Keeps X and Y.
.proc random_below
        sta bound
again:  jsr random_byte         ; drawing again has no bias, as a remainder would
        and #63
        cmp bound
        bcs again
        rts
.endproc
