; Counts presses of the space bar, and shows the count in hex at the top left of a clear screen.

CHROUT  = $FFD2
GETIN   = $FFE4

CLEAR_SCREEN = $93
HOME    = $13

.code

.proc main
        lda #CLEAR_SCREEN
        jsr CHROUT
show:   jsr show_count
wait:   wai
        jsr GETIN
        cmp #' '
        bne wait
        inc count
        bra show
.endproc

; Clobbers A.
.proc show_count
        lda #HOME
        jsr CHROUT
        lda count
        lsr
        lsr
        lsr
        lsr
        jsr hex_digit
        jsr CHROUT
        lda count
        jsr hex_digit
        jmp CHROUT
.endproc

; In: A = a number, whose low four bits count. Out: A = their digit.
.proc hex_digit
        and #$0F
        cmp #10
        bcc decimal
        adc #6                  ; with the carry, the gap between 9 and A
decimal:
        adc #'0'
        rts
.endproc

.data

count:  .byte 0
