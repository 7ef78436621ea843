; Arguments that have a range of their own.

.include "x16.inc"

.segment "BASIC"

.proc read_next_below
        tay
        jsr expect_comma
        tya
        ; falls through
.endproc

; Reads a byte. In: A = the least that is too much, and X = the error for that. Out: A and X.
.proc read_below
        phx
        pha
        jsr read_byte
        ply
        sty temp
        ply
        cmp temp
        bcs too_much
        rts
too_much:
        tya
        tax
        jmp raise_error
.endproc

; Reads a byte, for which any negative number may stand as $FF. Out: A.
.proc read_mode
        jsr read_number
        jsr float_sign
        bmi done
        jmp number_to_byte
done:   rts
.endproc
