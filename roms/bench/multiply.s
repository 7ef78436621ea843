; A short routine for the benchmark of the Node API's call().

factor  = $22
product = $23

.include "basic-stub.inc"

.proc main
        rts
.endproc

; Multiplies A by X. Returns the low byte in A and the high byte in X.
.proc multiply
        stx factor
        lsr a
        sta product
        lda #0
        ldx #8
next:   bcc shift
        clc
        adc factor
shift:  ror a
        ror product
        dex
        bne next
        tax
        lda product
        rts
.endproc
