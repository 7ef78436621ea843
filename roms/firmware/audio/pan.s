; The calls give panning as a number from 0 to 3, and both chips keep it in the top two bits.

.include "audio/audio.inc"

.segment "AUDIO"

; In: A = panning. Out: A = the same in bits 7 and 6, above bits that mean nothing. Keeps X and Y.
.proc pan_to_bits
        ror
        ror
        ror
        rts
.endproc

; In: A = a register's value. Out: A = the panning in it. Keeps X and Y.
.proc bits_to_pan
        rol
        rol
        rol
        and #PAN_BITS >> 6
        rts
.endproc
