; LET, and the storing that INPUT, READ, GET and FOR share with it.

.include "basic/basic.inc"

.import write_built_in, store_string
.export do_let, assign_expression

.segment "BASIC"

; [LET] variable = expression
.proc do_let
        jsr read_target
        ; falls through
.endproc

; In: target, and `text` at the equals sign.
.proc assign_expression
        expect TOKEN_EQUAL
        jsr evaluate
        ; falls through
.endproc

; Stores the value in the place that read_target found.
.proc assign
        lda target_type
        eor value_type
        bmi mismatch
        ldx target
        ldy target+1
        beq built_in
        bit target_type
        bmi string
        bvs integer
        jmp float_store

integer:
        jsr float_round
        jsr float_to_signed
        copy16 target, cursor
        tya
        sta (cursor)
        txa
        ldy #1
        sta (cursor),y
        rts

string: jmp store_string
built_in:
        jmp write_built_in
mismatch:
        jmp type_mismatch
.endproc
