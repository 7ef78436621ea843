; Reading the arguments of statements and functions, and handing back a function's result.
; Each `read_next` routine steps past a comma first.

.include "basic/basic.inc"

.segment "BASIC"

; Evaluates an expression in brackets, of either type.
.proc read_bracketed
        jsr expect_open
        jsr evaluate
        jmp expect_close
.endproc

; Out: fac.
.proc read_bracketed_number
        jsr expect_open
        jsr evaluate
        jsr expect_close
        bra require_number
.endproc

; Out: as from take_string.
.proc read_bracketed_string
        jsr read_bracketed
        jsr require_string
        jmp take_string
.endproc

; For FRE and POS, which must have an argument but take no notice of it.
.proc read_unused_argument
        jsr read_bracketed
        bit value_type
        bpl done
        jmp take_string
done:   rts
.endproc

; Out: fac.
.proc read_number
        jsr evaluate
        ; falls through
.endproc

; These two check the value just evaluated. They keep A, X and Y.
.proc require_number
        bit value_type
        bmi type_mismatch
        rts
.endproc

.proc require_string
        bit value_type
        bpl type_mismatch
        rts
.endproc

.proc type_mismatch
        raise TYPE_MISMATCH
.endproc

; Out: as from take_string.
.proc read_string
        jsr evaluate
        jsr require_string
        jmp take_string
.endproc

.proc read_next_byte
        jsr expect_comma
        ; falls through
.endproc

; Out: A = 0 to 255, with N and Z; and X the same.
.proc read_byte
        jsr evaluate
        ; falls through
.endproc

; Out: the value just evaluated, as from read_byte.
.proc number_to_byte
        jsr require_number
        jsr float_to_unsigned
        tya
        bne illegal_quantity
        txa
        rts
.endproc

.proc illegal_quantity
        raise ILLEGAL_QUANTITY
.endproc

.proc read_next_word
        jsr expect_comma
        ; falls through
.endproc

; Out: X/Y = 0 to 65535.
.proc read_word
        jsr read_number
        jmp float_to_unsigned
.endproc

.proc read_next_signed
        jsr expect_comma
        ; falls through
.endproc

; Out: X/Y = -32768 to 32767.
.proc read_signed
        jsr read_number
        jmp float_to_signed
.endproc

; These make a byte in A, a word in X/Y, or the number in fac the value.
.proc return_byte
        tax
        ldy #0
        ; falls through
.endproc

.proc return_signed
        jsr float_from_signed
        ; falls through
.endproc

.proc return_number
        stz value_type
        .assert TYPE_FLOAT = 0, error
        rts
.endproc

.proc return_word
        jsr float_from_unsigned
        bra return_number
.endproc

.proc return_signed_byte
        jsr float_from_byte
        bra return_number
.endproc
