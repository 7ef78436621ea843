; Polynomials, which stand in for every function but the square root.
;
; A function first brings its argument into a small range, where a polynomial of a few terms comes as
; close to it as 32 bits can show. A table is the degree, in a byte, and then the packed coefficients,
; highest power first.
;
; Our tables are least-squares fits to what the official ROM answers, so that both print the same
; digits. To derive one again, call the function there on 12,000 or more random arguments in the small
; range, and keep all 40 bits of each result. The degree is the lowest beyond which the fit gets no
; better. Round the lowest power's coefficient to a float, fit the others to what is left when the
; polynomial is worked out in this library's arithmetic, and so on up. Repeat that while more
; results come out the same. LOG shows all its bits only just below 1, so take half its arguments there.

.include "math/internal.inc"
.include "math/functions.inc"

.segment "MATH"

; fac = fac * P(fac * fac), where P is the table at A/Y. Leaves the rounded argument in odd_variable.
.proc float_odd_polynomial
        sta coefficient
        sty coefficient+1
        store_fac odd_variable
        point_at odd_variable
        jsr float_multiply_memory
        jsr apply_horner
        point_at odd_variable
        jmp float_multiply_memory
.endproc

; fac = P(fac), where P is the table at A/Y.
.proc float_polynomial
        sta coefficient
        sty coefficient+1
        ; falls through
.endproc

; Horner's rule, ((a * x + b) * x + c) * x + d, for the table that `coefficient` points to.
.proc apply_horner
        store_fac variable
        lda (coefficient)
        tax
        lda #1
        jsr advance
        cpx #0
        bne term
        jmp float_load                  ; a constant
term:   phx
        jsr float_multiply_memory
        lda #PACKED_SIZE
        jsr advance
        jsr float_add_memory
        point_at variable
        plx
        dex
        bne term
        rts
.endproc

; Moves `coefficient` on by A bytes. Out: A/Y = the same. Keeps X.
.proc advance
        add_a_to coefficient
        ldy coefficient+1
        rts
.endproc
